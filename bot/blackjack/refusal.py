"""How any layer says no."""

from enum import StrEnum


class Reason(StrEnum):
    """A cause of refusal. Its value names the message that explains it."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")


class Refusal(Exception):
    """The request changed nothing. `facts` fill in the reason's message."""

    def __init__(self, reason: Reason, **facts: str | float) -> None:
        super().__init__(reason.value, facts)
        self.reason = reason
        self.facts = facts
