"""The table, and a player's private hand at a face-down one. Both are drawn from a `TableView` alone."""

from itertools import chain
from typing import Protocol

import discord

from bot.tables.view import TableView
from bot.ui.card_emojis import CardEmojis, Draw, as_text
from bot.ui.controls import FELT, Screen
from bot.ui.screens.tables import heat, ordinary
from bot.ui.screens.tables import seats as table_seats
from bot.ui.screens.tables.buttons import private_rows, public_rows
from bot.ui.text.language import Language, language

MAX_FIELD = 1024
MAX_EMBED = 6000
_COLOURS = {"⭐": 0xF1C40F, "✅": 0x2ECC71, "❌": 0xE74C3C, "🤝": 0x95A5A6}

Field = tuple[str, str]


class _Layout(Protocol):
    """What surrounds a table's cards. The modules `ordinary` and `heat` each implement it."""

    WORDING: str

    def title(self, say: Language, table: TableView) -> str: ...
    def no_cards(self, say: Language, table: TableView) -> str: ...
    def fields(self, say: Language, table: TableView, *, private: bool) -> list[Field]: ...
    def footer(self, say: Language, table: TableView) -> str: ...


def public_screen(table: TableView, emojis: CardEmojis) -> Screen:
    """The table's own message."""
    say = language_of(table)
    seats = table.deal.round.seats if table.deal else ()
    moves = {move for seat in seats for move in seat.moves}
    return Screen(embed=_fitted(say, emojis, table, range(len(seats))), rows=public_rows(say, table, moves))


def private_screen(table: TableView, say: Language, emojis: CardEmojis) -> Screen:
    """The viewer's own hand at a face-down table, with all else that the table says."""
    seat = table.viewer_seat
    embed = _fitted(say, emojis, table, range(0) if seat is None else range(seat, seat + 1), private=True)
    moves = table.deal.round.seats[seat].moves if table.deal and seat is not None else ()
    return Screen(embed=embed, rows=private_rows(say, table, moves))


def moved_note(table: TableView) -> Screen:
    """The answer to a click on a message that no longer shows the table, before that is deleted."""
    return Screen(f"-# {language_of(table)('table-moved')}")


def language_of(table: TableView) -> Language:
    return language(table.language)


def _layout_of(table: TableView) -> _Layout:
    return heat if table.heat else ordinary


def _fitted(
    say: Language, emojis: CardEmojis, table: TableView, seats: range, *, private: bool = False
) -> discord.Embed:
    """The embed, with text for cards if emojis would not fit: each costs about 25 characters."""
    layout = _layout_of(table)
    say = say.variant(layout.WORDING)
    title, status, footer = (
        layout.title(say, table),
        layout.fields(say, table, private=private),
        layout.footer(say, table),
    )
    for draw in (emojis.draw, as_text):
        embed, fields = _cards(say, draw, table, seats)
        embed.title = title
        for name, value in (*fields, *status):
            embed.add_field(name=name, value=value or "\u200b", inline=False)
        embed.set_footer(text=footer)
        texts = (title, embed.description or "", footer, *chain(*fields, *status))
        if sum(map(len, texts)) <= MAX_EMBED and all(len(value) <= MAX_FIELD for _, value in fields):
            break
    return embed


def _cards(say: Language, draw: Draw, table: TableView, seats: range) -> tuple[discord.Embed, list[Field]]:
    """Only a description can hold headings, so the dealer goes there, and a lone seat too."""
    deal = table.deal
    if deal is None:
        return discord.Embed(description=_layout_of(table).no_cards(say, table), colour=FELT), []
    dealer = table_seats.dealer_lines(say, draw, deal.round.dealer)
    if len(seats) != 1:
        fields = [table_seats.seat_field(say, draw, deal, seat) for seat in seats]
        return discord.Embed(description="\n".join(dealer), colour=FELT), fields
    seat = seats[0]
    lines = [*table_seats.headline(say, deal, seat), *dealer, *table_seats.large_seat(say, draw, deal, seat)]
    colour = _COLOURS.get(table_seats.seat_mark(deal, seat), FELT)
    return discord.Embed(description="\n".join(lines), colour=colour), []
