"""The exception with which any layer turns a request down."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Self, TypedDict, Unpack

from bot.blackjack.chips import Cents


class Reason(StrEnum):
    """A cause of refusal. Its value names the message that explains it."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")


class RefusalFacts(TypedDict, total=False):
    """The variables that a refusal's message may have. A fact's name also says how it is shown."""

    chips: Cents
    balance: Cents
    limit: Cents
    offer: Cents
    """A bet that would be accepted, which the refusal offers on a button."""
    least: Cents
    """The table's minimum bet, which is offered before the bet in `offer`."""
    wanted: str
    """The rule set that the offered bet is for."""
    when: float
    count: int
    most: int
    role: int
    text: str
    """What the user typed."""
    zone: str
    """The name of the time zone in which a typed time was read."""
    allowed: str
    detail: str
    permission: str
    key: str
    totals: str
    channels: str
    rules: str
    rule_sets: str
    """The names of the rule sets to choose from, one on each line."""
    link: str


class Refusal(Exception):
    """A request that was turned down, and changed nothing. `facts` fill in the reason's message."""

    def __init__(self, reason: Reason, **facts: Unpack[RefusalFacts]) -> None:
        super().__init__(reason.value, facts)
        self.reason = reason
        self.facts = facts

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        return partial(type(self), self.reason, **self.facts), ()
