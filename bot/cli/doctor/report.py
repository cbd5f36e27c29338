"""Prints the result of each of the doctor's checks as one line."""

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
        """Wraps one check and prints its result.

        The check raises, or calls the yielded function with its finding.
        """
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
