"""Draws the table, and a player's private hand at a face-down table, from a `TableView` alone."""

from collections.abc import Callable
from functools import partial
from itertools import chain

import discord

from bot.tables.screens import ordinary
from bot.tables.screens import seats as table_seats
from bot.tables.screens.buttons import private_rows, public_rows
from bot.tables.screens.layout import Field, TableLayout
from bot.tables.screens.names import with_distinct_names
from bot.tables.screens.status import notice_fields
from bot.tables.view import DealView, TableView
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
        layout = self._layout_of(table)
        lone_mark = table_seats.seat_mark(table.deal, seats[0]) if table.deal and len(seats) == 1 else ""
        title, cards = layout.title(say, table), partial(_cards, say, layout, table, seats)
        return cards_embed(self._emojis.draw, title, cards, fields, layout.footer(say, table), lone_mark)


def cards_embed(
    draw: Draw, title: str, cards: Callable[[Draw], str], fields: list[Field], footer: str, lone_mark: str
) -> discord.Embed:
    """Builds a table's embed. Cards are text if their emojis, at about 40 characters each, would not fit."""
    room = min(MAX_EMBED - sum(map(len, (title, footer, *chain(*fields)))), _MAX_DESCRIPTION)
    if len(shown := cards(draw)) > room:
        shown = cards(as_text)[:room]
    embed = discord.Embed(title=title, description=shown, colour=_COLOURS.get(lone_mark, FELT))
    for name, value in fields:
        embed.add_field(name=name, value=value or "\u200b", inline=False)
    return embed.set_footer(text=footer)


def lone_cards(say: Language, draw: Draw, deal: DealView, seat: int) -> str:
    """The dealer and one seat, drawn large."""
    dealer = table_seats.dealer_lines(say, draw, deal.round.dealer)
    return "\n".join(
        [*table_seats.headline(say, deal, seat), *dealer, *table_seats.large_seat(say, draw, deal, seat)]
    )


def moved_note(say: Language) -> Screen:
    """The answer to a click on a message that no longer shows the table. That message is then deleted."""
    return Screen(f"-# {say('table-moved')}")


def _cards(say: Language, layout: TableLayout, table: TableView, seats: range, draw: Draw) -> str:
    """The dealer and the seats. They go in the description, since only that can hold headings."""
    if (deal := table.deal) is None:
        return layout.no_cards(say, table)
    if len(seats) == 1:
        return lone_cards(say, draw, deal, seats[0])
    lines = table_seats.dealer_lines(say, draw, deal.round.dealer)
    if seats:
        lines += [*layout.seats(say, draw, table), *table_seats.shared_notes(say, deal)]
    return "\n".join(lines)
