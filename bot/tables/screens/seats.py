"""The dealer's and the players' cards on the table, with each seat's result."""

from collections import defaultdict

from bot.blackjack.cards import total
from bot.blackjack.legality import insurance_price
from bot.blackjack.round import Phase
from bot.blackjack.view import HandView, SeatView
from bot.store.points import GOAL_POINTS
from bot.tables.screens.names import LETTERS, LETTERS_BESIDE_STACK
from bot.tables.screens.status import short_names
from bot.tables.view import DealView, Payout
from bot.text.language import Language, chips
from bot.ui.card_emojis import Draw
from bot.ui.screens.hands import insurance_words, mark, net_words, outcome_words, total_words

_STREAK_SHOWN = 3
_ROOMY = 4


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
    """The heading that says what a lone seat won or lost. There is none until the round is settled."""
    if not deal.payouts:
        return []
    return [f"## {seat_mark(deal, index)} {net_words(say, deal.payouts[index].result.net)}"]


def large_seat(say: Language, draw: Draw, deal: DealView, index: int) -> list[str]:
    """Draws a seat with cards as large as the dealer's.

    A split hand's result shares the line of its cards.
    """
    seat, icon = deal.round.seats[index], "👤" if deal.payouts else seat_mark(deal, index)
    name = f"**{say.player(deal.names[index])}**{say.title(deal.titles[index])}"
    lines = [f"{icon} {name} · {_stake(say, deal, index)}"]
    for place, hand in enumerate(seat.hands):
        line, notes = f"{draw(hand.cards)}  {_total(say, hand)}", _hand_notes(say, deal, index, place)
        if len(seat.hands) > 1 and deal.payouts:
            line = f"{line} · {say.signed(deal.payouts[index].result.hands[place].net)}"
            notes = [say("hand-ace-low")] if hand.doubled and _ace_turned_low(hand) else []
        elif len(seat.hands) > 1:
            line = f"{_hand_mark(seat, place)} {line}"
        lines += [f"# {line}", *([" · ".join(notes)] if notes else [])]
    lines += _insurance(say, deal, index)
    if deal.payouts and not deal.in_heat:  # the standings have each stack
        payout = deal.payouts[index]
        so_far = [] if payout.total is None else [say("seat-total", net=say.signed(payout.total))]
        lines.append(" · ".join([say("seat-balance", balance=chips(payout.balance)), *so_far]))
        lines += _news(say, payout)
    return lines


def seat_lines(
    say: Language, draw: Draw, deal: DealView, index: int, after: str = "", icon: str = ""
) -> list[str]:
    """Draws one of several seats.

    The line with the player's name ends with `after`, and each split hand has a line of its own.
    """
    seat, payout = deal.round.seats[index], deal.payouts[index] if deal.payouts else None
    letters = LETTERS_BESIDE_STACK if deal.in_heat and not is_roomy(deal) else LETTERS
    title = say.title(deal.titles[index]) if is_roomy(deal) else ""
    head = f"{icon or seat_mark(deal, index)} **{say.player(deal.names[index], letters)}**{title}"
    if len(seat.hands) == 1:
        return [f"{head} {_small_hand(say, draw, seat.hands[0], payout and payout.result.net)}{after}"]
    lines = [f"{head} {say.signed(payout.result.net) if payout else _stake(say, deal, index)}{after}"]
    for place, hand in enumerate(seat.hands):
        words = _small_hand(say, draw, hand, payout and payout.result.hands[place].net)
        lines.append(f"↳ {words}" if payout else f"↳ {_hand_mark(seat, place)} {words}")
    return lines


def shows_stake(say: Language, deal: DealView, index: int) -> bool:
    """Whether a live seat's line ends with its stake, and not with how its hand was lost."""
    hands = deal.round.seats[index].hands
    return len(hands) > 1 or not _lost_words(say, hands[0])


def is_roomy(deal: DealView) -> bool:
    """Whether a phone has room for titles, balances and streaks."""
    return len(deal.names) <= _ROOMY


def _small_hand(say: Language, draw: Draw, hand: HandView, net: int | None) -> str:
    """The cards and their total, and then the stake or, once the hand is settled, what it won."""
    if net is None:
        words = f"{draw(hand.cards)} **{_total(say, hand)}**" if hand.total else draw(hand.cards)
        last = _lost_words(say, hand) or say.amount(hand.stake)
    else:  # the result needs the room, but a blackjack that only ties must not look like a 21
        points = hand.total.points if hand.total and (net or not hand.blackjack) else _total(say, hand)
        words, last = f"{draw(hand.cards)} **{points}**", say.signed(net)
    if _ace_turned_low(hand) and (net is None or hand.doubled):
        words += f" {say('hand-ace-low.brief')}"
    return f"{words} · {last}"


def shared_notes(say: Language, deal: DealView) -> list[str]:
    """The notes that the seats' own lines have no room for. Seats with the same note share a line."""
    names = defaultdict(list)
    for index, name in enumerate(deal.names):
        news = _news(say, deal.payouts[index], brief=not is_roomy(deal)) if deal.payouts else []
        for words in (*_insurance(say, deal, index, offer=False), *news):
            names[words].append(name)
    return [f"{short_names(say, some)}: {words}" for words, some in names.items()]


def _stake(say: Language, deal: DealView, index: int) -> str:
    return say("seat-stake", chips=chips(sum(hand.stake for hand in deal.round.seats[index].hands)))


def _total(say: Language, hand: HandView) -> str:
    return total_words(say, hand.total, blackjack=hand.blackjack)


def _hand_mark(seat: SeatView, place: int) -> str:
    return "✋" if seat.in_play is None or place < seat.in_play else "👉" if place == seat.in_play else "⏳"


def _ace_turned_low(hand: HandView) -> bool:
    """Whether the last card has turned an ace from 11 into 1, so that the total did not rise as expected."""
    cards = tuple(card for card in hand.cards if card)
    return hand.total is not None and not hand.total.soft and len(cards) > 2 and total(cards[:-1]).soft


def _hand_notes(say: Language, deal: DealView, index: int, place: int) -> list[str]:
    hand = deal.round.seats[index].hands[place]
    parts = [say("hand-doubled")] if hand.doubled else []
    parts += [say("hand-ace-low")] if _ace_turned_low(hand) else []
    if deal.payouts:
        result, rules = deal.payouts[index].result.hands[place], deal.rule_set.rules
        parts.append(outcome_words(say, rules, result, deal.round.dealer.total, blackjack=hand.blackjack))
    elif lost := _lost_words(say, hand):
        parts.append(lost)
    return parts


def _lost_words(say: Language, hand: HandView) -> str:
    """Says how a hand was lost before the dealer played, if it was."""
    if hand.surrendered:
        return say("outcome-surrender")
    return say("outcome-bust") if hand.total and hand.total.points > 21 else ""


def _insurance(say: Language, deal: DealView, index: int, *, offer: bool = True) -> list[str]:
    seat, rules = deal.round.seats[index], deal.rule_set.rules
    if deal.round.phase is Phase.INSURANCE and seat.to_act:
        return [say("seat-insure", chips=chips(insurance_price(rules, seat.bet)))] if offer else []
    if not seat.insurance:
        return []
    if deal.payouts:
        return [insurance_words(say, deal.payouts[index].result)]
    if deal.round.phase is Phase.PLAY and rules.dealer_peeks:
        return [say("insurance-lost-at-once", net=say.signed(-seat.insurance))]
    return [say("seat-insured", chips=chips(seat.insurance))]


def _news(say: Language, payout: Payout, *, brief: bool = False) -> list[str]:
    """Says what else a round brought: goals, a best win, a streak, a badge, or daily chips to claim."""
    badge, lines = payout.badge, [goal_words(say, payout.goals)] if payout.goals else []
    if brief:
        lines += [say("seat-badge-brief", badge=say(f"badge-{badge}"))] if badge else []
        return [*lines, say("seat-daily-due")] if payout.daily_due else lines
    if payout.best:
        lines.append(say("seat-best-win"))
    elif payout.streak >= _STREAK_SHOWN:
        lines.append(say("seat-streak", count=payout.streak))
    if badge:
        lines.append(say("seat-badge", badge=say(f"badge-{badge}"), about=say(f"badge-{badge}.about")))
    return [*lines, say("seat-daily-due")] if payout.daily_due else lines


def goal_words(say: Language, finished: int) -> str:
    return say("goal-finished", count=finished, points=finished * GOAL_POINTS)
