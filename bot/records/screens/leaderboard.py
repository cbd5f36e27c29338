"""A page of a leaderboard, with the menus that lead to the others."""

from bot.records import ids
from bot.records.store.boards import EXACT_RANKS, Board, BoardPage, By, Standing
from bot.records.store.grading import SKILL_DECISIONS, SKILL_SCALE
from bot.records.store.periods import Span
from bot.text.language import Language, chips
from bot.text.literal import literal
from bot.ui.controls import Menu, Screen, panel
from bot.ui.screens.paging import page_row

PERIODS = {"today": Span.DAY, "week": Span.WEEK, "month": Span.MONTH, "season": Span.SEASON, "all": Span.ALL}
CHAMPIONS = "champions"
"""What stands for the list of past champions, where a board is chosen."""
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PAST_SEASONS = 20
_IN_MENU = (By.POINTS, By.SKILL, By.CHIPS, By.PROFIT, By.WIN, By.STREAK)


def board_screen(say: Language, page: BoardPage, caller: str) -> Screen:
    by, span, season = page.board
    lines = []
    for standing in page.standings:
        lines.append(standing_line(say, by, standing, own=standing == page.own))
        lines += [f"↳ {gap_words(say, page)}"] if standing == page.own and page.ahead else []
    lines = lines or [say("board-past-empty" if page.past else f"board-{by}.empty", count=SKILL_DECISIONS)]
    if by is By.CHIPS and page.settings.min_rounds and not page.past:
        lines.append(say("board-min-rounds", count=page.settings.min_rounds))
    about = say(f"board-{by}.about", count=SKILL_DECISIONS)
    embed = panel(
        board_title(say, page), "\n".join(lines), say("board-footer", about=about, page=page.number + 1)
    )
    if page.standings and page.own not in page.standings:
        embed.add_field(name=literal(caller), value=own_words(say, page))
    row = page_row(say, page.number, lambda n: ids.BOARD(by, int(span), season, n), more=page.more)
    return Screen(embed=embed, rows=[row, [board_menu(say, page.board)], [_period_menu(say, page)]])


def board_title(say: Language, page: BoardPage) -> str:
    by, span, season = page.board
    period = "now" if by is By.CHIPS and not page.past else span.name.lower()
    return say("board-title", by=say(f"board-{by}"), period=say(f"board-period-{period}", season=season))


def own_words(say: Language, page: BoardPage) -> str:
    """The caller's rank, and how far ahead the next player is."""
    if not (own := page.own):
        return say("board-unranked")
    # A past season's places are stored, so they are exact however low they are.
    rank = own.rank if page.past or own.rank <= EXACT_RANKS else rank_words(say, own.rank)
    words = say("board-own", rank=rank, value=value_words(say, page.board.by, own.value))
    return f"{words}\n{gap_words(say, page)}" if page.ahead else words


def rank_words(say: Language, rank: int) -> str:
    """Returns a rank that was counted, or says that it is too low to have been."""
    return say.number(rank) if rank <= EXACT_RANKS else say("rank-below", count=EXACT_RANKS)


def gap_words(say: Language, page: BoardPage) -> str:
    assert page.own
    assert page.ahead
    by, gap, name = page.board.by, page.ahead.value - page.own.value, literal(page.ahead.name)
    if by is By.SKILL:
        return say("board-gap-skill", name=name, share=say.percent(gap / SKILL_SCALE, 2))
    if by in (By.POINTS, By.STREAK):
        return say(f"board-gap-{by}", name=name, count=gap)
    return say("board-gap-chips", name=name, chips=chips(gap))


def standing_line(say: Language, by: By, standing: Standing, *, own: bool = False, letters: int = 64) -> str:
    is_no_gain = by is By.PROFIT and standing.value <= 0
    rank = f"`{standing.rank:>2}`" if is_no_gain or standing.rank not in _MEDALS else _MEDALS[standing.rank]
    name = literal(standing.name, letters)
    who = (f"**{name}**" if own else name) + say.title(standing.title)
    return f"{rank} {who} · **{value_words(say, by, standing.value)}**"


def value_words(say: Language, by: By, value: int) -> str:
    if by is By.STREAK:
        return say("board-wins", count=value)
    if by is By.POINTS:
        return say.number(value)
    if by is By.SKILL:
        return say.percent(-value / SKILL_SCALE, 2)
    return say.amount(value) if by is By.CHIPS else say.signed(value)


def board_menu(say: Language, board: Board, *, chosen: bool = True) -> Menu:
    options = tuple((say(f"board-{by}"), str(by)) for by in (*_IN_MENU, CHAMPIONS))
    id_ = ids.BOARD_MENU(int(board.span), board.season)
    return Menu(say("board-menu"), id_, options, board.by if chosen else None)


def _period_menu(say: Language, page: BoardPage) -> Menu:
    """The menu of periods and past seasons. The value of a past season's option is its number."""
    by, span, season = page.board
    past = range(page.season - 1, 0, -1)[:_PAST_SEASONS]
    options = (
        *((say(f"choice-period-{name}"), name) for name in PERIODS),
        *((say("board-past-season", season=number), str(number)) for number in past),
    )
    chosen = str(season) if page.past else next(name for name in PERIODS if PERIODS[name] is span)
    return Menu(say("board-period-menu"), ids.PERIOD_MENU(by), options, chosen)
