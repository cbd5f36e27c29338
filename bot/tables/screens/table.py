"""Draws the table, and a player's private hand at a face-down table, from a `TableView` alone."""

from itertools import chain

import discord

from bot.tables.screens import ordinary
from bot.tables.screens import seats as table_seats
from bot.tables.screens.buttons import private_rows, public_rows
from bot.tables.screens.layout import Field, TableLayout
from bot.tables.screens.names import with_distinct_names
from bot.tables.screens.status import notice_fields
from bot.tables.view import TableView
from bot.text.language import Language, language
from bot.ui.card_emojis import CardEmojis, Draw, as_text
from bot.ui.controls import FELT, Screen

MAX_FIELD = 1024
MAX_EMBED = 6000
_MAX_DESCRIPTION = 4096
_COLOURS = {"⭐": 0xF1C40F, "✅": 0x2ECC71, "❌": 0xE74C3C, "🤝": 0x95A5A6}


class TableScreens:
    """Draws tables. `heat_layout` is what surrounds the cards while a table shows a heat."""

    def __init__(self, emojis: CardEmojis, heat_layout: TableLayout) -> None:
        self._emojis = emojis
        self._heat_layout = heat_layout

    def public(self, table: TableView) -> Screen:
        """The table's own message."""
        table = with_distinct_names(table)
        say, layout = language(table.language), self._layout_of(table)
        seats = table.deal.round.seats if table.deal else ()
        moves = {move for seat in seats for move in seat.moves}
        words = say.variant(layout.WORDING)
        embed = self._embed(words, table, range(len(seats)), layout.fields(words, table, private=False))
        return Screen(embed=embed, rows=public_rows(say, layout, table, moves))

    def private(self, table: TableView, say: Language) -> Screen:
        """The viewer's own hand at a face-down table, with all else that the table says.

        Once the viewer has no seat, the message is no longer kept up to date. It then says so, and has no
        countdown.
        """
        table, layout = with_distinct_names(table), self._layout_of(table)
        seat, words = table.viewer_seat, say.variant(layout.WORDING)
        if table.viewer:
            moves = table.deal.round.seats[seat].moves if table.deal and seat is not None else ()
            fields, rows = layout.fields(words, table, private=True), private_rows(say, layout, table, moves)
        else:
            stopped = say("hand-stopped"), words("hand-stopped.about")
            fields, rows = [*notice_fields(words, table), stopped], []
        seats = range(0) if seat is None else range(seat, seat + 1)
        return Screen(embed=self._embed(words, table, seats, fields), rows=rows)

    def _layout_of(self, table: TableView) -> TableLayout:
        return self._heat_layout if table.heat else ordinary

    def _embed(self, say: Language, table: TableView, seats: range, fields: list[Field]) -> discord.Embed:
        """Builds the embed.

        Cards are shown as text if their emojis, at about 40 characters each, would not fit.
        """
        layout = self._layout_of(table)
        title, footer = layout.title(say, table), layout.footer(say, table)
        room = min(MAX_EMBED - sum(map(len, (title, footer, *chain(*fields)))), _MAX_DESCRIPTION)
        if len(cards := _cards(say, layout, self._emojis.draw, table, seats)) > room:
            cards = _cards(say, layout, as_text, table, seats)[:room]
        lone_mark = table_seats.seat_mark(table.deal, seats[0]) if table.deal and len(seats) == 1 else ""
        embed = discord.Embed(title=title, description=cards, colour=_COLOURS.get(lone_mark, FELT))
        for name, value in fields:
            embed.add_field(name=name, value=value or "\u200b", inline=False)
        return embed.set_footer(text=footer)


def moved_note(say: Language) -> Screen:
    """The answer to a click on a message that no longer shows the table. That message is then deleted."""
    return Screen(f"-# {say('table-moved')}")


def _cards(say: Language, layout: TableLayout, draw: Draw, table: TableView, seats: range) -> str:
    """The dealer and the seats. They go in the description, since only that can hold headings."""
    if (deal := table.deal) is None:
        return layout.no_cards(say, table)
    lines = table_seats.dealer_lines(say, draw, deal.round.dealer)
    if len(seats) == 1:
        lines = table_seats.headline(say, deal, seats[0]) + lines
        lines += table_seats.large_seat(say, draw, deal, seats[0])
    elif seats:
        lines += [*layout.seats(say, draw, table), *table_seats.shared_notes(say, deal)]
    return "\n".join(lines)
