"""The fields that every kind of table has: what it did for whom, and who is awaited."""

from collections.abc import Iterable

from bot.blackjack.round import Phase
from bot.deprecation import keep_released_names
from bot.tables.view import TableView
from bot.ui.text.language import Language, moment
from bot.ui.text.literal import literal

_SHORT_NAME = 14  # so that seven, escaped, fit the name of a field


def round_fields(say: Language, table: TableView, *, private: bool) -> list[tuple[str, str]]:
    """The field that says who is awaited in a live round. There is none between rounds."""
    if table.revealing:
        return [(say("status-revealing"), "")]
    if not (live := table.live):
        return []
    names = short_names(
        say, (name for name, seat in zip(live.names, live.round.seats, strict=True) if seat.to_act)
    )
    phase = "insurance" if live.round.phase is Phase.INSURANCE else "play"
    lines = countdown(say, table, say(f"status-{phase}.timer", when=moment(table.deadline or 0)))
    if live.rule_set.rules.cards_face_down and not private:
        lines.append(say("status-face-down"))
    return [(say(f"status-{phase}", names=names), "\n".join(lines))]


def notice_fields(say: Language, table: TableView) -> list[tuple[str, str]]:
    """The field that says what the table did for whom, if it did anything."""
    lines = [
        say(
            f"notice-{cause}",
            names=short_names(say, (each.name for each in table.notices if each.cause is cause)),
        )
        for cause in dict.fromkeys(notice.cause for notice in table.notices)
    ]
    return [(say("status-notices"), "\n".join(lines))] if lines else []


def short_names(say: Language, names: Iterable[str | None]) -> str:
    return ", ".join(literal(name, _SHORT_NAME) if name else say("deleted-player") for name in names)


def countdown(say: Language, table: TableView, words: str) -> list[str]:
    # A countdown stands still on a phone, so the warning is in words.
    return [say("status-hurry"), words] if table.warned else [words]


keep_released_names(__name__)
