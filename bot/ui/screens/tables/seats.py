"""The dealer's and the players' cards on the table, with each seat's result."""

from bot.blackjack.legality import insurance_price
from bot.blackjack.round import Phase
from bot.blackjack.view import HandView
from bot.tables.view import DealView
from bot.ui.card_emojis import Draw
from bot.ui.screens.hands import insurance_words, mark, net_words, outcome_words, total_words
from bot.ui.text.language import Language, chips

_STREAK_SHOWN = 3


def dealer_lines(say: Language, draw: Draw, dealer: HandView) -> list[str]:
    assert dealer.total
    if None in dealer.cards:
        words = say("dealer-shows", total=say("total-ace") if dealer.total.soft else dealer.total.points)
    elif dealer.total.points > 21:
        words = say("dealer-busts", total=dealer.total.points)
    else:
        words = say("dealer-has", total=total_words(say, dealer.total, blackjack=dealer.blackjack))
    return [f"🎩 {words}", f"# {draw(dealer.cards)}"]


def seat_mark(deal: DealView, index: int) -> str:
    seat = deal.round.seats[index]
    if deal.payouts:
        return mark(deal.payouts[index].result.net, blackjack=seat.hands[0].blackjack)
    return "👉" if seat.to_act else "✋"


def headline(say: Language, deal: DealView, index: int) -> list[str]:
    """What a lone seat won or lost, once it has."""
    if not deal.payouts:
        return []
    return [f"## {seat_mark(deal, index)} {net_words(say, deal.payouts[index].result.net)}"]


def large_seat(say: Language, draw: Draw, deal: DealView, index: int) -> list[str]:
    """A seat whose cards are as large as the dealer's."""
    icon = "👤" if deal.payouts else seat_mark(deal, index)
    lines = [
        f"{icon} **{say.player(deal.names[index])}**{_title(say, deal, index)} · {_stake(say, deal, index)}"
    ]
    for place, hand in enumerate(deal.round.seats[index].hands):
        lines.append(f"# {draw(hand.cards)}  {_total(say, hand)}")
        lines += [" · ".join(notes)] if (notes := _hand_notes(say, deal, index, place)) else []
    return [*lines, *_details(say, deal, index)]


def seat_field(say: Language, draw: Draw, deal: DealView, index: int) -> tuple[str, str]:
    """One of several seats, as a field's name and value."""
    hands = deal.round.seats[index].hands
    lines = [
        " · ".join([f"{draw(hand.cards)}  **{_total(say, hand)}**", *_hand_notes(say, deal, index, place)])
        for place, hand in enumerate(hands)
    ]
    lead = net_words(say, deal.payouts[index].result.net) if deal.payouts else _stake(say, deal, index)
    name = f"{seat_mark(deal, index)} {say.player(deal.names[index])}{_title(say, deal, index)} · {lead}"
    return name, "\n".join([*lines, *_details(say, deal, index)])


def _title(say: Language, deal: DealView, index: int) -> str:
    return say.title(deal.titles[index]) if deal.titles else ""


def _stake(say: Language, deal: DealView, index: int) -> str:
    return say("seat-stake", chips=chips(sum(hand.stake for hand in deal.round.seats[index].hands)))


def _total(say: Language, hand: HandView) -> str:
    return total_words(say, hand.total, blackjack=hand.blackjack)


def _hand_notes(say: Language, deal: DealView, index: int, place: int) -> list[str]:
    seat = deal.round.seats[index]
    hand, split = seat.hands[place], len(seat.hands) > 1
    parts = [say("hand-doubled")] if hand.doubled else []
    if deal.payouts:
        result = deal.payouts[index].result.hands[place]
        parts.append(outcome_words(say, deal.rule_set.rules, result, deal.round.dealer.total))
        parts += [say.signed(result.net)] if split else []
    elif split and place == seat.in_play:
        parts.append(say("hand-in-play"))
    elif hand.surrendered or (hand.total and hand.total.points > 21):
        parts.append(say("outcome-surrender" if hand.surrendered else "outcome-bust"))
    return parts


def _details(say: Language, deal: DealView, index: int) -> list[str]:
    seat = deal.round.seats[index]
    if deal.round.phase is Phase.INSURANCE and seat.to_act:
        return [say("seat-insure", chips=chips(insurance_price(deal.rule_set.rules, seat.bet)))]
    if not deal.payouts:
        return [say("seat-insured", chips=chips(seat.insurance))] if seat.insurance else []
    payout = deal.payouts[index]
    lines = [insurance_words(say, payout.result)] if payout.result.insurance else []
    if deal.in_heat:  # the standings have each stack
        return lines
    lines.append(say("seat-balance", balance=chips(payout.balance)))
    if payout.total is not None:
        lines[-1] += f" · {say('seat-total', net=say.signed(payout.total))}"
    if payout.best:
        lines.append(say("seat-best-win"))
    elif payout.streak >= _STREAK_SHOWN:
        lines.append(say("seat-streak", count=payout.streak))
    if payout.badge:
        lines.append(
            say("seat-badge", badge=say(f"badge-{payout.badge}"), about=say(f"badge-{payout.badge}.about"))
        )
    return [*lines, say("seat-daily-due")] if payout.daily_due else lines
