"""Why a player's round ended as it did: each hand, the dealer, the payment, and the coach's opinion."""

from collections.abc import Iterator

from bot.blackjack.cards import ACE, POINTS, Cards, total
from bot.blackjack.dealing import dealer_draws
from bot.blackjack.round import INSURANCE_MOVES, Hand, Seat, is_blackjack
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import HandResult, Outcome
from bot.blackjack.view import HandView, turned_up
from bot.learning.screens.coach import why_words
from bot.records import ids as records_ids
from bot.records.store.history import PastRound
from bot.strategy.coach import Decision, Manner, Verdict
from bot.strategy.odds import Odds
from bot.text.language import Language, chips
from bot.ui.card_emojis import Draw
from bot.ui.controls import Button, Screen, panel
from bot.ui.screens.hands import better_words, hand_words, payout_values, total_words

_MISTAKES_SHOWN = 2


def why_screen(say: Language, draw: Draw, past: PastRound, place: int, odds: Odds | None) -> Screen:
    """`place` is the player's seat. Without `odds`, the coach gives no reason for a better move."""
    facts, rules = past.facts, past.rule_set.rules
    seat, result = facts.seats[place], facts.results[place]
    shown = HandView(facts.dealer, total(facts.dealer), blackjack=is_blackjack(facts.dealer))
    lines = [
        f"**{say('history-dealer')}** {hand_words(say, draw, shown)}",
        " ".join(_dealer(say, rules, facts.dealer)),
    ]
    for number, (hand, paid) in enumerate(zip(seat.hands, result.hands, strict=True), 1):
        label = say("why-hand-number", number=number) if len(seat.hands) > 1 else say("why-you")
        lines += ["", f"**{label}** {hand_words(say, draw, turned_up(hand))}"]
        lines.append(" ".join(_hand(say, rules, seat, hand, paid, facts.dealer)))
    if seat.insurance:
        key = "why-insurance-won" if result.insurance > 0 else "why-insurance-lost"
        lines.append(say(key, stake=chips(seat.insurance), amount=chips(result.insurance)))
    if seat.insurance or len(seat.hands) > 1:
        sign = "won" if result.net > 0 else "lost" if result.net < 0 else "even"
        lines.append(say("why-net", sign=sign, amount=chips(abs(result.net))))
    if opinion := list(_coach(say, past, place, odds)):
        lines += ["", "🎓 " + "\n".join(opinion)]
    whole = Button(say("button-see-round"), records_ids.ROUND(past.number, 0))
    return Screen(embed=panel(say("why-title", number=str(past.number)), "\n".join(lines)), rows=[[whole]])


def _dealer(say: Language, rules: Rules, cards: Cards) -> Iterator[str]:
    if is_blackjack(cards):
        yield say("why-dealer-peeked" if rules.dealer_peeks else "why-dealer-late-blackjack")
        return
    if len(cards) > 2:
        held = [total(cards[:count]).points for count in range(2, len(cards))]
        if held[0] < 17:
            yield say("why-dealer-drew", first=held[0])
        if 17 in held:
            yield say("why-dealer-drew-soft")
    elif dealer_draws(rules, cards):
        yield say("why-dealer-idle")
        return
    else:
        yield say("why-dealer-stood", total=total(cards).points)
    if _aces(cards):
        yield say("why-dealer-ace-high" if total(cards).soft else "why-dealer-ace-low")


def _hand(
    say: Language, rules: Rules, seat: Seat, hand: Hand, paid: HandResult, dealer: Cards
) -> Iterator[str]:
    (points, soft), theirs = total(hand.cards), total(dealer).points
    if hand.doubled:
        yield say("why-doubled", bet=chips(seat.bet), stake=chips(hand.stake))
    if hand.split_ace and not rules.hit_split_aces:
        yield say("why-split-ace")
    if (aces := _aces(hand.cards)) and not hand.blackjack:
        yield say(f"why-{'ace' if aces == 1 else 'aces'}-{'high' if soft else 'low'}")
    key = "both-blackjack" if hand.blackjack and paid.outcome is Outcome.PUSH else paid.outcome
    amounts = {"stake": chips(hand.stake), "amount": chips(abs(paid.net))}
    yield say(
        f"why-{key}", total=points, dealer=theirs, count=len(hand.cards), **amounts, **payout_values(rules)
    )
    if hand.bust and theirs > 21:
        yield say("why-both-bust")
    if points == 21 and not hand.blackjack and (paid.net <= 0 or len(hand.cards) == 2):
        yield say("why-not-a-blackjack")


def _aces(cards: Cards) -> int:
    return sum(POINTS[card] == ACE for card in cards)


def _coach(say: Language, past: PastRound, place: int, odds: Odds | None) -> Iterator[str]:
    decisions = past.facts.decisions
    for manner in (Manner.TIMED_OUT, Manner.LEFT, Manner.FORCED):
        if any(each.seat == place and each.manner is manner for each in decisions):
            yield say(f"why-{manner}")
    if past.facts.tournament or past.verdicts is None:
        yield say("why-tournament" if past.facts.tournament else "why-pending")
        return
    marks = [each for each in zip(decisions, past.verdicts, strict=True) if each[0].seat == place]
    mistakes = sorted((each for each in marks if each[1].cost), key=lambda each: -each[1].cost)
    for decision, verdict in mistakes[:_MISTAKES_SHOWN]:
        words = _mistake(say, decision, verdict)
        if odds:
            words += " " + say(
                "why-reason", advice=why_words(say, past.rule_set.rules, odds, decision.spot, decision.move)
            )
        yield words
    if mistakes[_MISTAKES_SHOWN:]:
        yield say("why-more-mistakes", count=len(mistakes) - _MISTAKES_SHOWN)
    if not mistakes and any(decision.manner in (Manner.OWN, Manner.HINTED) for decision, _ in marks):
        yield say("why-no-mistake")


def _mistake(say: Language, decision: Decision, verdict: Verdict) -> str:
    if decision.manner not in (Manner.OWN, Manner.HINTED):
        key = "why-table-moved"
    else:
        key = "why-mistake-insurance" if decision.move in INSURANCE_MOVES else "why-mistake"
    return say(
        key,
        hand=total_words(say, total(decision.spot.cards)),
        move=say(f"move-{decision.move}"),
        best=better_words(say, decision.move, verdict.best),
        amount=say("chips", chips=chips(max(verdict.cost * decision.spot.bet, 1))),
    )
