"""A table as it is stored. `bot/tables/snapshot.py` converts it from and to a `TableModel`."""

from dataclasses import dataclass
from typing import Any, Literal

from bot.store.formats.rounds import Stored, StoredDecision, StoredResult, StoredSeat, StoredStep


@dataclass(slots=True, kw_only=True)
class StoredRuleSet(Stored):
    """A stored `RuleSet`. Every rule key is written out."""

    name: str
    rules: dict[str, Any]


@dataclass(slots=True, kw_only=True)
class StoredTerms(Stored):
    """Stored `Terms`."""

    rules: str
    min_bet: int
    max_bet: int
    bet_timer: int
    move_timer: int
    hints: bool
    language: str | None = None


@dataclass(slots=True, kw_only=True)
class StoredSitter(Stored):
    """A stored `Sitter`."""

    user: int
    account: int
    name: str
    last_bet: int
    bet: int = 0
    leaving: bool = False
    standing: bool = False
    hinted: bool = False
    sent_off: bool = False
    away: bool = False
    short: bool = False
    net: int = 0
    told_daily: bool = False
    language: str = ""
    title: str = ""


@dataclass(slots=True, kw_only=True)
class StoredGuest(Stored):
    """A stored `Guest`."""

    user: int
    account: int
    name: str
    bet: int
    until: float
    held: bool = False


@dataclass(slots=True, kw_only=True)
class StoredNotice(Stored):
    """A stored `Notice`."""

    user: int
    account: int
    name: str
    cause: str
    round: int = 0


@dataclass(slots=True, kw_only=True)
class StoredPlayer(Stored):
    """A stored `Dealt`."""

    user: int | None
    name: str | None
    account: int
    title: str = ""


@dataclass(slots=True, kw_only=True)
class StoredPayout(Stored):
    """A stored `Payout`."""

    result: StoredResult
    balance: int
    total: int | None = None
    streak: int = 0
    best: bool = False
    daily_due: bool = False
    badge: str = ""
    goals: int = 0


@dataclass(slots=True, kw_only=True)
class StoredDeal(Stored):
    """A stored `Deal`, with the fields of its `Round`."""

    number: int
    rule_set: StoredRuleSet
    players: list[StoredPlayer]
    shoe: str
    dealer: str
    seats: list[StoredSeat]
    phase: str
    steps: list[StoredStep]
    ran_dry: bool = False
    shuffled: bool = False
    decisions: list[StoredDecision]
    payouts: list[StoredPayout]


@dataclass(slots=True, kw_only=True)
class StoredContender(Stored):
    """A stored `Contender`."""

    account: int
    stack: int
    before: int
    played: bool = False
    missed: int = 0
    heard_at: float = 0
    out: str | None = None
    out_in: int = 0
    tied_on: tuple[int, ...] = ()
    qualified: bool = False
    banned: bool = False


@dataclass(slots=True, kw_only=True)
class StoredHeat(Stored):
    """A stored `TableHeat`, with the fields of its `Heat`."""

    id: int
    tournament: int
    stage: int
    number: int
    rule_set: StoredRuleSet
    players: list[StoredPlayer]
    cancelled: bool = False
    contenders: list[StoredContender]
    hands: int
    seats: int
    final: bool
    played: int = 0
    play_off_from: int | None = None
    next_up: tuple[int, ...] = ()


@dataclass(slots=True, kw_only=True)
class StoredTable(Stored):
    """A stored `TableModel`."""

    guild: int
    channel: int
    parent: int | None = None
    account: int
    terms: StoredTerms
    rule_set: StoredRuleSet
    locale: str = ""
    sitters: list[StoredSitter]
    deal: StoredDeal | None = None
    since: float = 0
    first_bet_at: float = 0
    message: int | None = None
    moving: bool = False
    voided: bool = False
    due: float = 0
    warned: bool = False
    guests: tuple[StoredGuest, ...] = ()
    notices: tuple[StoredNotice, ...] = ()
    untold: tuple[StoredNotice, ...] = ()
    chosen_by: int = 0
    shared_language: str = ""
    reserved_for: int = 0
    heat: StoredHeat | None = None


@dataclass(slots=True, kw_only=True)
class StoredSnapshot(Stored):
    """The `snapshot` column of `tables`."""

    version: Literal[2]
    table: StoredTable
