"""The table, and a player's private hand at a face-down one. Both are drawn from a `TableView` alone."""

import discord

from bot.blackjack.legality import insurance_price
from bot.blackjack.round import Phase
from bot.blackjack.view import HandView
from bot.deprecation import keep_released_names
from bot.tables.seating import repeat_bet
from bot.tables.view import DealView, TableView
from bot.ui.card_emojis import CardEmojis, Draw, as_text
from bot.ui.controls import FELT, Screen
from bot.ui.screens.hands import hand_words, insurance_words, mark, net_words, outcome_words, total_words
from bot.ui.screens.table_buttons import private_rows, public_rows
from bot.ui.text.language import Language, chips, language, moment
from bot.ui.text.literal import literal

MAX_FIELD = 1024
MAX_EMBED = 6000
_RAIL = "─" * 18
_COLOURS = {"⭐": 0xF1C40F, "✅": 0x2ECC71, "❌": 0xE74C3C, "🤝": 0x95A5A6}

Field = tuple[str, str]


def public_screen(table: TableView, emojis: CardEmojis) -> Screen:
    """The table's own message."""
    say = language_of(table)
    seats = table.deal.round.seats if table.deal else ()
    moves = {move for seat in seats for move in seat.moves}
    return Screen(embed=_fitted(say, emojis, table, range(len(seats))), rows=public_rows(say, table, moves))


def private_screen(table: TableView, say: Language, emojis: CardEmojis) -> Screen:
    """The viewer's own hand at a face-down table."""
    if table.viewer and table.viewer.bet:
        return Screen(say("bet-placed", chips=chips(table.viewer.bet)))
    if table.deal is None or (seat := table.viewer_seat) is None:
        return Screen(say("hand-over"))
    embed = _fitted(say, emojis, table, range(seat, seat + 1))
    return Screen(embed=embed, rows=private_rows(say, table, table.deal.round.seats[seat].moves))


def moved_note(table: TableView) -> Screen:
    """What is left of a message once a lower one shows the table."""
    return Screen(f"-# {language_of(table)('table-moved')}")


def language_of(table: TableView) -> Language:
    return language(table.terms.language or table.locale)


def _fitted(say: Language, emojis: CardEmojis, table: TableView, seats: range) -> discord.Embed:
    """The embed, with text for cards if emojis would not fit: each costs about 25 characters."""
    for draw in (emojis.draw, as_text):
        fields = [_seat(say, draw, table.deal, seat) for seat in seats] if table.deal else []
        embed = _embed(say, draw, table, seats, fields)
        if len(embed) <= MAX_EMBED and all(len(value) <= MAX_FIELD for _, value in fields):
            break
    return embed


def _embed(say: Language, draw: Draw, table: TableView, seats: range, fields: list[Field]) -> discord.Embed:
    deal, colour = table.deal, FELT
    notes = [say("table-limits", least=chips(table.terms.min_bet), most=chips(table.terms.max_bet))]
    if deal:
        title = say("table-title", rules=say.rule_set(deal.rule_set.name), number=str(deal.number))
        description = _dealer(say, draw, deal.round.dealer)
        if deal.payouts and len(seats) == 1:
            colour = _COLOURS[_mark(deal, seats[0])]
        if deal.shuffled:
            notes.append(say("table-shuffled"))
    else:
        title = say.rule_set(table.rule_set.name)
        description = say("table-voided" if table.voided else "table-open")
    embed = discord.Embed(title=title, description=description, colour=colour)
    for name, value in (*fields, _status(say, table, seats)):
        embed.add_field(name=name, value=value, inline=False)
    return embed.set_footer(text=" · ".join(notes))


def _dealer(say: Language, draw: Draw, dealer: HandView) -> str:
    assert dealer.total
    if None in dealer.cards:
        words = say("dealer-shows", total=say("total-ace") if dealer.total.soft else dealer.total.points)
    elif dealer.total.points > 21:
        words = say("dealer-busts", total=dealer.total.points)
    else:
        words = say("dealer-has", total=total_words(say, dealer.total, blackjack=dealer.blackjack))
    return f"🎩 {words}\n## {draw(dealer.cards)}\n{_RAIL}"


def _mark(deal: DealView, index: int) -> str:
    seat = deal.round.seats[index]
    if deal.payouts:
        return mark(deal.payouts[index].result.net, blackjack=seat.hands[0].blackjack)
    return "👉" if seat.to_act else "⏳"


def _seat(say: Language, draw: Draw, deal: DealView, index: int) -> Field:
    """A line for each hand and one below them, during the round and after it, so the text keeps its place."""
    seat, name = deal.round.seats[index], deal.names[index]
    split = len(seat.hands) > 1
    lines = []
    for place, hand in enumerate(seat.hands):
        parts = [hand_words(say, draw, hand)]
        if deal.payouts:
            result = deal.payouts[index].result.hands[place]
            parts.append(outcome_words(say, deal.rule_set.rules, result, deal.round.dealer.total))
            parts += [say.signed(result.net)] if split else []
        elif split and place == seat.in_play:
            parts[0] += f" {say('hand-in-play')}"
        elif hand.surrendered or (hand.total and hand.total.points > 21):
            parts.append(say("outcome-surrender" if hand.surrendered else "outcome-bust"))
        lines.append(" · ".join(parts))
    lines.append(_settled(say, deal, index) if deal.payouts else _waiting(say, deal, index))
    stake = say("seat-stake", chips=chips(sum(hand.stake for hand in seat.hands)))
    return f"{_mark(deal, index)} {say.player(name)} · {stake}", "\n".join(lines)


def _settled(say: Language, deal: DealView, index: int) -> str:
    result, balance = deal.payouts[index]
    words = f"**{net_words(say, result.net)}** · {say('seat-balance', balance=chips(balance))}"
    return f"{words} · {insurance_words(say, result)}" if result.insurance else words


def _waiting(say: Language, deal: DealView, index: int) -> str:
    seat = deal.round.seats[index]
    if deal.round.phase is Phase.INSURANCE and seat.to_act:
        return say("seat-insure", chips=chips(insurance_price(deal.rule_set.rules, seat.bet)))
    words = say("seat-to-act" if seat.to_act else "seat-waiting")
    return f"{words} · {say('seat-insured', chips=chips(seat.insurance))}" if seat.insurance else words


def _status(say: Language, table: TableView, seats: range) -> Field:
    live, deadline = table.live, table.deadline
    if live and deadline:
        phase = "insurance" if live.round.phase is Phase.INSURANCE else "play"
        if phase == "play" and any(
            live.round.seats[seat].to_act and not live.round.seats[seat].moves for seat in seats
        ):
            phase = "face-down"
        name, lines = say(f"status-{phase}"), [say(f"status-{phase}.timer", when=moment(deadline))]
    elif (deal_at := table.deal_at) is not None:
        name, lines = say("status-next"), [say("status-next.timer", when=moment(deal_at))]
    else:
        name, lines = say("status-next"), []
    if table.deal and table.deal.rule_set != table.rule_set:
        lines.append(say("status-new-rules", rules=say.rule_set(table.rule_set.name)))
    for sitter in table.sitters:
        if sitter.bet:
            lines.append(say("status-has-bet", name=literal(sitter.name, 32), chips=chips(sitter.bet)))
        elif sitter.leaving:
            lines.append(say("status-leaving", name=literal(sitter.name, 32)))
    again = [
        f"{literal(sitter.name, 32)}\u00a0{say.amount(repeat_bet(table.terms, sitter.last_bet))}"
        for sitter in table.sitters
        if not (live or sitter.bet)
    ]
    lines += [say("status-may-bet", bets=" · ".join(again))] if again else []
    return name, "\n".join(lines) or say("status-empty", chips=chips(table.terms.min_bet))


keep_released_names(__name__)
