"""Starts Upcard from this folder, for hosts that run one Python file. Its database stays in `database/`."""

import os
import sys
from pathlib import Path


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (a panel may offer any Python)
        sys.exit(
            f"Upcard needs Python 3.11 or later, and this is {sys.version.split()[0]}. Choose a newer one."
        )
    try:
        from bot.cli.main import app
        from bot.runtime.settings import default_folder
    except ModuleNotFoundError as error:
        sys.exit(f"Upcard needs {error.name}. In its folder, run: pip install -r requirements.txt")
    folder = Path(__file__).resolve().parent
    os.chdir(folder)
    default_folder.set(folder / "database")
    app(sys.argv[1:] or ["run"])


if __name__ == "__main__":
    main()
