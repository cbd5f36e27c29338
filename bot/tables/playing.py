"""Dealing, moves and settlement, with the chips that go with them."""

from dataclasses import replace
from enum import auto

from bot.blackjack import dealing
from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.legality import Illegal, legal_moves
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import Move, Phase
from bot.blackjack.rules import Rules
from bot.blackjack.shoe import needs_shuffle, new_shoe
from bot.blackjack.view import view
from bot.store.books import next_round_number
from bot.strategy.coach import Decision, Manner, Spot, covers, spot_of
from bot.tables.model import TableModel
from bot.tables.seating import guests
from bot.tables.state import WARNING_SECONDS, Cause, Deal, Dealt, Sitter
from bot.tables.turn import Turn


class NoMove(Reason):
    """Why a table does not take a move, where the game's rules have no objection."""

    EARLIER_ROUND = auto()
    NO_ROUND = auto()
    SPECTATOR = auto()
    MOVE_UNAFFORDABLE = auto()
    DOUBLE_UNAFFORDABLE = auto()
    MOVE_ABOVE_STACK = auto()
    HINTS_OFF = auto()
    NO_ADVICE = auto()
    NO_HINTS_IN_TOURNAMENT = auto()


def seat_in_round(state: TableModel, user: int, number: int | None = None) -> tuple[Deal, int]:
    """Returns the live deal and the user's seat in it. If `number` is given, the deal must be that round."""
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
    turn.policy.note_present(turn, user)
    _make(turn, deal, seat, move, Manner.HINTED if hinted else Manner.OWN, for_less)


def double_for(turn: Turn, user: int, number: int, hand: int, amount: Amount) -> None:
    """Doubles for a typed amount.

    The form names its hand, since the seat may have moved on while it was open.
    """
    deal, seat = seat_in_round(turn.state, user, number)
    own = deal.round.seats[seat]
    if own.in_play != hand:
        raise Refusal(Illegal.HAND_DONE)
    most = min(turn.balance(deal.players[seat].account) // CHIP * CHIP, own.bet)
    move(turn, user, number, Move.DOUBLE, max(amount.resolve(own.bet, CHIP, most), CHIP))


def note_advice(turn: Turn, user: int) -> bool:
    """Counts advice on any hand as a hint if the player still has a hand to play here.

    Returns whether it did.
    """
    deal = turn.state.live
    seat = deal.seat_of(user) if deal else None
    if not deal or seat is None or deal.round.seats[seat].in_play is None:
        return False
    _require_hints(turn)
    if deal.round.seats[seat].insurance is None:  # or that answer would use the hint up
        raise Refusal(Illegal.INSURANCE_FIRST)
    turn.update_sitter(user, hinted=True)
    return True


def _require_hints(turn: Turn) -> None:
    if not turn.policy.is_casual:
        raise Refusal(NoMove.NO_HINTS_IN_TOURNAMENT)
    if not turn.books.settings.hints:
        raise Refusal(NoMove.HINTS_OFF)


def take_hint(turn: Turn, user: int) -> tuple[Rules, Spot]:
    """Returns the decision in front of the player, and marks that decision as hinted."""
    _require_hints(turn)
    deal, seat = seat_in_round(turn.state, user)
    if not legal_moves(deal.round, seat):
        raise Refusal(
            Illegal.AWAITING_INSURANCE if deal.round.phase is Phase.INSURANCE else Illegal.HAND_DONE
        )
    spot = spot_of(view(deal.round, seat), seat, turn.balance(deal.players[seat].account))
    if not covers(deal.round.rules, spot):
        raise Refusal(NoMove.NO_ADVICE)
    turn.update_sitter(user, hinted=True)
    return deal.round.rules, spot


def time_out(turn: Turn, *, shown: bool) -> None:
    """Once time is up, declines insurance or stands for everyone who is yet to act.

    After insurance times out, play gets its own full time. If the hand was not `shown` to the players, the
    timeout does not count against them.
    """
    deal, deadline = turn.state.live, turn.state.deadline()
    if deadline is None or turn.books.now < deadline:
        return
    if not (deal or shown):
        turn.policy.time_out_unseen(turn)
    elif deal:
        insuring = deal.round.phase is Phase.INSURANCE
        fallback, cause = (
            (Move.DECLINE, Cause.TIMER_DECLINED) if insuring else (Move.STAND, Cause.TIMER_STOOD)
        )
        for sitter in turn.state.sitters:
            if fallback in turn.state.moves_of(sitter.user):
                turn.tell(sitter, cause)
                turn.update_sitter(sitter.user, away=shown)
                _force(turn, sitter, fallback, Manner.TIMED_OUT if shown else Manner.FORCED)


def advance(turn: Turn) -> None:
    """Does what is now due: leavers' moves, freeing and holding seats, the deal, and the warning."""
    _stand_leavers(turn)
    now = turn.books.now
    if (handover_at := turn.policy.handover_at(turn.state)) is not None and now >= handover_at:
        turn.setup.heats.begin(turn)
    if (idle_at := turn.policy.idle_at(turn.state)) is not None and now >= idle_at:
        turn.unseat(lambda sitter: not sitter.bet, Cause.IDLE)
    if (deal_at := turn.state.deal_at()) is not None and now >= deal_at:
        _deal(turn)
        _stand_leavers(turn)
    guests.advance(turn)
    if languages := {sitter.language for sitter in turn.state.sitters}:
        shared = languages.pop() if len(languages) == 1 else ""
        if shared != turn.state.shared_language:
            turn.update(shared_language=shared)
    _fit_time_to_company(turn)
    warn_at = turn.state.warn_at()
    if (warned := warn_at is not None and now >= warn_at) != turn.state.timers.warned:
        turn.update_timers(warned=warned)


def _fit_time_to_company(turn: Turn) -> None:
    """Shortens a lone player's time when someone joins them, and gives it back when they are alone again."""
    state, seconds = turn.state, turn.policy.move_seconds(turn.state)
    sooner = min(state.timers.due, turn.books.now + seconds)
    due = state.timers.since + seconds if state.has_lone_player else sooner
    if state.live and due != state.timers.due:
        turn.update_timers(due=due)


def _stand_leavers(turn: Turn) -> None:
    """Plays out the hands of those who have left, or are absent."""
    leavers = [sitter for sitter in turn.state.sitters if sitter.standing]
    # Insurance first, since nobody can stand until everyone has answered.
    for move in (Move.DECLINE, Move.STAND):
        for sitter in leavers:
            if move in turn.state.moves_of(sitter.user):
                turn.tell(sitter, Cause.CLOSED if sitter.sent_off else Cause.LEFT_STOOD)
                _force(turn, sitter, move, Manner.FORCED if sitter.sent_off else Manner.LEFT)
        for sitter in turn.policy.absent(turn.state):
            _force(turn, sitter, move, Manner.TIMED_OUT)


def _force(turn: Turn, sitter: Sitter, move: Move, manner: Manner) -> None:
    """Makes this move for the player, on each of their hands."""
    while move in turn.state.moves_of(sitter.user):
        _make(turn, *seat_in_round(turn.state, sitter.user), move, manner)


def _make(
    turn: Turn, deal: Deal, seat: int, move: Move, manner: Manner, for_less: Cents | None = None
) -> None:
    before, player = deal.round, deal.players[seat]
    round = dealing.play(before, seat, move, turn.setup.shuffle, for_less)
    stake = round.steps[len(before.steps)].stake
    balance = turn.balance(player.account)
    if stake > balance:
        less = move is Move.DOUBLE and before.rules.double_for_less and balance >= CHIP
        reason = NoMove.DOUBLE_UNAFFORDABLE if less else NoMove.MOVE_UNAFFORDABLE
        if not turn.policy.is_casual:
            reason = NoMove.MOVE_ABOVE_STACK
        raise Refusal(reason, chips=stake, balance=balance)
    turn.stake(player.account, stake, deal.number)
    decision = Decision(seat, spot_of(view(before, seat), seat, balance), move, stake, manner)
    if manner is not Manner.OWN and player.user is not None:
        turn.update_sitter(player.user, hinted=False)
    after = replace(deal, round=round, decisions=(*deal.decisions, decision))
    _set_deal(turn, after, new_phase=round.phase is not before.phase)


def _deal(turn: Turn) -> None:
    if turn.state.notices:
        turn.update(notices=())
    turn.policy.close_bets(turn)
    state = turn.state
    if not state.sitters:
        return
    name, rules = turn.policy.rules(state)
    last = state.deal.round if state.deal else None
    if last and last.rules == rules and not (last.ran_dry or needs_shuffle(rules, last.shoe)):
        shoe, shuffled = last.shoe, False
    else:
        shoe, shuffled = new_shoe(rules, turn.setup.shuffle), True
    round = dealing.deal(rules, shoe, [sitter.bet for sitter in state.sitters], turn.setup.shuffle)
    players = tuple(Dealt(sitter.user, sitter.name, sitter.account, sitter.title) for sitter in state.sitters)
    turn.update(sitters=tuple(sitter._replace(bet=0) for sitter in state.sitters), voided=False)
    _set_deal(turn, Deal(next_round_number(turn.books), name, players, round, shuffled), new_phase=True)


def _set_deal(turn: Turn, deal: Deal, *, new_phase: bool) -> None:
    state, now = turn.state, turn.books.now
    if deal.round.phase is Phase.OVER:
        payouts = turn.policy.pay(turn, deal)
        turn.update(deal=replace(deal, payouts=payouts), timers=state.timers._replace(since=now, due=0))
        turn.unseat(lambda sitter: sitter.leaving)
        return
    due = now + turn.policy.move_seconds(state)
    if not new_phase and len(state.sitters) > 1:
        # Not the whole timer again, or one slow player could hold the others up for minutes.
        due = min(due, max(state.timers.due, now + WARNING_SECONDS))
    turn.update(deal=deal, timers=state.timers._replace(since=now, due=due))
