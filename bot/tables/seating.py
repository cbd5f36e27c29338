"""Betting, and giving up a seat."""

from dataclasses import replace
from enum import auto

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import SEATS
from bot.deprecation import keep_released_names
from bot.store.admin import rule_sets
from bot.store.admin.settings import Terms
from bot.store.economy import holds, players
from bot.store.economy.amounts import Amount
from bot.store.economy.players import Member
from bot.store.privacy.erasure import NoErasure
from bot.tables.state import Dealt, Sitter, TableState
from bot.tables.turn import Turn


class NoBet(Reason):
    """Why a bet or a seat is refused."""

    CHANNEL_CLOSED = auto()
    NO_CHANNEL_LEFT = auto()
    OWN_HAND = auto()
    ALREADY_BET = auto()
    TABLE_FULL = auto()
    RULES_IN_USE = auto()
    BELOW_MINIMUM = auto()
    ABOVE_MAXIMUM = auto()
    BET_UNAFFORDABLE = auto()
    BROKE = auto()
    NOT_SEATED = auto()


def bet(turn: Turn, member: Member, amount: Amount | None, rules: str | None = None) -> None:
    """Seats the member and stakes a bet, in place of any undealt one.

    With no amount, it repeats their last.
    """
    books, state = turn.books, turn.state
    require_may_bet(turn, member)
    sitter = state.sitter(member.user)
    waiting = sitter.bet if sitter else 0
    player = players.enrol(books, member)
    last = sitter.last_bet if sitter else player.last_bet
    chips = _chips(state.terms, amount, last, player.balance + waiting)
    if rules is not None:
        _choose_rules(turn, member, rules, chips)
    elif waiting and amount is None:
        raise Refusal(NoBet.ALREADY_BET, chips=waiting)
    turn.give_back(player.account, waiting)
    turn.stake(player.account, chips)
    players.remember_bet(books, player, chips)
    seated = Sitter(member.user, player.account, member.name, chips, chips)
    turn.update(
        sitters=tuple(seated if s is sitter else s for s in state.sitters)
        if sitter
        else (*state.sitters, seated),
        first_bet_at=state.first_bet_at if any(s.bet for s in state.sitters) else books.now,
    )


def bet_and_repost(turn: Turn, member: Member, amount: Amount | None, rules: str | None) -> bool:
    """`/blackjack`: bets if the player can, and marks the table to be posted again. True if it bet."""
    sitter = turn.state.sitter(member.user)
    just_looking = sitter is not None and sitter.bet > 0 and amount is None and rules is None
    bets = not (just_looking or turn.state.playing(member.user))
    if bets:
        bet(turn, member, amount, rules)
    turn.update(moving=True)
    return bets


def require_may_bet(turn: Turn, member: Member) -> None:
    books, state = turn.books, turn.state
    if state.playing(member.user):
        raise Refusal(NoBet.OWN_HAND)
    if bar := holds.bar_on_betting(books, member.user):
        raise bar
    books.require_season()
    if books.settings.channels_deleted:
        raise Refusal(NoBet.NO_CHANNEL_LEFT)
    if not books.settings.allows(state.place):
        raise Refusal(NoBet.CHANNEL_CLOSED, channels=" ".join(map(str, books.settings.channels)))
    if len(state.sitters) >= SEATS and not state.sitter(member.user):
        raise Refusal(NoBet.TABLE_FULL, count=SEATS)


def repeat_bet(terms: Terms, last: Cents) -> Cents:
    return min(max(last, terms.min_bet), terms.max_bet)


def leave(turn: Turn, user: int) -> None:
    """Gives up the seat. In a live round, the player's hands stand first."""
    if not turn.state.sitter(user):
        raise Refusal(NoBet.NOT_SEATED)
    turn.update_sitter(user, standing=True)
    remove_player(turn, user)


def remove_player(turn: Turn, user: int) -> None:
    """Frees the seat and returns an undealt bet. A live hand is played out first."""
    if turn.state.playing(user):
        turn.update_sitter(user, leaving=True)
    else:
        turn.unseat(lambda sitter: sitter.user == user)


def close(turn: Turn) -> None:
    """Has everyone leave, and returns the table to its default rules."""
    for sitter in turn.state.sitters:
        leave(turn, sitter.user)
    restore_rules(turn)


def restore_rules(turn: Turn, channel: int | None = None) -> None:
    """Replaces a player's choice of rules with the default. With `channel`, only there and in its threads."""
    state = turn.state
    if (
        channel in (None, state.place.channel, state.place.parent)
        and state.rule_set.name != state.terms.rules
    ):
        turn.update(rule_set=rule_sets.require(turn.books, state.terms.rules))


def forget(turn: Turn, user: int) -> None:
    """Takes a player who has no stake here out of the seats and the last result."""
    accounts = {account for account, known in _people(turn.state) if known == user}
    if accounts & turn.state.stakes().keys():
        raise Refusal(NoErasure.STAKE_ON_TABLE)
    _anonymise(turn, accounts)


def apply_outside_changes(turn: Turn) -> None:
    """Follows changes made elsewhere: breaks, bans, limits, season ends and deletions. Safe to repeat."""
    books, place = turn.books, turn.state.place
    terms, is_open = books.settings.terms(place), books.settings.allows(place)
    turn.unseat(lambda s: s.bet > 0 and not (is_open and terms.min_bet <= s.bet <= terms.max_bet))
    for sitter in turn.state.sitters:
        if not sitter.leaving and (books.ending or holds.bar_on_betting(books, sitter.user)):
            remove_player(turn, sitter.user)
    named = [account for account, _ in _people(turn.state)]
    names = players.names(books, named)
    _anonymise(turn, {account for account, name in zip(named, names, strict=True) if name is None})


def _people(state: TableState) -> set[tuple[int, int]]:
    """The account and id of everyone whom the table names."""
    dealt = state.deal.players if state.deal else ()
    people: list[Sitter | Dealt] = [*state.sitters, *dealt]
    return {(person.account, person.user) for person in people if person.user is not None}


def _anonymise(turn: Turn, accounts: set[int]) -> None:
    turn.unseat(lambda sitter: sitter.account in accounts)
    if (deal := turn.state.deal) and any(player.account in accounts for player in deal.players):
        unnamed = tuple(Dealt(None, None, p.account) if p.account in accounts else p for p in deal.players)
        turn.update(deal=replace(deal, players=unnamed))


def _chips(terms: Terms, amount: Amount | None, last: Cents, balance: Cents) -> Cents:
    if balance < terms.min_bet:
        raise Refusal(NoBet.BROKE, balance=balance, limit=terms.min_bet)
    chips = amount.resolve(balance, terms.min_bet, terms.max_bet) if amount else repeat_bet(terms, last)
    most = min(balance // CHIP * CHIP, terms.max_bet)
    if chips < terms.min_bet:
        raise Refusal(NoBet.BELOW_MINIMUM, chips=chips, limit=terms.min_bet, offer=terms.min_bet)
    if chips > terms.max_bet:
        raise Refusal(NoBet.ABOVE_MAXIMUM, chips=chips, limit=terms.max_bet, offer=most)
    if chips > balance:
        raise Refusal(NoBet.BET_UNAFFORDABLE, chips=chips, balance=balance, offer=most)
    return chips


def _choose_rules(turn: Turn, member: Member, name: str, chips: Cents) -> None:
    state = turn.state
    chosen = rule_sets.require(turn.books, name)
    if chosen.name == state.rule_set.name:
        return
    if state.live or any(sitter.user != member.user for sitter in state.sitters):
        raise Refusal(NoBet.RULES_IN_USE, rules=state.rule_set.name, offer=chips)
    turn.update(rule_set=chosen)


keep_released_names(__name__)
