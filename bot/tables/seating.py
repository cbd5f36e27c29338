"""Betting, and giving up a seat."""

from dataclasses import replace
from enum import auto
from fractions import Fraction

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import SEATS
from bot.deprecation import keep_released_names
from bot.store.admin import rule_sets
from bot.store.admin.settings import Terms
from bot.store.economy import holds, players
from bot.store.economy.amounts import Amount
from bot.store.economy.players import Member, Player
from bot.store.privacy.erasure import NoErasure
from bot.tables import guests, heats
from bot.tables.state import Cause, Dealt, Guest, Notice, Sitter, TableState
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
    WAITING_LIST_FULL = auto()
    PLAYER_RULES_OFF = auto()


def bet(turn: Turn, member: Member, amount: Amount | None, rules: str | None = None) -> None:
    """Seats the member and stakes a bet, in place of any undealt one. With no amount, repeats their last."""
    books = turn.books
    require_may_bet(turn, member)
    _clear_heat(turn)
    player = players.enrol(books, member)
    if not turn.state.sitters and turn.state.chosen_by != player.account:
        restore_rules(turn)
    state = turn.state
    sitter = state.sitter(member.user)
    waiting = sitter.bet if sitter else 0
    chips = _chips(state.terms, amount, last_bet(state, member.user, player), player.balance + waiting)
    if rules is not None:
        _choose_rules(turn, member, player.account, rules, chips)
    elif waiting and amount is None:
        raise Refusal(NoBet.ALREADY_BET, chips=waiting)
    turn.give_back(player.account, waiting)
    turn.stake(player.account, chips)
    players.remember_bet(books, player, chips)
    seated = Sitter(member.user, player.account, member.name, chips, chips, title=player.title)
    if sitter:
        seated = seated._replace(net=sitter.net, told_daily=sitter.told_daily, language=sitter.language)
    turn.drop_guests(lambda guest: guest.user == member.user)
    turn.update(
        sitters=tuple(seated if s is sitter else s for s in state.sitters)
        if sitter
        else (*state.sitters, seated),
        first_bet_at=state.first_bet_at if any(s.bet for s in state.sitters) else books.now,
        # One about their last hand stays, but one about their seat or bet is no longer true.
        notices=state.notices
        if sitter
        else tuple(each for each in state.notices if each.user != member.user),
    )


def scaled_bet(state: TableState, user: int, player: Player, factor: Fraction) -> Amount:
    """The member's last bet times `factor`, in whole chips and within the limits."""
    last = state.terms.clamp(last_bet(state, user, player))
    return Amount(chips=state.terms.clamp(int(last * factor) // CHIP * CHIP))


def last_bet(state: TableState, user: int, player: Player) -> Cents:
    """What the Bet button repeats: the member's last bet, or the one that they asked for while waiting."""
    sitter, guest = state.sitter(user), state.guest(user)
    return sitter.last_bet if sitter else guest.bet if guest else player.last_bet


def reserve(turn: Turn, member: Member, amount: Amount | None, *, wait: bool) -> bool:
    """Has a seat held for the member, staking nothing. With `wait`, they may join the waiting list.

    False if the table is full and they do not wait.
    """
    state = turn.state
    if state.reserved_for and not wait:
        return False
    if state.sitter(member.user) and not state.reserved_for:
        return True
    require_may_play(turn, member)
    _clear_heat(turn)
    if not (wait or _has_seat(state, member.user)):
        return False
    if len(state.guests) >= guests.MAX_WAITING and not state.guest(member.user):
        raise Refusal(NoBet.WAITING_LIST_FULL, count=guests.MAX_WAITING)
    player = players.enrol(turn.books, member)
    if not state.sitters:
        restore_rules(turn)
    guests.add(
        turn,
        member,
        player.account,
        _chips(state.terms, amount, last_bet(state, member.user, player), player.balance),
    )
    return True


def bet_and_repost(turn: Turn, member: Member, amount: Amount | None, rules: str | None) -> bool:
    """`/blackjack`: bets if the player can, and marks the table to be posted again. True if it bet."""
    sitter = turn.state.sitter(member.user)
    just_looking = sitter is not None and sitter.bet > 0 and amount is None and rules is None
    in_heat = sitter is not None and turn.state.heat is not None
    bets = not (just_looking or in_heat or turn.state.playing(member.user))
    if bets:
        bet(turn, member, amount, rules)
    turn.update(moving=True)
    return bets


def require_may_bet(turn: Turn, member: Member) -> None:
    require_may_play(turn, member)
    if not _has_seat(turn.state, member.user):
        raise Refusal(NoBet.TABLE_FULL, count=SEATS)


def repeat_bet(terms: Terms, last: Cents) -> Cents:
    return terms.clamp(last)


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
    """Frees the seat and returns an undealt bet, for that cause. A live hand is played out first."""
    if turn.state.playing(user):
        turn.update_sitter(user, leaving=True)
    elif turn.state.heat and (sitter := turn.state.sitter(user)):
        heats.put_out(turn, sitter)
    elif sitter := turn.state.sitter(user):
        turn.unseat(lambda each: each.user == user, cause if sitter.bet else None)


def close(turn: Turn) -> None:
    """Has everyone leave, and returns the table to its default rules. A tournament's heat goes on."""
    if turn.state.running_heat:
        return
    for sitter in turn.state.sitters:
        turn.update_sitter(sitter.user, standing=True, sent_off=sitter.sent_off or not sitter.standing)
        remove_player(turn, sitter.user)
        turn.tell(sitter, Cause.CLOSED)
    turn.drop_guests(lambda _: True)
    restore_rules(turn)


def restore_rules(turn: Turn, channel: int | None = None) -> None:
    """Replaces a player's choice of rules with the default. With `channel`, only there and in its threads."""
    state = turn.state
    if (
        channel in (None, state.place.channel, state.place.parent)
        and state.rule_set.name != state.terms.rules
    ):
        turn.update(rule_set=rule_sets.require(turn.books, state.terms.rules), chosen_by=0)


def forget(turn: Turn, user: int) -> None:
    """Takes a player who has no stake here out of the seats and the last result."""
    accounts = {account for account, known in _people(turn.state) if known == user}
    if turn.state.heat and turn.state.sitter(user):
        raise Refusal(NoErasure.IN_TOURNAMENT)
    if accounts & turn.state.stakes().keys():
        raise Refusal(NoErasure.STAKE_ON_TABLE)
    _anonymise(turn, accounts)


def apply_outside_changes(turn: Turn) -> None:
    """Follows changes made elsewhere: breaks, bans, limits, season ends and deletions. Safe to repeat."""
    books, place = turn.books, turn.state.place
    terms, is_open = books.settings.terms(place), books.settings.allows(place)
    heats.follow(turn)
    heats.follow_bans(turn)
    if not turn.state.heat:
        turn.unseat(lambda sitter: sitter.bet > 0 and not is_open, Cause.CHANNEL)
        turn.unseat(lambda sitter: sitter.bet not in (0, terms.clamp(sitter.bet)), Cause.LIMITS)
        if turn.state.reserved_for:
            turn.drop_guests(lambda _: True)
            for sitter in turn.state.sitters:
                remove_player(turn, sitter.user, Cause.TOURNAMENT)
    turn.drop_guests(
        lambda guest: books.ending or not is_open or bool(holds.bar_on_betting(books, guest.user))
    )
    for sitter in turn.state.sitters:
        barred = holds.bar_on_betting(books, sitter.user) or heats.is_banned(turn.state, sitter)
        if not sitter.leaving and (barred or (books.ending and not turn.state.heat)):
            remove_player(turn, sitter.user, Cause.SEASON if books.ending else Cause.BARRED)
    named = [account for account, _ in _people(turn.state)]
    names = players.names(books, named)
    _anonymise(turn, {account for account, name in zip(named, names, strict=True) if name is None})


def require_may_play(turn: Turn, member: Member) -> None:
    books, state = turn.books, turn.state
    if state.reserved_for:
        raise Refusal(heats.NotInHeat.TABLE_RESERVED)
    if state.playing(member.user):
        raise Refusal(NoBet.OWN_HAND)
    if bar := holds.bar_on_betting(books, member.user):
        raise bar
    books.require_season()
    if books.settings.channels_deleted:
        raise Refusal(NoBet.NO_CHANNEL_LEFT)
    if not books.settings.allows(state.place):
        raise Refusal(NoBet.CHANNEL_CLOSED, channels=" ".join(map(str, books.settings.channels)))


def _clear_heat(turn: Turn) -> None:
    """Takes a finished heat off the table, for ordinary play."""
    if turn.state.heat:
        turn.update(heat=None, deal=None, notices=())


def _has_seat(state: TableState, user: int) -> bool:
    guest = state.guest(user)
    return bool(state.sitter(user) or (guest and guest.held)) or state.free_seats() > 0


def _people(state: TableState) -> set[tuple[int, int]]:
    """The account and id of everyone whom the table names."""
    dealt = (*(state.deal.players if state.deal else ()), *(state.heat.players if state.heat else ()))
    people: list[Sitter | Dealt | Guest | Notice] = [*state.sitters, *dealt, *state.guests, *state.notices]
    return {(person.account, person.user) for person in people if person.user is not None}


def _anonymise(turn: Turn, accounts: set[int]) -> None:
    turn.unseat(lambda sitter: sitter.account in accounts)
    turn.drop_guests(lambda guest: guest.account in accounts)
    if any(notice.account in accounts for notice in turn.state.notices):
        turn.update(notices=tuple(each for each in turn.state.notices if each.account not in accounts))
    if (deal := turn.state.deal) and any(player.account in accounts for player in deal.players):
        turn.update(deal=replace(deal, players=_unnamed(deal.players, accounts)))
    if (heat := turn.state.heat) and any(player.account in accounts for player in heat.players):
        turn.update(heat=heat._replace(players=_unnamed(heat.players, accounts)))


def _unnamed(dealt: tuple[Dealt, ...], accounts: set[int]) -> tuple[Dealt, ...]:
    return tuple(Dealt(None, None, each.account) if each.account in accounts else each for each in dealt)


def _chips(terms: Terms, amount: Amount | None, last: Cents, balance: Cents) -> Cents:
    if balance < terms.min_bet:
        raise Refusal(NoBet.BROKE, balance=balance, limit=terms.min_bet)
    chips = amount.resolve(balance, terms.min_bet, terms.max_bet) if amount else repeat_bet(terms, last)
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
    if state.live or any(sitter.user != member.user for sitter in state.sitters):
        raise Refusal(NoBet.RULES_IN_USE, rules=state.rule_set.name, offer=chips)
    turn.update(rule_set=chosen, chosen_by=0 if chosen.name == state.terms.rules else account)


keep_released_names(__name__)
