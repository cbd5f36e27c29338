"""Betting, and taking a seat."""

from dataclasses import replace
from enum import auto
from fractions import Fraction

from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import SEATS
from bot.store import holds, players, rule_sets
from bot.store.books import Books
from bot.store.players import Member, Player
from bot.store.settings import Place, Terms
from bot.tables.model import TableModel
from bot.tables.seating import guests
from bot.tables.state import Sitter
from bot.tables.turn import Turn


class NoBet(Reason):
    """Why a bet or a seat is refused."""

    CHANNEL_CLOSED = auto()
    NO_CHANNEL_LEFT = auto()
    OWN_HAND = auto()
    ALREADY_BET = auto()
    TABLE_FULL = auto()
    TABLE_RESERVED = auto()
    RULES_IN_USE = auto()
    BELOW_MINIMUM = auto()
    ABOVE_MAXIMUM = auto()
    BET_UNAFFORDABLE = auto()
    BROKE = auto()
    NOT_SEATED = auto()
    WAITING_LIST_FULL = auto()
    PLAYER_RULES_OFF = auto()


def bet(
    turn: Turn, member: Member, amount: Amount | None, rules: str | None = None, *, shown: Cents = 0
) -> None:
    """Seats the member and stakes a bet in place of any undealt one. With no amount, it repeats their last.

    If the button that was pressed has an amount `shown` on it, that is staked instead, whoever presses it.
    """
    books = turn.books
    require_may_play(turn, member)
    if not _has_room(turn.state, member.user):
        raise Refusal(NoBet.TABLE_FULL, count=SEATS)
    _clear_heat(turn)
    player = players.enrol(books, member)
    if not (turn.state.sitters or turn.state.guests) and turn.state.chosen_by != player.account:
        restore_rules(turn)
    state = turn.state
    sitter = state.sitter(member.user)
    waiting = sitter.bet if sitter else 0
    last = shown or last_bet(state, member.user, player)
    chips = _chips(state.terms, amount, last, player.balance + waiting)
    if rules is not None:
        _choose_rules(turn, member, player.account, rules, chips)
    elif waiting and amount is None:
        raise Refusal(NoBet.ALREADY_BET, chips=waiting)
    turn.give_back(player.account, waiting)
    turn.stake(player.account, chips)
    players.remember_bet(books, player, chips)
    seated = Sitter(member.user, player.account, member.name, chips, chips, title=player.title)
    turn.drop_guests(lambda guest: guest.user == member.user)
    if not any(each.bet for each in state.sitters):
        turn.update_timers(first_bet_at=books.now)
    if sitter:
        seated = seated._replace(net=sitter.net, told_daily=sitter.told_daily, language=sitter.language)
        turn.update(sitters=tuple(seated if each is sitter else each for each in state.sitters))
    else:  # a notice about the seat or bet that they lost is no longer true
        notices = tuple(each for each in state.notices if each.user != member.user or each.round)
        turn.update(sitters=(*state.sitters, seated), notices=notices)


def scaled_bet(state: TableModel, user: int, player: Player, factor: Fraction) -> Amount:
    """The member's last bet times `factor`, in whole chips and within the limits."""
    last = state.terms.clamp(last_bet(state, user, player))
    return Amount(chips=state.terms.clamp(int(last * factor) // CHIP * CHIP))


def last_bet(state: TableModel, user: int, player: Player) -> Cents:
    """What the Bet button repeats: the member's last bet, or the one that they asked for while waiting."""
    sitter, guest = state.sitter(user), state.guest(user)
    return sitter.last_bet if sitter else guest.bet if guest else player.last_bet


def reserve(
    turn: Turn,
    member: Member,
    amount: Amount | None,
    *,
    wait: bool,
    rules: str | None = None,
    usual: str | None = None,
) -> bool:
    """Has a seat held for the member, and stakes nothing. With `wait`, they may join the waiting list.

    Without `wait`, it returns False if the table is full or is playing other `rules` than they asked for. If
    they asked for no rules, a new seat must be under the `usual` ones.
    """
    state = turn.state
    if not (turn.policy.is_open or wait):
        return False
    if turn.policy.is_open and state.sitter(member.user):
        return True
    require_may_play(turn, member)
    _clear_heat(turn)
    wanted = None if state.guest(member.user) else usual
    if rules:
        wanted = rule_sets.require(turn.books, rules).name
    other_game = state.in_use and wanted not in (None, state.rule_set.name)
    if not wait and (other_game or not _has_room(state, member.user)):
        return False
    if len(state.guests) >= guests.MAX_WAITING and not state.guest(member.user):
        raise Refusal(NoBet.WAITING_LIST_FULL, count=guests.MAX_WAITING)
    player = players.enrol(turn.books, member)
    chips = _chips(state.terms, amount, last_bet(state, member.user, player), player.balance)
    if not state.in_use:
        restore_rules(turn)
    if wanted and (other_game or not state.in_use):
        _choose_rules(turn, member, player.account, wanted, chips)
    guests.add(turn, member, player.account, chips)
    return True


def bet_and_repost(turn: Turn, member: Member, amount: Amount | None, rules: str | None) -> bool:
    """Bets for `/blackjack` if the player can, and marks the table to be reposted. Returns whether it bet."""
    sitter = turn.state.sitter(member.user)
    just_looking = sitter is not None and sitter.bet > 0 and amount is None and rules is None
    bets = not (just_looking or (sitter and not turn.policy.is_casual) or turn.state.playing(member.user))
    if bets:
        bet(turn, member, amount, rules)
    turn.update(posted=turn.state.posted._replace(moving=True))
    return bets


def restore_rules(turn: Turn, channel: int | None = None) -> None:
    """Replaces a player's choice of rules with the default.

    If `channel` is given, only a table in that channel or in one of its threads is changed.
    """
    state = turn.state
    applies = channel in (None, state.place.channel, state.place.parent)
    if applies and state.rule_set.name != state.terms.rules:
        turn.state = replace(state, rule_set=rule_sets.require(turn.books, state.terms.rules), chosen_by=0)


def require_may_play(turn: Turn, member: Member) -> None:
    if not turn.policy.is_open:
        raise Refusal(NoBet.TABLE_RESERVED)
    if turn.state.playing(member.user):
        raise Refusal(NoBet.OWN_HAND)
    require_may_bet_in(turn.books, member.user, turn.state.place)


def require_may_bet_in(books: Books, user: int, place: Place) -> None:
    if bar := holds.bar_on_betting(books, user):
        raise bar
    books.require_season()
    if books.settings.channels_deleted:
        raise Refusal(NoBet.NO_CHANNEL_LEFT)
    if not books.settings.allows(place):
        raise Refusal(NoBet.CHANNEL_CLOSED, channels=" ".join(map(str, books.settings.channels)))


def _clear_heat(turn: Turn) -> None:
    """Takes a finished heat off the table, for ordinary play."""
    if turn.state.heat:
        turn.update(heat=None, deal=None, notices=())


def _has_room(state: TableModel, user: int) -> bool:
    return state.has_seat(user) or state.free_seats() > 0


def _chips(terms: Terms, amount: Amount | None, last: Cents, balance: Cents) -> Cents:
    if balance < terms.min_bet:
        raise Refusal(NoBet.BROKE, balance=balance, limit=terms.min_bet)
    chips = amount.resolve(balance, terms.min_bet, terms.max_bet) if amount else terms.clamp(last)
    most = min(balance // CHIP * CHIP, terms.max_bet)
    if chips < terms.min_bet:
        raise Refusal(NoBet.BELOW_MINIMUM, chips=chips, limit=terms.min_bet, offer=terms.min_bet)
    if chips > terms.max_bet:
        raise Refusal(NoBet.ABOVE_MAXIMUM, chips=chips, limit=terms.max_bet, offer=most, least=terms.min_bet)
    if chips > balance:
        raise Refusal(NoBet.BET_UNAFFORDABLE, chips=chips, balance=balance, offer=most, least=terms.min_bet)
    return chips


def _choose_rules(turn: Turn, member: Member, account: int, name: str, chips: Cents) -> None:
    state = turn.state
    chosen = rule_sets.require(turn.books, name)
    if chosen.name == state.rule_set.name:
        return
    if not turn.books.settings.player_rules:
        raise Refusal(NoBet.PLAYER_RULES_OFF, rules=state.rule_set.name, offer=chips)
    others = {sitter.user for sitter in state.sitters} | {guest.user for guest in state.guests}
    if state.live or others - {member.user}:
        raise Refusal(NoBet.RULES_IN_USE, rules=state.rule_set.name, offer=chips)
    turn.state = replace(state, rule_set=chosen, chosen_by=0 if chosen.name == state.terms.rules else account)
