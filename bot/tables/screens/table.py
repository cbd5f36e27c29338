"""Draws the table, and a player's private hand at a face-down table, from a `TableView` alone."""

from itertools import chain
from typing import Protocol

import discord

from bot.tables.screens import ordinary
from bot.tables.screens import seats as table_seats
from bot.tables.screens.buttons import private_rows, public_rows
from bot.tables.screens.status import notice_fields
from bot.tables.view import TableView
from bot.text.language import Language, language
from bot.ui.card_emojis import CardEmojis, Draw, as_text
from bot.ui.controls import FELT, Screen

MAX_FIELD = 1024
MAX_EMBED = 6000
_MAX_DESCRIPTION = 4096
_COLOURS = {"⭐": 0xF1C40F, "✅": 0x2ECC71, "❌": 0xE74C3C, "🤝": 0x95A5A6}

Field = tuple[str, str]


class _Layout(Protocol):
    """What surrounds a table's cards. The modules `ordinary` and `heat` each implement it."""

    WORDING: str

    def title(self, say: Language, table: TableView) -> str: ...
    def no_cards(self, say: Language, table: TableView) -> str: ...
    def seats(self, say: Language, draw: Draw, table: TableView) -> list[str]: ...
    def fields(self, say: Language, table: TableView, *, private: bool) -> list[Field]: ...
    def footer(self, say: Language, table: TableView) -> str: ...


def public_screen(table: TableView, emojis: CardEmojis) -> Screen:
    """The table's own message."""
    say = language_of(table)
    seats = table.deal.round.seats if table.deal else ()
    moves = {move for seat in seats for move in seat.moves}
    fields = _layout_of(table).fields(_words(say, table), table, private=False)
    return Screen(
        embed=_fitted(say, emojis, table, range(len(seats)), fields), rows=public_rows(say, table, moves)
    )


def private_screen(table: TableView, say: Language, emojis: CardEmojis) -> Screen:
    """The viewer's own hand at a face-down table, with all else that the table says.

    Once the viewer has no seat, the message is no longer kept up to date. It then says so, and has no
    countdown.
    """
    seat, words = table.viewer_seat, _words(say, table)
    if table.viewer:
        moves = table.deal.round.seats[seat].moves if table.deal and seat is not None else ()
        fields, rows = _layout_of(table).fields(words, table, private=True), private_rows(say, table, moves)
    else:
        fields, rows = [*notice_fields(words, table), (say("hand-stopped"), words("hand-stopped.about"))], []
    seats = range(0) if seat is None else range(seat, seat + 1)
    return Screen(embed=_fitted(say, emojis, table, seats, fields), rows=rows)


def moved_note(table: TableView) -> Screen:
    """The answer to a click on a message that no longer shows the table. That message is then deleted."""
    return Screen(f"-# {language_of(table)('table-moved')}")


def language_of(table: TableView) -> Language:
    return language(table.language)


def _layout_of(table: TableView) -> _Layout:
    return heat if table.heat else ordinary


def _words(say: Language, table: TableView) -> Language:
    return say.variant(_layout_of(table).WORDING)


def _fitted(
    say: Language, emojis: CardEmojis, table: TableView, seats: range, fields: list[Field]
) -> discord.Embed:
    """Builds the embed.

    Cards are shown as text if their emojis, at about 25 characters each, would not fit.
    """
    layout, say = _layout_of(table), _words(say, table)
    title, footer = layout.title(say, table), layout.footer(say, table)
    room = min(MAX_EMBED - sum(map(len, (title, footer, *chain(*fields)))), _MAX_DESCRIPTION)
    if len(cards := _cards(say, emojis.draw, table, seats)) > room:
        cards = _cards(say, as_text, table, seats)[:room]
    lone_mark = table_seats.seat_mark(table.deal, seats[0]) if table.deal and len(seats) == 1 else ""
    embed = discord.Embed(title=title, description=cards, colour=_COLOURS.get(lone_mark, FELT))
    for name, value in fields:
        embed.add_field(name=name, value=value or "\u200b", inline=False)
    return embed.set_footer(text=footer)


def _cards(say: Language, draw: Draw, table: TableView, seats: range) -> str:
    """The dealer and the seats. They go in the description, since only that can hold headings."""
    if (deal := table.deal) is None:
        return _layout_of(table).no_cards(say, table)
    lines = table_seats.dealer_lines(say, draw, deal.round.dealer)
    if len(seats) == 1:
        lines = [
            *table_seats.headline(say, deal, seats[0]),
            *lines,
            *table_seats.large_seat(say, draw, deal, seats[0]),
        ]
    elif seats:
        lines += [*_layout_of(table).seats(say, draw, table), *table_seats.shared_notes(say, deal)]
    return "\n".join(lines)
