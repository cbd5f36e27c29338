"""A page of a leaderboard."""

from bot.deprecation import keep_released_names
from bot.store.records.boards import BoardPage, By, Standing
from bot.store.records.grading import SKILL_DECISIONS, SKILL_SCALE
from bot.ui import control_ids
from bot.ui.controls import Screen, panel
from bot.ui.screens.paging import page_row
from bot.ui.text.language import Language
from bot.ui.text.literal import literal

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def board_screen(say: Language, page: BoardPage, caller: str | None) -> Screen:
    by, span, season = page.board
    period = "now" if by is By.CHIPS and not page.past else span.name.lower()
    embed = panel(
        say("board-title", by=say(f"board-{by}"), period=say(f"board-period-{period}", season=season)),
        "\n".join(_line(say, by, standing, own=standing == page.own) for standing in page.standings)
        or say("board-past-empty" if page.past else f"board-{by}.empty", count=SKILL_DECISIONS),
        say("board-footer", about=say(f"board-{by}.about", count=SKILL_DECISIONS), page=page.number + 1),
    )
    if by is By.CHIPS and page.settings.min_rounds and not page.past:
        embed.description = f"{embed.description}\n{say('board-min-rounds', count=page.settings.min_rounds)}"
    if caller and page.standings:
        own = page.own
        words = (
            say("board-own", rank=own.rank, value=_value(say, by, own.value))
            if own
            else say("board-unranked")
        )
        embed.add_field(name=literal(caller), value=words)
    row = page_row(say, page.number, lambda n: control_ids.BOARD(by, int(span), season, n), more=page.more)
    return Screen(embed=embed, rows=[row])


def _line(say: Language, by: By, standing: Standing, *, own: bool) -> str:
    rank = _MEDALS.get(standing.rank) or f"`{standing.rank:>2}`"
    name = literal(standing.name)
    who = (f"**{name}**" if own else name) + say.title(standing.title)
    return f"{rank} {who} · **{_value(say, by, standing.value)}**"


def _value(say: Language, by: By, value: int) -> str:
    if by is By.STREAK:
        return say("board-wins", count=value)
    if by is By.POINTS:
        return say.number(value)
    if by is By.SKILL:
        return say.percent(-value / SKILL_SCALE, 2)
    return say.amount(value) if by is By.CHIPS else say.signed(value)


keep_released_names(__name__)
