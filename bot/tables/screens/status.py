"""The fields that every kind of table has: what it did for whom, and who is awaited."""

from collections.abc import Iterable

from bot.blackjack.round import Phase
from bot.tables.screens.layout import Field
from bot.tables.view import TableView
from bot.text.language import Language, moment

_SHORT_NAME = 12
MOST_NAMED = 3


def round_fields(say: Language, table: TableView, *, private: bool) -> list[Field]:
    """The field that says who is awaited in a live round. There is none between rounds."""
    if table.revealing:
        return [(say("status-revealing"), "")]
    if not (live := table.live):
        return []
    awaited = [name for name, seat in zip(live.names, live.round.seats, strict=True) if seat.to_act]
    names = short_names(say, awaited)
    phase = "insurance" if live.round.phase is Phase.INSURANCE else "play"
    lines = countdown(say, table, say(f"status-{phase}.timer", when=moment(table.deadline or 0)))
    if live.rule_set.rules.cards_face_down and not private:
        lines.append(say("status-face-down"))
    if phase == "insurance" and len(live.names) > 1 and not private:
        lines.insert(0, say(f"status-insurance-{live.rule_set.rules.insurance}"))
    return [(say(f"status-{phase}", names=names), "\n".join(lines))]


def notice_fields(say: Language, table: TableView) -> list[Field]:
    """The field that says what the table did for whom, if it did anything."""
    lines = [
        say(f"notice-{cause}", names=short_names(say, (n.name for n in table.notices if n.cause is cause)))
        for cause in dict.fromkeys(notice.cause for notice in table.notices)
    ]
    return [(say("status-notices"), "\n".join(lines))] if lines else []


def short_names(say: Language, names: Iterable[str | None]) -> str:
    """Lists the names, each cut short. If there are more than `MOST_NAMED`, it gives only their number."""
    shown = [say.player(name, _SHORT_NAME) for name in names]
    return ", ".join(shown) if len(shown) <= MOST_NAMED else say("status-players", count=len(shown))


def countdown(say: Language, table: TableView, words: str) -> list[str]:
    # A countdown stands still on a phone, so the warning is in words.
    return [say("status-hurry"), words] if table.warned else [words]
