"""The two outcomes that any request can have, whatever it asks for."""

from enum import auto

from bot.blackjack.refusal import Reason


class Unavailable(Reason):
    """Why the bot cannot do something now that it could do later."""

    STORAGE = auto()
    BUSY = auto()


class AlreadyDone(Exception):
    """This interaction was acted on before."""
