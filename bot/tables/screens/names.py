"""Keeping the names at one table apart, however short they are cut."""

import unicodedata
from functools import lru_cache
from itertools import chain, count
from os.path import commonprefix
from typing import TypeVar

from bot.tables.view import Dealt, Guest, Notice, Sitter, TableView

LETTERS, LETTERS_BESIDE_STACK = 10, 8
"""The fewest letters to which a table cuts a name: in ordinary play, and in a heat."""
_TAIL = 3
_Person = TypeVar("_Person", Dealt, Guest, Notice, Sitter)


def with_distinct_names(table: TableView) -> TableView:
    """Returns the table with a short name of their own for players who would otherwise look alike."""
    deal, heat = table.deal, table.heat
    # Whoever came first keeps their name.
    people: list[Dealt | Guest | Notice | Sitter] = [*table.sitters, *table.guests, *table.notices]
    names = {each.account: each.name for each in heat.players} if heat else {}
    names.update(zip(deal.accounts, deal.names, strict=True) if deal else ())
    for each in people:
        names.setdefault(each.account, each.name)
    if len(names) < 2 or not (
        new := _renamed(tuple(names.items()), LETTERS_BESIDE_STACK if heat else LETTERS)
    ):
        return table

    def rename(some: tuple[_Person, ...]) -> tuple[_Person, ...]:
        return tuple(each._replace(name=new[each.account]) if each.account in new else each for each in some)

    return table._replace(
        sitters=rename(table.sitters),
        guests=rename(table.guests),
        notices=rename(table.notices),
        deal=deal and deal._replace(names=tuple(map(new.get, deal.accounts, deal.names))),
        heat=heat and heat.with_players(rename(heat.players)),
    )


@lru_cache(maxsize=4096)
def _renamed(names: tuple[tuple[int, str | None], ...], letters: int) -> dict[int, str]:
    """New names of at most `letters` letters, by account. Each keeps what sets it apart, or gets a number."""
    alike: dict[str, dict[int, str]] = {}
    for account, name in ((account, _as_seen(name)) for account, name in names if name):
        alike.setdefault(name if len(name) <= letters else f"{name[: letters - 1]}…", {})[account] = name
    taken, new = {cut for cut, group in alike.items() if len(group) == 1}, {}
    for group in (group for group in alike.values() if len(group) > 1):
        shared = len(commonprefix(list(group.values())))  # noqa: RUF071 (these are not paths)
        for account, name in group.items():
            tail = name[shared:].strip()[:_TAIL]
            short = name if len(name) <= letters else f"{name[: letters - 1 - len(tail)]}…{tail}"
            numbered = (f"{name[: letters - 1 - len(str(nth))].strip()} {nth}" for nth in count(2))
            new[account] = next(each for each in chain([short], numbered) if each not in taken)
            taken.add(new[account])
    return new


def _as_seen(name: str) -> str:
    """A name without what makes no visible difference."""
    visible = (each for each in unicodedata.normalize("NFC", name) if unicodedata.category(each) != "Cf")
    return " ".join("".join(visible).split())
