"""The rules of the game. Pure: no I/O, asyncio, clock or Discord."""
