"""What the tables store about a person."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from bot.store.books import Books
from bot.store.formats import codec
from bot.store.personal import Json, PersonalData, readable
from bot.tables.store import saved_tables


class TableData(PersonalData):
    """Seats, places in queues and notices. Each table forgets a person by itself, under its lock."""

    def export_user(self, books: Books, user: int) -> Json:
        return {"tables": list(_tables(books, user))}


def _tables(books: Books, user: int) -> Iterator[Json]:
    """The tables at which the user sits, waits or is named. Cards are left out, since a round may be live."""
    for channel in saved_tables.channels(books, naming=user):
        saved = saved_tables.load(books, channel)
        with suppress(ValueError):  # the bot will void that table
            table = codec.SNAPSHOT.decode(saved.snapshot or b"" if saved else b"").table
            people: dict[str, Sequence[Any]] = {
                "seat": table.sitters,
                "waiting": table.guests,
                "notice": table.notices,
                "timeout_to_tell": table.untold,
                "last_round": table.deal.players if table.deal else (),
            }
            own = {
                key: readable(asdict(each))
                for key, some in people.items()
                for each in some
                if each.user == user
            }
            if table.heat:
                for who, each in zip(table.heat.players, table.heat.contenders, strict=True):
                    if who.user == user:
                        own["tournament"] = readable(asdict(each))
            if own:
                yield {"channel": str(channel), **own}
