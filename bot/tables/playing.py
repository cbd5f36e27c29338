"""Dealing, moves and settlement, with the chips that go with them."""

from dataclasses import replace
from enum import auto

from bot.blackjack import dealing
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.legality import Illegal, legal_moves
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import Move, Phase
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import settle
from bot.blackjack.shoe import needs_shuffle, new_shoe
from bot.blackjack.view import view
from bot.store.admin.rule_sets import RuleSet
from bot.store.db.books import next_round_number
from bot.store.economy import holds, ledger
from bot.store.economy.amounts import Amount
from bot.store.records import grading, history, scoring
from bot.strategy.coach import Decision, Manner, Spot, covers, spot_of
from bot.tables.state import Deal, Dealt, Payout, TableState
from bot.tables.turn import Turn


class NoMove(Reason):
    """Why a table does not take a move, where the game's rules have no objection."""

    EARLIER_ROUND = auto()
    NO_ROUND = auto()
    SPECTATOR = auto()
    MOVE_UNAFFORDABLE = auto()
    DOUBLE_UNAFFORDABLE = auto()
    HINTS_OFF = auto()
    NO_ADVICE = auto()


def seat_in_round(state: TableState, user: int, number: int | None = None) -> tuple[Deal, int]:
    """The live deal and the user's seat in it. With `number`, it must be that round."""
    if number is not None and (state.deal is None or state.deal.number != number):
        raise Refusal(NoMove.EARLIER_ROUND)
    if not (deal := state.live):
        raise Refusal(NoMove.NO_ROUND if number is None else Illegal.ROUND_OVER)
    seat = deal.seat_of(user)
    if seat is None:
        raise Refusal(NoMove.SPECTATOR)
    return deal, seat


def move(turn: Turn, user: int, number: int, move: Move, for_less: Cents | None = None) -> None:
    deal, seat = seat_in_round(turn.state, user, number)
    sitter = turn.state.sitter(user)
    hinted = sitter is not None and sitter.hinted
    _make(turn, deal, seat, move, Manner.HINTED if hinted else Manner.OWN, for_less)


def double_for(turn: Turn, user: int, number: int, hand: int, amount: Amount) -> None:
    """Doubles for a typed amount.

    The form names its hand, since the seat may have moved on while it was open.
    """
    deal, seat = seat_in_round(turn.state, user, number)
    own = deal.round.seats[seat]
    if own.in_play != hand:
        raise Refusal(Illegal.HAND_DONE)
    most = min(ledger.balance(turn.books, deal.players[seat].account) // CHIP * CHIP, own.bet)
    move(turn, user, number, Move.DOUBLE, max(amount.resolve(own.bet, CHIP, most), CHIP))


def take_hint(turn: Turn, user: int) -> tuple[Rules, Spot]:
    """The decision in front of the player, which from now on counts as hinted."""
    if not turn.books.settings.hints:
        raise Refusal(NoMove.HINTS_OFF)
    deal, seat = seat_in_round(turn.state, user)
    if not legal_moves(deal.round, seat):
        raise Refusal(
            Illegal.AWAITING_INSURANCE if deal.round.phase is Phase.INSURANCE else Illegal.HAND_DONE
        )
    spot = spot_of(view(deal.round, seat), seat, ledger.balance(turn.books, deal.players[seat].account))
    if not covers(deal.round.rules, spot):
        raise Refusal(NoMove.NO_ADVICE)
    turn.update_sitter(user, hinted=True)
    return deal.round.rules, spot


def time_out(turn: Turn) -> None:
    """Once time is up, declines insurance or stands for all who are yet to act.

    After insurance, play gets its own full time.
    """
    deal, deadline = turn.state.live, turn.state.deadline()
    if deal and deadline is not None and turn.books.now >= deadline:
        fallback = Move.DECLINE if deal.round.phase is Phase.INSURANCE else Move.STAND
        while _force(turn, (fallback,), everyone=True):
            pass


def restart_clock(turn: Turn) -> None:
    """Gives those yet to act their full time again."""
    turn.update(since=turn.books.now)


def advance(turn: Turn) -> None:
    """Does what is now due: the moves of players who left, freeing idle seats, and the deal."""
    _stand_leavers(turn)
    now = turn.books.now
    if (idle_at := turn.state.idle_at()) is not None and now >= idle_at:
        turn.unseat(lambda sitter: not sitter.bet)
    if (deal_at := turn.state.deal_at()) is not None and now >= deal_at:
        _deal(turn)


def _stand_leavers(turn: Turn) -> None:
    if any(sitter.standing for sitter in turn.state.sitters):
        while _force(turn, (Move.DECLINE, Move.STAND), everyone=False):
            pass


def _force(turn: Turn, moves: tuple[Move, ...], *, everyone: bool) -> bool:
    """Makes one of these moves for one player who is yet to act. False if there was none to make."""
    if deal := turn.state.live:
        for sitter in turn.state.sitters:
            seat = deal.seat_of(sitter.user)
            if seat is None or not (everyone or sitter.standing):
                continue
            if move := next((m for m in legal_moves(deal.round, seat) if m in moves), None):
                _make(turn, deal, seat, move, Manner.FORCED)
                return True
    return False


def _make(
    turn: Turn, deal: Deal, seat: int, move: Move, manner: Manner, for_less: Cents | None = None
) -> None:
    before, player = deal.round, deal.players[seat]
    round = dealing.play(before, seat, move, turn.shuffle, for_less)
    stake = round.steps[len(before.steps)].stake
    balance = ledger.balance(turn.books, player.account)
    if stake > balance:
        less = move is Move.DOUBLE and before.rules.double_for_less and balance >= CHIP
        raise Refusal(
            NoMove.DOUBLE_UNAFFORDABLE if less else NoMove.MOVE_UNAFFORDABLE, chips=stake, balance=balance
        )
    turn.stake(player.account, stake, deal.number)
    decision = Decision(seat, spot_of(view(before, seat), seat, balance), move, stake, manner)
    if manner is not Manner.OWN and player.user is not None:
        turn.update_sitter(player.user, hinted=False)
    _set_deal(turn, replace(deal, round=round, decisions=(*deal.decisions, decision)))


def _deal(turn: Turn) -> None:
    books = turn.books
    # A break, ban or season's end has already returned these bets, unless a crash came in between.
    turn.unseat(lambda s: not s.bet or books.ending or holds.bar_on_betting(books, s.user) is not None)
    state = turn.state
    if not state.sitters:
        return
    name, rules = state.rule_set
    last = state.deal.round if state.deal else None
    kept = (
        last
        if last and last.rules == rules and not (last.ran_dry or needs_shuffle(rules, last.shoe))
        else None
    )
    shoe = kept.shoe if kept else new_shoe(rules, turn.shuffle)
    round = dealing.deal(rules, shoe, [sitter.bet for sitter in state.sitters], turn.shuffle)
    players = tuple(Dealt(sitter.user, sitter.name, sitter.account) for sitter in state.sitters)
    turn.update(sitters=tuple(sitter._replace(bet=0) for sitter in state.sitters), voided=False)
    _set_deal(turn, Deal(next_round_number(books), name, players, round, shuffled=kept is None))


def _set_deal(turn: Turn, deal: Deal) -> None:
    over = deal.round.phase is Phase.OVER
    turn.update(deal=replace(deal, payouts=_pay(turn, deal)) if over else deal, since=turn.books.now)
    if over:
        turn.unseat(lambda sitter: sitter.leaving)


def _pay(turn: Turn, deal: Deal) -> tuple[Payout, ...]:
    books, round = turn.books, deal.round
    results = settle(round)
    accounts = tuple(player.account for player in deal.players)
    for account, seat, result in zip(accounts, round.seats, results, strict=True):
        ledger.pay_out(books, turn.state.account, account, seat.staked, result.net, deal.number)
    facts = history.Facts(
        books.season, accounts, round.dealer, round.seats, round.steps, deal.decisions, results
    )
    past = history.PastRound(deal.number, int(books.now), RuleSet(deal.rule_name, round.rules), facts, None)
    scoring.score(books, past)
    odds = turn.known_odds(round.rules)
    history.add(books, past._replace(verdicts=grading.grade(books, past, odds)) if odds else past)
    return tuple(
        Payout(result, ledger.balance(books, a)) for a, result in zip(accounts, results, strict=True)
    )
