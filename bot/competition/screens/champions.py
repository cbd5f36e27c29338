"""The list of past champions."""

from bot.competition import ids
from bot.competition.screens.scoreboard import some_names, week_words
from bot.competition.store.champions import PastTitles, Title
from bot.records.screens.leaderboard import CHAMPIONS, board_menu
from bot.records.store.boards import Board
from bot.records.store.periods import first_day, season_period
from bot.text.language import Language
from bot.ui.controls import Screen, panel
from bot.ui.screens.paging import page_row


def champions_screen(say: Language, titles: PastTitles, page: int) -> Screen:
    def line(when: str, title: Title) -> str:
        return f"{when} · {some_names(say, title.names, 20) or say('deleted-player')}"

    lines = [
        line(f"🏁 {say('season-title', season=each.period - season_period(0))}", each)
        for each in titles.seasons
    ]
    lines += [line(f"👑 {week_words(say, first_day(each.period), 'yMMMd')}", each) for each in titles.weeks]
    embed = panel(
        say("board-champions"),
        "\n".join(lines) or say("board-champions.empty"),
        say("page-number", page=page + 1),
    )
    menu = board_menu(say, Board())._replace(chosen=CHAMPIONS)
    return Screen(embed=embed, rows=[page_row(say, page, ids.CHAMPIONS, more=titles.more), [menu]])
