"""The dealer's work: from bets to a round, and from a round and a move to the next round."""

from collections.abc import Sequence

from bot.blackjack.cards import ACE, POINTS, Card, Cards, total
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.legality import Illegal, hand_objection, price, require_legal
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import INSURANCE_MOVES, Hand, Move, Phase, Round, Seat, Step, is_blackjack
from bot.blackjack.rules import Rules
from bot.blackjack.shoe import Shuffle, refill


def deal(rules: Rules, shoe: Cards, bets: Sequence[Cents], shuffle: Shuffle) -> Round:
    """A new round, with a seat for each bet."""
    dealer = _Dealer(Round(rules, shoe, (), (), Phase.INSURANCE), shuffle)
    dealer.deal(bets)
    return dealer.carry_on()


def play(round: Round, seat: int, move: Move, shuffle: Shuffle, for_less: Cents | None = None) -> Round:
    """The round after a seat's move. `for_less` is a double's second stake, where the player names one."""
    rules = round.rules
    require_legal(round, seat, move)
    stake = price(rules, round.seats[seat].bet, move)
    if move is Move.DOUBLE and for_less is not None and for_less != stake:
        if not rules.double_for_less:
            raise Refusal(Illegal.DOUBLE_IN_FULL)
        if for_less % CHIP or not CHIP <= for_less <= stake:
            raise Refusal(Illegal.DOUBLE_AMOUNT, limit=stake)
        stake = for_less
    dealer = _Dealer(round, shuffle)
    dealer.make(seat, move, stake)
    return dealer.carry_on()


def dealer_draws(rules: Rules, cards: Cards) -> bool:
    points, soft = total(cards)
    return points < 17 or (points == 17 and soft and rules.dealer_hits_soft_17)


class _Dealer:
    """A working copy of a round, which is changed in place during one deal or move."""

    def __init__(self, round: Round, shuffle: Shuffle) -> None:
        self.before = round
        self.shuffle = shuffle
        self.rules = round.rules
        self.shoe = round.shoe
        self.cards = round.dealer
        self.seats = list(round.seats)
        self.steps = list(round.steps)
        self.ran_dry = round.ran_dry
        self.drawn: list[Card] = []

    def draw(self) -> Card:
        if not self.shoe:
            self.shoe = refill(self.rules, [*self.before.on_table(), *self.drawn], self.shuffle)
            self.ran_dry = True
        card, self.shoe = self.shoe[0], self.shoe[1:]
        self.drawn.append(card)
        return card

    def deal(self, bets: Sequence[Cents]) -> None:
        *firsts, up = [self.draw() for _ in range(len(bets) + 1)]
        *seconds, hole = [self.draw() for _ in range(len(bets) + 1)]
        self.cards = (up, hole)
        offered = POINTS[up] == ACE and self.rules.insurance != "none"
        for bet, cards in zip(bets, zip(firsts, seconds, strict=True), strict=True):
            blackjack = is_blackjack(cards)
            asked = offered and (self.rules.insure_blackjack or not blackjack)
            self.seats.append(Seat(bet, cards, (Hand(cards, bet, done=blackjack),), None if asked else 0))

    def make(self, index: int, move: Move, stake: Cents) -> None:
        seat = self.seats[index]
        place = seat.in_play or 0
        hands = list(seat.hands)
        hand = hands[place]
        drawn = self.draw() if move in (Move.HIT, Move.DOUBLE) else None
        self.steps.append(Step(index, place, hand.cards, move, stake, drawn))
        if move in INSURANCE_MOVES:
            self.seats[index] = seat._replace(insurance=stake)
            return
        if move is Move.SPLIT:
            hands[place : place + 1] = [Hand((card,), stake, split=True) for card in hand.cards]
        elif drawn is None:
            hands[place] = hand._replace(done=True, surrendered=move is Move.SURRENDER)
        else:
            hand = hand._replace(stake=hand.stake + stake, doubled=move is Move.DOUBLE)
            hands[place] = self.add(hand, drawn, len(hands))
        self.fill_split_hands(index, hands)
        self.seats[index] = seat._replace(hands=tuple(hands))

    def add(self, hand: Hand, card: Card, hands: int) -> Hand:
        hand = hand._replace(cards=(*hand.cards, card))
        stuck = all(hand_objection(self.rules, hand, hands, move) for move in (Move.HIT, Move.SPLIT))
        full = total(hand.cards).points >= 21 or len(hand.cards) == self.rules.card_limit
        return hand._replace(done=hand.doubled or stuck or full)

    def fill_split_hands(self, index: int, hands: list[Hand]) -> None:
        """Gives a split hand its second card, once its turn has come."""
        for place, hand in enumerate(hands):
            if len(hand.cards) == 1:
                card = self.draw()
                self.steps.append(Step(index, place, hand.cards, None, drawn=card))
                hands[place] = self.add(hand, card, len(hands))
            if not hands[place].done:
                return

    def carry_on(self) -> Round:
        if any(seat.insurance is None for seat in self.seats):
            phase = Phase.INSURANCE
        elif self.rules.dealer_peeks and is_blackjack(self.cards):
            phase = Phase.OVER
        elif any(seat.in_play is not None for seat in self.seats):
            phase = Phase.PLAY
        else:
            phase = Phase.OVER
            self.play_own_hand()
        return Round(
            self.rules, self.shoe, self.cards, tuple(self.seats), phase, tuple(self.steps), self.ran_dry
        )

    def play_own_hand(self) -> None:
        hands = [hand for seat in self.seats for hand in seat.hands]
        if all(
            hand.bust or hand.surrendered or hand.blackjack or hand.is_charlie(self.rules) for hand in hands
        ):
            return
        while dealer_draws(self.rules, self.cards):
            self.cards += (self.draw(),)
