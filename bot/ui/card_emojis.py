"""Shows cards as application emojis, or as text until the emojis are uploaded."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from importlib.resources import files

import discord

from bot.blackjack.cards import DECK, Card
from bot.runtime.clock import Clock, TryAgain
from bot.ui.discord_api.faults import FAULTS, INVALID_FORM, code, describe, is_transient

log = logging.getLogger(__name__)

Draw = Callable[[Iterable[Card | None]], str]

_CLASHES = 5
_RANKS_IN_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
# Text cards go in code spans, or Discord would turn a suit into an emoji that vanishes on the dark theme.
_TEXT = {None: "`??`"} | {card: f"`{card[0].replace('T', '10')}{_SUITS[card[1]]}`" for card in DECK}
_RANK_NAMES = dict(zip("23456789TJQKA", _RANKS_IN_WORDS.split(), strict=True))
_SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
NAMES: dict[Card | None, str] = {None: "face_down_card"}
"""Each emoji's name, which a screen reader speaks. The bot deletes no emoji, as old messages may show it."""
NAMES |= {card: f"{_RANK_NAMES[card[0]]}_of_{_SUIT_NAMES[card[1]]}" for card in DECK}


def as_text(cards: Iterable[Card | None]) -> str:
    return " ".join(_TEXT[card] for card in cards)


def image(name: str) -> bytes:
    return (files("data") / "cards" / f"{name}.png").read_bytes()


class CardEmojis:
    """The application's emoji for each card. A card shows as text until its emoji is uploaded."""

    def __init__(self) -> None:
        self._shown = dict(_TEXT)
        self._clashes = 0
        self._uploading: asyncio.Task[object] | None = None

    def draw(self, cards: Iterable[Card | None]) -> str:
        return " ".join(self._shown[card] for card in cards)

    async def upload(self, client: discord.Client, clock: Clock) -> None:
        """Uploads the missing emojis one at a time, so that discord.py can keep to their rate limit."""
        self._uploading = asyncio.current_task()
        try:
            emojis = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            self._shown |= {card: str(emojis[name]) for card, name in NAMES.items() if name in emojis}
            for card, name in NAMES.items():
                if name not in emojis and not clock.stopped:
                    self._shown[card] = str(
                        await client.create_application_emoji(name=name, image=image(name))
                    )
        except FAULTS as fault:
            log.warning("Could not upload the card emojis, so some cards show as text: %s", describe(fault))
            # If Discord took an upload but answered with an error, the next try finds the name taken.
            self._clashes += code(fault) == INVALID_FORM
            if is_transient(fault) or (code(fault) == INVALID_FORM and self._clashes <= _CLASHES):
                raise TryAgain from None

    def stop(self) -> None:
        """Cancels the upload, which may be waiting out a rate limit. The next start does the rest."""
        if self._uploading:
            self._uploading.cancel()
