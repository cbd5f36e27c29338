"""A page of a leaderboard."""

from typing import NamedTuple

from bot.store import boards
from bot.store.boards import Board, By, Standing
from bot.store.books import Books
from bot.store.grading import SKILL_DECISIONS, SKILL_SCALE
from bot.store.periods import Span
from bot.store.settings import ServerSettings
from bot.ui.controls import Screen, control_id, panel
from bot.ui.language import Language
from bot.ui.literal import literal
from bot.ui.screens.paging import page_row

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class BoardPage(NamedTuple):
    board: Board
    number: int
    standings: list[Standing]
    more: bool
    own: Standing | None
    past: bool
    settings: ServerSettings


def read_page(books: Books, board: Board, number: int, user: int | None) -> BoardPage:
    if board.span is Span.SEASON:
        board = board._replace(season=board.season or books.season)
    standings, more = boards.page(books, board, number)
    if number and not standings:  # the board has shrunk since the button was made
        return read_page(books, board, 0, user)
    own = next((standing for standing in standings if standing.user == user), None)
    if own is None and user is not None:
        own = boards.standing(books, board, user)
    return BoardPage(board, number, standings, more, own, boards.is_past(books, board), books.settings)


def board_screen(say: Language, page: BoardPage, caller: str | None) -> Screen:
    by, span, season = page.board
    period = "now" if by is By.CHIPS and not page.past else span.name.lower()
    embed = panel(
        say("board-title", by=say(f"board-{by}"), period=say(f"board-period-{period}", season=season)),
        "\n".join(_line(say, by, standing, own=standing == page.own) for standing in page.standings)
        or say("board-past-empty" if page.past else f"board-{by}.empty", count=SKILL_DECISIONS),
        say("board-footer", about=say(f"board-{by}.about", count=SKILL_DECISIONS), page=page.number + 1),
    )
    if caller and page.standings:
        own = page.own
        words = (
            say("board-own", rank=own.rank, value=_value(say, by, own.value))
            if own
            else say("board-unranked")
        )
        embed.add_field(name=literal(caller), value=words)
    row = page_row(say, page.number, lambda n: control_id("board", by, int(span), season, n), more=page.more)
    return Screen(embed=embed, rows=[row])


def _line(say: Language, by: By, standing: Standing, *, own: bool) -> str:
    rank = _MEDALS.get(standing.rank) or f"`{standing.rank:>2}`"
    name = literal(standing.name)
    return f"{rank} {f'**{name}**' if own else name} · **{_value(say, by, standing.value)}**"


def _value(say: Language, by: By, value: int) -> str:
    if by is By.STREAK:
        return say("board-wins", count=value)
    if by is By.SKILL:
        return say.percent(-value / SKILL_SCALE, 2)
    return say.amount(value) if by is By.CHIPS else say.signed(value)
