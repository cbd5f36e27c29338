"""A player's bets and moves in a duel. Each names the point at which its button was shown."""

from bot.blackjack import dealing
from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move, Phase, Round
from bot.blackjack.shoe import Shuffle
from bot.duels.refusals import NoDuel
from bot.duels.store import ending, hands, rows
from bot.duels.store.rows import Duel, Duellist
from bot.store.books import Books
from bot.tables.playing import NoMove
from bot.tournaments.rules.heat import MIN_BET
from bot.tournaments.secret_bets import bet_within


def bet(books: Books, user: int, id_: int, played: int, amount: Amount | None, shuffle: Shuffle) -> None:
    """Deals the next hand, unless the press is out of date. With no amount, it repeats the last bet."""
    duel, own, last = _own(books, user, id_)
    if own.played == played and not own.run.is_finished and not (last and last.phase is not Phase.OVER):
        chips = bet_within(own.stack, amount, last.seats[0].bet if last else MIN_BET)
        _keep(
            books,
            duel,
            own,
            dealing.deal(duel.rule_set.rules, hands.shoe(books, duel, played), [chips], shuffle),
        )


def move(
    books: Books,
    user: int,
    id_: int,
    at: tuple[int, int],
    move: Move,
    shuffle: Shuffle,
    less: Amount | None = None,
) -> None:
    """Makes a move, if `at` gives the hands that are over and the steps of the live one."""
    duel, own, last = _own(books, user, id_)
    if not last or last.phase is Phase.OVER or at != (own.played, len(last.steps)):
        return
    seat = last.seats[0]
    spare: Cents = own.stack - seat.staked
    for_less = less and max(less.resolve(seat.bet, CHIP, min(spare // CHIP * CHIP, seat.bet)), CHIP)
    round = dealing.play(last, 0, move, shuffle, for_less)
    if (stake := round.steps[len(last.steps)].stake) > spare:
        raise Refusal(NoMove.MOVE_ABOVE_STACK, chips=stake, balance=spare)
    _keep(books, duel, own, round)


def _own(books: Books, user: int, id_: int) -> tuple[Duel, Duellist, Round | None]:
    duel = ending.require_open(books, id_)
    if not (own := rows.duellist(books, id_, user)):
        raise Refusal(NoDuel.DUEL_NOT_YOURS)
    return duel, own, hands.latest(books, duel, own.account)


def _keep(books: Books, duel: Duel, own: Duellist, round: Round) -> None:
    if result := hands.save(books, duel, own.account, own.played, round):
        sql = "UPDATE duellists SET stack = stack + ?, played = played + 1 WHERE account = ? AND duel = ?"
        books.db.execute(sql, (result.net, own.account, duel.id))
        ending.settle(books, duel)
