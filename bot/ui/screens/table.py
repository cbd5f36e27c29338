"""The table, and a player's private hand at a face-down one. Both are drawn from a round's view alone."""

import discord

from bot.blackjack.legality import insurance_price
from bot.blackjack.round import Phase
from bot.blackjack.view import HandView, RoundView, view
from bot.tables.seating import repeat_bet
from bot.tables.state import Deal, TableState
from bot.ui.controls import FELT, Screen
from bot.ui.faces import Draw, Faces, as_text
from bot.ui.language import Language, chips, language, moment
from bot.ui.literal import literal
from bot.ui.screens.hands import hand_words, insurance_words, mark, net_words, outcome_words, total_words
from bot.ui.screens.table_buttons import hand_rows, table_rows

MAX_FIELD = 1024
MAX_EMBED = 6000
_RAIL = "─" * 18
_COLOURS = {"⭐": 0xF1C40F, "✅": 0x2ECC71, "❌": 0xE74C3C, "🤝": 0x95A5A6}

Field = tuple[str, str]


def table_screen(state: TableState, faces: Faces) -> Screen:
    say = table_language(state)
    seen = view(state.deal.round) if state.deal else None
    moves = {move for seat in seen.seats for move in seat.moves} if seen else set()
    seats = range(len(seen.seats) if seen else 0)
    return Screen(embed=_fitted(say, faces, state, seen, seats), rows=table_rows(say, state, moves))


def hand_screen(state: TableState, user: int, say: Language, faces: Faces) -> Screen:
    deal, sitter = state.deal, state.sitter(user)
    if sitter and sitter.bet:
        return Screen(say("bet-placed", chips=chips(sitter.bet)))
    if deal is None or (seat := deal.seat_of(user)) is None:
        return Screen(say("hand-over"))
    seen = view(deal.round, seat)
    embed = _fitted(say, faces, state, seen, range(seat, seat + 1))
    return Screen(embed=embed, rows=hand_rows(say, state, seen.seats[seat].moves))


def moved_screen(state: TableState) -> Screen:
    return Screen(f"-# {table_language(state)('table-moved')}")


def table_language(state: TableState) -> Language:
    return language(state.terms.language or state.locale)


def _fitted(
    say: Language, faces: Faces, state: TableState, seen: RoundView | None, seats: range
) -> discord.Embed:
    """An emoji costs about 25 characters, so a very full table falls back to text cards."""
    for draw in (faces.draw, as_text):
        fields = [_seat(say, draw, state.deal, seen, seat) for seat in seats] if state.deal and seen else []
        embed = _embed(say, draw, state, seen, seats, fields)
        if len(embed) <= MAX_EMBED and all(len(value) <= MAX_FIELD for _, value in fields):
            break
    return embed


def _embed(
    say: Language, draw: Draw, state: TableState, seen: RoundView | None, seats: range, fields: list[Field]
) -> discord.Embed:
    deal, colour = state.deal, FELT
    notes = [say("table-limits", least=chips(state.terms.min_bet), most=chips(state.terms.max_bet))]
    if deal and seen:
        title = say("table-title", rules=say.rule_set(deal.rule_name), number=str(deal.number))
        description = _dealer(say, draw, seen.dealer)
        if deal.payouts and len(seats) == 1:
            colour = _COLOURS[_mark(deal, seen, seats[0])]
        if deal.shuffled or deal.round.ran_dry:
            notes.append(say("table-shuffled"))
    else:
        title = say.rule_set(state.rule_set.name)
        description = say("table-voided" if state.voided else "table-open")
    embed = discord.Embed(title=title, description=description, colour=colour)
    for name, value in (*fields, _status(say, state, seen, seats)):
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


def _mark(deal: Deal, seen: RoundView, index: int) -> str:
    seat = seen.seats[index]
    if deal.payouts:
        return mark(deal.payouts[index].result.net, blackjack=seat.hands[0].blackjack)
    return "👉" if seat.to_act else "⏳"


def _seat(say: Language, draw: Draw, deal: Deal, seen: RoundView, index: int) -> Field:
    """A line for each hand and one below them, during the round and after it, so the text keeps its place."""
    seat, name = seen.seats[index], deal.players[index].name
    split = len(seat.hands) > 1
    lines = []
    for place, hand in enumerate(seat.hands):
        parts = [hand_words(say, draw, hand)]
        if deal.payouts:
            result = deal.payouts[index].result.hands[place]
            parts.append(outcome_words(say, deal.round.rules, result, seen.dealer.total))
            parts += [say.signed(result.net)] if split else []
        elif split and place == seat.in_play:
            parts[0] += f" {say('hand-in-play')}"
        elif hand.surrendered or (hand.total and hand.total.points > 21):
            parts.append(say("outcome-surrender" if hand.surrendered else "outcome-bust"))
        lines.append(" · ".join(parts))
    lines.append(_settled(say, deal, index) if deal.payouts else _waiting(say, deal, seen, index))
    stake = say("seat-stake", chips=chips(sum(hand.stake for hand in seat.hands)))
    return f"{_mark(deal, seen, index)} {say.player(name)} · {stake}", "\n".join(lines)


def _settled(say: Language, deal: Deal, index: int) -> str:
    result, balance = deal.payouts[index]
    words = f"**{net_words(say, result.net)}** · {say('seat-balance', balance=chips(balance))}"
    return f"{words} · {insurance_words(say, result)}" if result.insurance else words


def _waiting(say: Language, deal: Deal, seen: RoundView, index: int) -> str:
    seat = seen.seats[index]
    if seen.phase is Phase.INSURANCE and seat.to_act:
        return say("seat-insure", chips=chips(insurance_price(deal.round.rules, seat.bet)))
    words = say("seat-to-act" if seat.to_act else "seat-waiting")
    return f"{words} · {say('seat-insured', chips=chips(seat.insurance))}" if seat.insurance else words


def _status(say: Language, state: TableState, seen: RoundView | None, seats: range) -> Field:
    live, deadline = state.live, state.deadline()
    if live and deadline:
        phase = "insurance" if live.round.phase is Phase.INSURANCE else "play"
        if (
            phase == "play"
            and seen
            and any(seen.seats[seat].to_act and not seen.seats[seat].moves for seat in seats)
        ):
            phase = "face-down"
        name, lines = say(f"status-{phase}"), [say(f"status-{phase}.timer", when=moment(deadline))]
    elif (deal_at := state.deal_at()) is not None:
        name, lines = say("status-next"), [say("status-next.timer", when=moment(deal_at))]
    else:
        name, lines = say("status-next"), []
    if state.deal and (state.deal.rule_name, state.deal.round.rules) != state.rule_set:
        lines.append(say("status-new-rules", rules=say.rule_set(state.rule_set.name)))
    for sitter in state.sitters:
        if sitter.bet:
            lines.append(say("status-has-bet", name=literal(sitter.name, 32), chips=chips(sitter.bet)))
        elif sitter.leaving:
            lines.append(say("status-leaving", name=literal(sitter.name, 32)))
    again = [
        f"{literal(sitter.name, 32)}\u00a0{say.amount(repeat_bet(state.terms, sitter.last_bet))}"
        for sitter in state.sitters
        if not (live or sitter.bet)
    ]
    lines += [say("status-may-bet", bets=" · ".join(again))] if again else []
    return name, "\n".join(lines) or say("status-empty", chips=chips(state.terms.min_bet))
