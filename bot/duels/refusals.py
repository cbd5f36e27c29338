"""The reasons for which a duel refuses something."""

from enum import auto

from bot.blackjack.refusal import Reason


class NoDuel(Reason):
    """Why a request about a duel is refused."""

    DUEL_WITH_SELF = auto()
    DUEL_UNAVAILABLE = auto()
    DUEL_EXISTS = auto()
    DUEL_TOO_MANY = auto()
    DUEL_TOO_SOON = auto()
    DUEL_RULES_OFF = auto()
    DUEL_OVER = auto()
    DUEL_TAKEN = auto()
    DUEL_NOT_YOURS = auto()
    DUEL_BEGUN = auto()
    DUEL_GIFTS_OFF = auto()
    DUEL_TOO_NEW = auto()
    DUEL_UNAFFORDABLE = auto()
    DUEL_ABOVE_CAP = auto()
    DUEL_NEAR_RESET = auto()
    DUEL_RIVAL_GONE = auto()
    DUEL_NOT_SETTLED = auto()
