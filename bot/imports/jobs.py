"""Reading an uploaded file against a server's books, as one job for the helper."""

import gzip
import io
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot.blackjack.refusal import Refusal
from bot.economy.store.allowances import MAX_SUPPLY, NoAllowance
from bot.imports.balance_files import ImportOptions, LeftOut, Reading, encoding_of, read_balances
from bot.imports.store import imports
from bot.store.books import read_books
from bot.store.db.files import reading
from bot.store.settings import ServerSettings
from bot.text.language import Language, language

LEFT_OUT_SHOWN = 4
_LARGEST_LIST = 8_000_000


class ImportPreview(NamedTuple):
    """What importing a file would do. `reading` holds only the first few of the rows that are left out."""

    reading: Reading
    left_out: int
    left_out_file: tuple[str, bytes] | None
    """The name and content of a file that lists every row left out, if there are too many to show."""
    effect: imports.Effect
    settings: ServerSettings


def find_encoding(file: Path, locale: str) -> str:
    """Detects a file's encoding.

    This is a job of its own, so that a large file is not parsed while the detector's models are in memory.
    """
    return encoding_of(file.read_bytes(), locale)


def preview_import(
    database: Path, file: Path, options: ImportOptions, now: float, locale: str, max_file: int
) -> ImportPreview:
    """Works out what importing the file would do. The preview's batch has its counts but no steps."""
    read, effect, settings = _read(database, file, options, now)
    listing = left_out_list(language(locale), read.left_out, max_file)
    shown = replace(read, batch=read.batch._replace(steps=()), left_out=read.left_out[:LEFT_OUT_SHOWN])
    return ImportPreview(shown, len(read.left_out), listing, effect, settings)


def read_batch(
    database: Path, file: Path, options: ImportOptions, now: float
) -> tuple[imports.Batch, imports.Effect]:
    read, effect, _ = _read(database, file, options, now)
    if effect.over_limit:
        raise Refusal(NoAllowance.SUPPLY_LIMIT, limit=MAX_SUPPLY, chips=effect.over_limit)
    return read.batch, effect


def left_out_list(say: Language, rows: list[LeftOut], max_bytes: int) -> tuple[str, bytes] | None:
    if len(rows) <= LEFT_OUT_SHOWN:
        return None
    file = io.BytesIO()
    file.writelines(
        f"{row}: {say(f'left-out-{cause}')} ({' '.join(text.split())})\n".encode()
        for row, text, cause in rows
    )
    if file.tell() > min(max_bytes, _LARGEST_LIST):
        return "left-out.txt.gz", gzip.compress(file.getbuffer(), 3)
    return "left-out.txt", file.getvalue()


def _read(
    database: Path, file: Path, options: ImportOptions, now: float
) -> tuple[Reading, imports.Effect, ServerSettings]:
    with reading(database) as db:
        books = read_books(db, options.guild, now)
        read = read_balances(
            file.read_bytes(), options, imports.lately_deleted(books), partial(imports.is_member, books)
        )
        return read, imports.effect_of(books, read.batch, adding=options.mode == "add"), books.settings
