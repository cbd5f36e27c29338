"""How large a run is, and where its files go."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from bench import population

CLICK_EVERY = 4


@dataclass(frozen=True)
class Plan:
    folder: Path
    scale: float = 1
    profile: Path | None = None
    rest: float = 0
    """Seconds from the last heavy job to the reading of memory at rest."""
    peak: float = 1000
    """The most clicks a second that the bot accepts on this machine."""

    def scaled(self, full, least=1):
        return max(round(full * self.scale), least)

    @property
    def tables(self):
        return self.scaled(1000, least=8)

    @property
    def rate(self):
        """The usual load, in clicks a second: a quarter of the peak, or what a small run's tables allow."""
        return min(self.peak / 4, self.tables / 0.7)

    @property
    def accounts(self):
        return population.rounded(self.scaled(1_000_000, least=200))

    def slices(self, count, seconds):
        """The clicks in each slice. A smaller run has fewer slices, and only then shorter ones."""
        kept = self.scaled(count, least=2)
        return [max(round(self.rate * seconds * min(count * self.scale / kept, 1)), 4)] * kept

    def database(self, accounts):
        """Built once in a run. Only read it."""
        path = self.folder / f"{accounts}-accounts.db"
        if not path.exists():
            population.build(path, accounts)
        return path

    def home(self, name, accounts=0):
        """A folder for one process, with its own copy of a database."""
        home = self.folder / name
        home.mkdir()
        if accounts:
            with Path(shutil.copyfile(self.database(accounts), home / "upcard.db")).open("rb") as copy:
                os.fsync(copy)  # or the first commit would pay for the copy
        return home
