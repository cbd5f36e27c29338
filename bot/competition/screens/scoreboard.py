"""The scoreboard, and what it tells a member of their own ranks."""

from collections.abc import Sequence
from datetime import date, timedelta

from babel.dates import format_interval
from discord import ButtonStyle

from bot.competition import ids
from bot.competition.store.scoreboard import BOARDS, OwnRanks, PointsOutlook, Scoreboard
from bot.competition.store.winners import TITLE_ROUNDS
from bot.learning import ids as learning_ids
from bot.records.screens.leaderboard import board_menu, board_title, own_words, standing_line
from bot.records.store.boards import By
from bot.records.store.grading import SKILL_DECISIONS
from bot.store.points import GOAL_POINTS
from bot.store.settings import ServerSettings
from bot.strategy.drill import SET
from bot.tables import ids as table_ids
from bot.text.language import Language, chips, moment
from bot.text.literal import literal
from bot.tournaments.screens.tournament import join_button, withdraw_button
from bot.tournaments.store.rows import Tournament
from bot.ui.controls import Button, Screen, panel

_NAME_LETTERS = 20
MOST_NAMED = 5


def scoreboard_screen(say: Language, board: Scoreboard, tournament: Tournament | None) -> Screen:
    lines = [say("scoreboard-race", when=moment(board.week_ends), count=TITLE_ROUNDS)]
    lines.append(say("scoreboard-how", days="all" if board.counts_every_day else "best"))
    if names := some_names(say, board.champions, _NAME_LETTERS):
        lines.append(say("scoreboard-champions", names=names, count=len(board.champions)))
    embed = panel(say("scoreboard-title", week=week_words(say, board.monday)), "\n".join(lines))
    for by, leaders in board.leaders.items():
        rows = [standing_line(say, by, each._replace(title=""), letters=_NAME_LETTERS) for each in leaders]
        empty = say(f"scoreboard-{by}.empty", count=SKILL_DECISIONS)
        embed.add_field(
            name=say(f"scoreboard-{by}"), value="\n".join(rows) or empty, inline=by is not By.CHIPS
        )
    events = [
        _challenge_words(say, board),
        *([_tournament_words(say, tournament)] if tournament else []),
        season_words(say, board.settings, board.season),
    ]
    embed.add_field(name=say("scoreboard-events"), value="\n".join(events), inline=False)
    embed.set_footer(text=say("scoreboard-footer"))
    buttons = [
        Button(say("button-my-rank"), ids.MY_RANK(), ButtonStyle.primary),
        Button(say("button-scoreboard-challenge"), learning_ids.CHALLENGE()),
        Button(say("button-play"), table_ids.PLAY(), ButtonStyle.success),
    ]
    return Screen(embed=embed, rows=[buttons, _join_row(say, tournament)])


def own_ranks_screen(say: Language, ranks: OwnRanks) -> Screen:
    key = "own-ranks-eligible" if ranks.rounds >= TITLE_ROUNDS else "own-ranks-short"
    about = say(key, rounds=ranks.rounds, count=TITLE_ROUNDS) if ranks.may_win else say("own-ranks-kept-out")
    about += f"\n{_outlook_words(say, ranks.outlook)}" if ranks.outlook else ""
    embed = panel(say("own-ranks-title"), about)
    for page in ranks.pages:
        words = own_words(say, page)
        if not page.own and page.board.by is not By.CHIPS:
            words += f"\n{say(f'board-{page.board.by}.about', count=SKILL_DECISIONS)}."
        embed.add_field(name=board_title(say, page), value=words, inline=False)
    return Screen(embed=embed, rows=[[board_menu(say, BOARDS[0], chosen=False)]])


def _outlook_words(say: Language, outlook: PointsOutlook) -> str:
    week, goals, answers = outlook
    if not (gain := week.gain(goals * GOAL_POINTS + answers)):
        return say("own-points-none")
    ways = "both" if goals and answers else "goals" if goals else "challenge"
    words = say("own-points", count=gain, ways=ways)
    return f"{words} {say('own-points-to-beat', count=week.to_beat)}" if week.to_beat > week.today else words


def some_names(say: Language, names: Sequence[str], letters: int) -> str:
    """The first few of those who share a place, and a count of the rest."""
    shown = ", ".join(f"**{literal(name, letters)}**" for name in names[:MOST_NAMED])
    return f"{shown} {say('names-more', count=len(names) - MOST_NAMED)}" if len(names) > MOST_NAMED else shown


def week_words(say: Language, monday: date, parts: str = "MMMd") -> str:
    return format_interval(monday, monday + timedelta(6), parts, locale=say.locale)


def season_words(say: Language, settings: ServerSettings, season: int) -> str:
    if not (ends := settings.season_ends):
        return say("season-has-no-date", season=season)
    key = "season-date-resets" if settings.season_resets_chips else "season-date-keeps"
    return say(key, season=season, date=moment(ends, "f"), chips=chips(settings.starting_chips))


def _challenge_words(say: Language, board: Scoreboard) -> str:
    closes = moment(board.challenge_ends)
    if not (finished := sum(board.challenge_scores)):
        return say("scoreboard-challenge-untried", when=closes)
    best = max(score for score, count in enumerate(board.challenge_scores) if count)
    return say("scoreboard-challenge", when=closes, count=finished, best=best, hands=SET)


def _tournament_words(say: Language, tournament: Tournament) -> str:
    channel = f"<#{tournament.channel}>"
    if not tournament.takes_entrants:
        return say("scoreboard-tournament-playing", channel=channel)
    date_ = moment(tournament.starts_at, "f")
    return say("scoreboard-tournament", channel=channel, date=date_, count=tournament.entered)


def _join_row(say: Language, tournament: Tournament | None) -> list[Button]:
    if not (tournament and tournament.takes_entrants):
        return []
    return [join_button(say, tournament), withdraw_button(say, tournament)]
