"""The doctor's lines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from bot.cli.failure import Failure
from bot.store.db.files import UnusableDatabase


class Advice(Exception):
    """Something worth knowing or changing, which does not stop the bot from working."""


class Report:
    """Prints a line for each check, and remembers whether any failed."""

    def __init__(self) -> None:
        self.failed = False

    @contextmanager
    def check(self, name: str) -> Iterator[Callable[[str], None]]:
        """Runs one check, which either raises or passes its finding to the function that this gives."""
        try:
            yield lambda words: _print("ok", "green", name, words)
        except Advice as advice:
            _print("note", "yellow", name, str(advice))
        except (Failure, UnusableDatabase, OSError) as error:
            self.failed = True
            cause = f"{error}. Run this as the bot's user." if isinstance(error, OSError) else str(error)
            _print("FAIL", "red", name, cause)


def _print(mark: str, colour: str, name: str, words: str) -> None:
    typer.echo(f"{typer.style(mark.ljust(4), fg=colour)}  {name}: {' '.join(words.splitlines())}")
