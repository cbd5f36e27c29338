"""The table, and a player's private hand at a face-down one. Both are drawn from a `TableView` alone."""

from itertools import chain

import discord

from bot.tables.view import DealView, TableView
from bot.ui.card_emojis import CardEmojis, Draw, as_text
from bot.ui.controls import FELT, Screen
from bot.ui.screens.tables import heat as table_heat
from bot.ui.screens.tables import seats as table_seats
from bot.ui.screens.tables import status as table_status
from bot.ui.screens.tables.buttons import private_rows, public_rows
from bot.ui.text.language import Language, chips, language

MAX_FIELD = 1024
MAX_EMBED = 6000
_COLOURS = {"⭐": 0xF1C40F, "✅": 0x2ECC71, "❌": 0xE74C3C, "🤝": 0x95A5A6}

Field = tuple[str, str]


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


def _fitted(
    say: Language, emojis: CardEmojis, table: TableView, seats: range, *, private: bool = False
) -> discord.Embed:
    """The embed, with text for cards if emojis would not fit: each costs about 25 characters."""
    say = say.in_heat() if table.heat else say
    status, footer = table_status.fields(say, table, private=private), _footer(say, table)
    if table.heat:
        status.insert(0, table_heat.standings(say, table))
        if table.sitters and not (table.live or table.revealing):
            status.append(table_heat.bets(say, table))
    for draw in (emojis.draw, as_text):
        embed, fields = _cards(say, draw, table, seats)
        if table.heat:
            embed.title = table_heat.title(say, table)
        for name, value in (*fields, *status):
            embed.add_field(name=name, value=value, inline=False)
        embed.set_footer(text=footer)
        texts = (embed.title or "", embed.description or "", footer, *chain(*fields, *status))
        if sum(map(len, texts)) <= MAX_EMBED and all(len(value) <= MAX_FIELD for _, value in fields):
            break
    return embed


def _cards(say: Language, draw: Draw, table: TableView, seats: range) -> tuple[discord.Embed, list[Field]]:
    """Only a description can hold headings, so the dealer goes there, and a lone seat too."""
    deal = table.deal
    if deal is None:
        words = say("table-voided" if table.voided else "table-open")
        if table.heat and not table.sitters:
            words = say("heat-cancelled" if table.heat.cancelled else "heat-deserted")
        return discord.Embed(title=say.rule_set(table.rule_set.name), description=words, colour=FELT), []
    title = say("table-title", rules=say.rule_set(deal.rule_set.name), number=str(deal.number))
    dealer = table_seats.dealer_lines(say, draw, deal.round.dealer)
    if len(seats) != 1:
        fields = [table_seats.seat_field(say, draw, deal, seat) for seat in seats]
        return discord.Embed(title=title, description="\n".join(dealer), colour=FELT), fields
    seat = seats[0]
    lines = [*table_seats.headline(say, deal, seat), *dealer, *table_seats.large_seat(say, draw, deal, seat)]
    colour = _COLOURS.get(table_seats.seat_mark(deal, seat), FELT)
    return discord.Embed(title=title, description="\n".join(lines), colour=colour), []


def _footer(say: Language, table: TableView) -> str:
    if table.heat:
        return table_heat.footer(say, table)
    limits = say("table-limits", least=chips(table.terms.min_bet), most=chips(table.terms.max_bet))
    return f"{limits} · {_shoe_words(say, table.deal)}" if table.deal else limits


def _shoe_words(say: Language, deal: DealView) -> str:
    if not deal.rule_set.rules.penetration:
        return say("table-shuffled-always")
    words = say("table-shoe", count=deal.until_shuffle)
    return f"{say('table-shuffled')} · {words}" if deal.shuffled else words
