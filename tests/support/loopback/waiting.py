"""Waiting for another process to do something."""

import asyncio
import inspect
import time


async def until(predicate, within=10):
    """Return the predicate's first true value, or raise TimeoutError. It may be async."""
    deadline = time.monotonic() + within
    while True:
        value = predicate()
        if inspect.iscoroutine(value):
            value = await value
        if value:
            return value
        if time.monotonic() > deadline:
            raise TimeoutError(f"still false after {within} s: {predicate}")
        await asyncio.sleep(0.005)
