"""Hands in words, as the table, history and the rules' examples all show them."""

from bot.blackjack.cards import Cards, Total, total
from bot.blackjack.round import Move, Seat, Step
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import HandResult, SeatResult
from bot.blackjack.view import HandView, turned_up
from bot.text.language import Language, Value, chips
from bot.ui.card_emojis import Draw


def total_words(say: Language, count: Total | None, *, blackjack: bool = False) -> str:
    if blackjack:
        return say("total-blackjack")
    if count is None:
        return say("total-hidden")
    return say("total-soft", points=count.points) if count.soft and count.points < 21 else str(count.points)


def hand_words(say: Language, draw: Draw, hand: HandView) -> str:
    words = f"{draw(hand.cards)}  **{total_words(say, hand.total, blackjack=hand.blackjack)}**"
    return f"{words} · {say('hand-doubled')}" if hand.doubled else words


def cards_words(say: Language, draw: Draw, cards: Cards) -> str:
    return hand_words(say, draw, HandView(cards, total(cards)))


def payout_values(rules: Rules) -> dict[str, Value]:
    """The variables of the message that puts a blackjack's odds into words."""
    odds = rules.blackjack_odds
    return {"blackjack_pays": rules.blackjack_pays, "pays_win": odds.numerator, "pays_bet": odds.denominator}


def outcome_words(
    say: Language, rules: Rules, result: HandResult, dealer: Total | None, *, blackjack: bool = False
) -> str:
    if blackjack and not result.net:
        return say("outcome-both-blackjack")
    return say(f"outcome-{result.outcome}", dealer=dealer.points if dealer else 0, **payout_values(rules))


def insurance_words(say: Language, result: SeatResult) -> str:
    return say(
        "insurance-won" if result.insurance > 0 else "insurance-lost", net=say.signed(result.insurance)
    )


def net_words(say: Language, net: int) -> str:
    return say("net-won" if net > 0 else "net-lost" if net < 0 else "net-even", chips=chips(abs(net)))


def mark(net: int, *, blackjack: bool = False) -> str:
    """The emoji for a result. The emojis differ in shape, since not everyone can tell red from green."""
    return ("⭐" if blackjack else "✅") if net > 0 else "❌" if net < 0 else "🤝"


def better_words(say: Language, made: Move, best: Move) -> str:
    """Names the move that should have been made.

    If the best move is also the one that was made, the mistake was to double for less.
    """
    return say("verdict-full-double" if made is best else f"move-{best}")


def step_words(say: Language, draw: Draw, step: Step) -> str:
    held = total_words(say, total(step.held))
    words = say(f"step-{step.move or 'card'}", total=held, chips=chips(step.stake), hand=step.hand + 1)
    if step.drawn is None:
        return words
    return f"{words} → {draw([step.drawn])} **{total_words(say, total((*step.held, step.drawn)))}**"


def settled_words(
    say: Language, draw: Draw, rules: Rules, seat: Seat, result: SeatResult, dealer: Cards
) -> list[str]:
    """A line for each hand, and one for insurance."""
    lines = [
        f"{hand_words(say, draw, turned_up(hand))}"
        f" · {outcome_words(say, rules, paid, total(dealer), blackjack=hand.blackjack)}"
        f" · {say.signed(paid.net)}"
        for hand, paid in zip(seat.hands, result.hands, strict=True)
    ]
    return [*lines, insurance_words(say, result)] if result.insurance else lines
