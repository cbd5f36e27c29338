"""Giving up a seat, by choice or because of a change made elsewhere, and being forgotten by a table."""

from dataclasses import replace

from bot.blackjack.refusal import Refusal
from bot.store import holds, players
from bot.store.personal import NoErasure
from bot.tables.model import TableModel
from bot.tables.seating.betting import NoBet, restore_rules
from bot.tables.state import Cause, Dealt, Guest, Notice, Sitter
from bot.tables.turn import Turn


def leave(turn: Turn, user: int) -> None:
    """Gives up a seat, or a place on the waiting list. In a live round, the player's hands stand first."""
    if turn.state.guest(user):
        turn.drop_guests(lambda guest: guest.user == user)
        return
    if not turn.state.sitter(user):
        raise Refusal(NoBet.NOT_SEATED)
    turn.update_sitter(user, standing=True)
    remove_player(turn, user, Cause.LEFT)


def remove_player(turn: Turn, user: int, cause: Cause | None = None) -> None:
    """Frees a player's seat and returns their undealt bet. A live hand is played out first.

    `cause` is the reason that the table gives for returning the bet.
    """
    if turn.state.playing(user):
        turn.update_sitter(user, leaving=True)
    elif sitter := turn.state.sitter(user):
        turn.policy.free_seat(turn, sitter, cause)


def close(turn: Turn) -> None:
    """Has everyone leave, and returns the table to its default rules. A tournament's heat goes on."""
    if not turn.policy.is_casual:
        return
    for sitter in turn.state.sitters:
        turn.update_sitter(sitter.user, standing=True, sent_off=sitter.sent_off or not sitter.standing)
        remove_player(turn, sitter.user)
        turn.tell(sitter, Cause.CLOSED)
    turn.drop_guests(lambda _: True)
    restore_rules(turn)


def forget(turn: Turn, user: int) -> None:
    """Takes a player who has no stake here out of the seats and the last result."""
    accounts = {account for account, known in _people(turn.state) if known == user}
    if turn.state.sitter(user) and not turn.policy.is_casual:
        raise Refusal(NoErasure.IN_TOURNAMENT)
    if accounts & turn.state.stakes().keys():
        raise Refusal(NoErasure.STAKE_ON_TABLE)
    _anonymise(turn, accounts)


def apply_outside_changes(turn: Turn) -> None:
    """Applies changes made elsewhere: breaks, bans, limits, season ends and deletions.

    It is safe to repeat.
    """
    books = turn.books
    turn.setup.heats.follow(turn)
    is_open = turn.policy.is_open and books.settings.allows(turn.state.place) and not books.ending
    turn.drop_guests(lambda guest: not is_open or bool(holds.bar_on_betting(books, guest.user)))
    for sitter in turn.state.sitters:
        if not sitter.leaving and (cause := turn.policy.cause_to_leave(turn, sitter)):
            remove_player(turn, sitter.user, cause)
    named = [account for account, _ in _people(turn.state)]
    names = players.names(books, named)
    _anonymise(turn, {account for account, name in zip(named, names, strict=True) if name is None})


def _people(state: TableModel) -> set[tuple[int, int]]:
    """The account and id of everyone whom the table names."""
    dealt = (*(state.deal.players if state.deal else ()), *(state.heat.players if state.heat else ()))
    people: list[Sitter | Dealt | Guest | Notice] = [
        *state.sitters,
        *dealt,
        *state.guests,
        *state.notices,
        *state.untold,
    ]
    return {(person.account, person.user) for person in people if person.user is not None}


def _anonymise(turn: Turn, accounts: set[int]) -> None:
    turn.unseat(lambda sitter: sitter.account in accounts)
    turn.drop_guests(lambda guest: guest.account in accounts)
    if any(notice.account in accounts for notice in turn.state.notices):
        turn.update(notices=tuple(each for each in turn.state.notices if each.account not in accounts))
    if any(notice.account in accounts for notice in turn.state.untold):
        turn.update(untold=tuple(each for each in turn.state.untold if each.account not in accounts))
    if (deal := turn.state.deal) and any(player.account in accounts for player in deal.players):
        turn.update(deal=replace(deal, players=_unnamed(deal.players, accounts)))
    if (last := turn.state.heat) and any(player.account in accounts for player in last.players):
        turn.update(heat=last.with_players(_unnamed(last.players, accounts)))


def _unnamed(dealt: tuple[Dealt, ...], accounts: set[int]) -> tuple[Dealt, ...]:
    return tuple(Dealt(None, None, each.account) if each.account in accounts else each for each in dealt)
