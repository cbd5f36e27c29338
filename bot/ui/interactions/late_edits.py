"""Edits that follow an answer, such as one that adds a picture."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.ui.controls import Screen


class LateEdits:
    """Sees that a late edit never lands on top of a newer change to its message."""

    def __init__(self) -> None:
        self._awaited: dict[int, asyncio.Lock] = {}

    async def make(
        self, message: int, coming: Awaitable[Screen], edit: Callable[[Screen], Awaitable[object]]
    ) -> None:
        """Edits the message to show the screen that is coming, unless something else changes it first."""
        self._awaited[message] = editing = asyncio.Lock()
        try:
            screen = await coming
            async with editing:
                if self._awaited.get(message) is editing:
                    await edit(screen)
        finally:
            if self._awaited.get(message) is editing:
                del self._awaited[message]

    async def overtake(self, message: int) -> None:
        """Calls off the message's late edit or, if that is already on its way, waits for it to land."""
        if editing := self._awaited.pop(message, None):
            async with editing:
                pass
