"""One change to a table, inside one transaction."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypedDict, Unpack

from bot.blackjack.chips import Cents
from bot.blackjack.rules import Rules
from bot.blackjack.shoe import Shuffle
from bot.store.admin import rule_sets
from bot.store.admin.rule_sets import RuleSet
from bot.store.admin.settings import Place, Terms
from bot.store.db import saved_tables
from bot.store.db.books import Books
from bot.store.economy import ledger
from bot.store.economy.ledger import Kind
from bot.strategy.odds import Odds
from bot.tables import snapshot
from bot.tables.state import Deal, Sitter, TableState

log = logging.getLogger(__name__)


class _StateChanges(TypedDict, total=False):
    place: Place
    account: int
    terms: Terms
    rule_set: RuleSet
    locale: str
    sitters: tuple[Sitter, ...]
    deal: Deal | None
    since: float
    first_bet_at: float
    message: int | None
    moving: bool
    voided: bool


class _SitterChanges(TypedDict, total=False):
    bet: Cents
    leaving: bool
    standing: bool
    hinted: bool


@dataclass(slots=True)
class Turn:
    """One change to a table, inside one transaction: the table's next state, and the books to move its chips
    in.
    """

    books: Books
    state: TableState
    shuffle: Shuffle
    known_odds: Callable[[Rules], Odds | None]

    def update(self, **changes: Unpack[_StateChanges]) -> None:
        self.state = replace(self.state, **changes)

    def update_sitter(self, user: int, **changes: Unpack[_SitterChanges]) -> None:
        self.update(sitters=tuple(s._replace(**changes) if s.user == user else s for s in self.state.sitters))

    def stake(self, account: int, amount: Cents, number: int | None = None) -> None:
        ledger.transfer(self.books, Kind.STAKE, account, self.state.account, amount, account, number)

    def give_back(self, account: int, amount: Cents) -> None:
        ledger.transfer(self.books, Kind.RETURN, self.state.account, account, amount, account)

    def unseat(self, goes: Callable[[Sitter], bool]) -> None:
        """Frees the seats that `goes` picks, and returns their undealt bets."""
        gone = [sitter for sitter in self.state.sitters if goes(sitter)]
        for sitter in gone:
            self.give_back(sitter.account, sitter.bet)
        if gone:
            self.update(sitters=tuple(sitter for sitter in self.state.sitters if sitter not in gone))

    def follow_settings(self) -> None:
        """Takes up what an admin has changed. A live round keeps the rules that it was dealt with."""
        state = self.state
        terms = self.books.settings.terms(state.place)
        rule_set = _next_rule_set(self.books, state)
        if (terms, rule_set) != (state.terms, state.rule_set):
            self.update(terms=terms, rule_set=rule_set)
        # A shorter timer starts afresh, or it could already have run out.
        if state.live and terms.move_timer < state.terms.move_timer:
            self.update(since=self.books.now)
        if terms.bet_timer < state.terms.bet_timer:
            self.update(first_bet_at=self.books.now)

    def load(self) -> None:
        """Replaces the blank state with the saved one, whose timers start afresh."""
        books, channel = self.books, self.state.place.channel
        saved = saved_tables.load(books, channel) or saved_tables.create(books, channel)
        self.update(account=saved.account, message=saved.message)
        held = ledger.stakes_held(books, saved.account)
        if saved.snapshot is None and not held:
            return
        state = snapshot.decode(saved.snapshot or b"")
        if state and (state.account, state.stakes()) == (saved.account, held):
            self.state = replace(state, since=books.now, first_bet_at=books.now) if state.sitters else state
            return
        log.error("The saved table of channel %d is unreadable: its stakes go back", channel)
        for account, amount in held.items():
            self.give_back(account, amount)
        self.update(voided=True)

    def save(self) -> None:
        saved_tables.save(
            self.books, self.state.place.channel, self.state.message, snapshot.encode(self.state)
        )


def blank_state(books: Books, place: Place) -> TableState:
    terms = books.settings.terms(place)
    return TableState(place, 0, terms, rule_sets.require(books, terms.rules))


def saved_rule_set(books: Books, place: Place) -> RuleSet:
    """What the channel's next round would be played under. Only reads."""
    saved = saved_tables.load(books, place.channel)
    state = snapshot.decode(saved.snapshot) if saved and saved.snapshot else None
    return _next_rule_set(books, state or blank_state(books, place))


def _next_rule_set(books: Books, state: TableState) -> RuleSet:
    """The rules of the next deal.

    A player's choice holds until an admin changes the default, or deletes it.
    """
    default = books.settings.terms(state.place).rules
    name = state.rule_set.name if default == state.terms.rules else default
    return rule_sets.find(books, name) or rule_sets.require(books, default)
