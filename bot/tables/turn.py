"""One change to a table, inside one transaction."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Concatenate, NamedTuple, ParamSpec, TypedDict, Unpack

from bot.blackjack.chips import Cents
from bot.blackjack.round import SEATS
from bot.blackjack.shoe import Shuffle
from bot.store import ledger, players, rule_sets
from bot.store.books import Books
from bot.store.formats.tables import StoredHeat
from bot.store.rule_sets import RuleSet
from bot.store.settings import Place, Terms
from bot.tables import snapshot
from bot.tables.model import TableHeat, TableModel
from bot.tables.policy import TablePolicy
from bot.tables.state import Cause, Deal, Guest, Notice, Payout, Posted, Sitter, Timers
from bot.tables.store import saved_tables

log = logging.getLogger(__name__)


_MAX_UNTOLD = 20
_P = ParamSpec("_P")


def _takes_optional_fields(
    _model: Callable[Concatenate[Place, int, Terms, RuleSet, _P], TableModel],
) -> Callable[[Callable[..., None]], Callable[Concatenate["Turn", _P], None]]:
    """Has mypy check a method's keyword arguments against those fields of the model that have defaults."""
    return lambda method: method


class _TimerChanges(TypedDict, total=False):
    since: float
    first_bet_at: float
    due: float
    warned: bool


class _SitterChanges(TypedDict, total=False):
    bet: Cents
    leaving: bool
    standing: bool
    hinted: bool
    sent_off: bool
    away: bool
    short: bool
    net: Cents
    told_daily: bool
    language: str


RoundListener = Callable[["Turn", Deal, tuple[Payout, ...]], tuple[Payout, ...]]
"""Is given an ordinary round in the transaction that pays it. It returns the payouts, and may add to them."""


class Heats(NamedTuple):
    """What tables need from the feature that holds heats at them."""

    follow: Callable[["Turn"], None]
    """Reserves or releases the table, by what is stored. It is safe to repeat."""
    begin: Callable[["Turn"], None]
    """Gives the table to the heat that it is reserved for."""
    load: Callable[[StoredHeat], TableHeat]


class TableSetup(NamedTuple):
    """What every table plays with."""

    shuffle: Shuffle
    round_listeners: Sequence[RoundListener]
    heats: Heats


@dataclass(slots=True)
class Turn:
    """One change to a table within one transaction: its next state, and the books that hold its chips."""

    books: Books
    state: TableModel
    setup: TableSetup
    by: int = 0
    """The member whose press or command this is, if it is anyone's."""
    contest_changed: int = 0
    """The id of a contest, such as a tournament, whose rows this turn has changed."""
    needs_new_message: bool = False
    """Whether a new game has begun, which is to be shown at the bottom of the channel."""

    @property
    def policy(self) -> TablePolicy:
        return self.state.policy

    @_takes_optional_fields(TableModel)
    def update(self, **changes: object) -> None:
        # Not `dataclasses.replace`, which is ten times slower.
        fields = vars(self.state) | changes
        if len(fields) > len(vars(self.state)):
            raise TypeError(f"A table has no field {changes.keys() - vars(self.state).keys()}")
        self.state = object.__new__(TableModel)
        vars(self.state).update(fields)

    def update_timers(self, **changes: Unpack[_TimerChanges]) -> None:
        self.update(timers=self.state.timers._replace(**changes))

    def update_sitter(self, user: int, **changes: Unpack[_SitterChanges]) -> None:
        self.update(sitters=tuple(s._replace(**changes) if s.user == user else s for s in self.state.sitters))

    def balance(self, account: int) -> Cents:
        return self.policy.balance(self, account)

    def stake(self, account: int, amount: Cents, number: int | None = None) -> None:
        self.policy.stake(self, account, amount, number)

    def give_back(self, account: int, amount: Cents) -> None:
        self.policy.give_back(self, account, amount)

    def unseat(self, goes: Callable[[Sitter], bool], cause: Cause | None = None) -> None:
        """Frees the seats that `goes` picks, and returns their undealt bets.

        The table shows `cause`, if given.
        """
        gone = [sitter for sitter in self.state.sitters if goes(sitter)]
        for sitter in gone:
            self.give_back(sitter.account, sitter.bet)
            if cause:
                self.tell(sitter, cause)
        if gone:
            self.update(sitters=tuple(sitter for sitter in self.state.sitters if sitter not in gone))

    def drop_guests(self, goes: Callable[[Guest], bool]) -> None:
        """Takes those whom `goes` picks off the waiting list, and out of the seats held for them."""
        if any(goes(guest) for guest in self.state.guests):
            self.update(guests=tuple(guest for guest in self.state.guests if not goes(guest)))

    def tell(self, sitter: Sitter, cause: Cause) -> None:
        """Has the table say what it did for a player. Of earlier notices about them, only a timeout stays."""
        state, is_timeout = self.state, cause in (Cause.TIMER_STOOD, Cause.TIMER_DECLINED)
        notice = Notice(*sitter[:3], cause, state.deal.number if is_timeout and state.deal else 0)
        kept = (each for each in state.notices if each.user != sitter.user or (each.round and not is_timeout))
        self.update(notices=(*kept, notice)[-2 * SEATS :])
        if is_timeout:
            others = (each for each in state.untold if each.user != sitter.user)
            self.update(untold=(*others, notice)[-_MAX_UNTOLD:])

    def take_untold(self, user: int) -> Notice | None:
        """Returns the timeout that this player has not been told of, if any, and marks it as told."""
        if notice := next((each for each in self.state.untold if each.user == user), None):
            self.update(untold=tuple(each for each in self.state.untold if each is not notice))
        return notice

    def note_language(self, user: int, language: str) -> None:
        """Notes a member's language, which the table speaks if all its players share it."""
        if (sitter := self.state.sitter(user)) and sitter.language != language:
            self.update_sitter(user, language=language)
        elif not self.state.sitters and self.state.guest(user):
            self.update(shared_language=language)

    def restart_timers(self) -> None:
        now = self.books.now
        self.update(timers=Timers(now, now, now + self.policy.move_seconds(self.state)))

    def follow_settings(self) -> None:
        """Applies the settings that an admin has changed.

        A live round keeps the rules that it was dealt with.
        """
        state = self.state
        terms = self.books.settings.terms(state.place)
        rule_set = _next_rule_set(self.books, state)
        if (terms, rule_set) != (state.terms, state.rule_set):
            chosen_by = state.chosen_by if rule_set.name != terms.rules else 0
            self.state = replace(state, terms=terms, rule_set=rule_set, chosen_by=chosen_by)
        # A new timer starts afresh, or a shorter one could already have run out.
        if state.live and terms.move_timer != state.terms.move_timer:
            self.restart_timers()
        if terms.bet_timer < state.terms.bet_timer:
            self.update_timers(first_bet_at=self.books.now)

    def load(self) -> None:
        """Replaces the blank state with the saved one, whose timers start afresh."""
        books, channel = self.books, self.state.place.channel
        saved = saved_tables.load(books, channel) or saved_tables.create(books, channel)
        self.state = replace(self.state, account=saved.account, posted=Posted(saved.message))
        held = ledger.stakes_held(books, saved.account)
        if saved.snapshot is None and not held:
            return
        state = snapshot.decode(saved.snapshot or b"", self.setup.heats.load)
        if state and (state.account, state.stakes()) == (saved.account, held):
            self.state = state
            if state.sitters:
                self.restart_timers()
            return
        log.error("The saved table of channel %d is unreadable: its stakes go back", channel)
        for account, amount in held.items():
            self.give_back(account, amount)
        self.update(voided=True)

    def save(self) -> None:
        state = self.state
        saved_tables.save(self.books, state.place.channel, state.posted.message, snapshot.encode(state))


def blank_state(books: Books, place: Place) -> TableModel:
    terms = books.settings.terms(place)
    return TableModel(place, 0, terms, rule_sets.require(books, terms.rules))


def saved_rule_set(books: Books, heats: Heats, place: Place, user: int) -> RuleSet:
    """Returns the rules of the channel's next round, supposing that `user` bet on it. It writes nothing."""
    saved = saved_tables.load(books, place.channel)
    state = snapshot.decode(saved.snapshot, heats.load) if saved and saved.snapshot else None
    player = players.find(books, user)
    if state and not state.policy.is_casual:
        return state.policy.rules(state)
    if state and (state.sitters or state.guests or (player and player.account == state.chosen_by)):
        return _next_rule_set(books, state)
    return blank_state(books, place).rule_set


def _next_rule_set(books: Books, state: TableModel) -> RuleSet:
    """Returns the rules of the next deal.

    A player's choice holds until an admin changes the default, deletes the chosen rule set, or stops players
    from choosing.
    """
    default = books.settings.terms(state.place).rules
    holds = default == state.terms.rules and books.settings.player_rules
    name = state.rule_set.name if holds else default
    return rule_sets.find(books, name) or rule_sets.require(books, default)
