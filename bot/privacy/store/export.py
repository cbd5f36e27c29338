"""Everything that is stored about one person, as JSON that they can read."""

import gzip
import json
from pathlib import Path

from bot.privacy.store import erasure
from bot.privacy.store.parts import PARTS
from bot.store import players
from bot.store.books import Books, read_books
from bot.store.db.files import reading
from bot.store.personal import Json


def export(path: Path, user: int, now: float, max_bytes: int) -> tuple[str, bytes]:
    """Exports a user's data from every server, and returns the file's name and content.

    It opens its own connection, so that it can run in the helper process.
    """
    with reading(path) as db:
        db.execute("BEGIN")
        servers = [_in_server(read_books(db, guild, now), user) for guild in erasure.servers_of(db, user)]
    notes = {key: note for part in PARTS for key, note in part.notes.items()}
    content = json.dumps(
        {"user": str(user), "notes": notes, "servers": servers}, ensure_ascii=False, indent=1
    ).encode()
    if len(content) > max_bytes:
        return "upcard.json.gz", gzip.compress(content)
    return "upcard.json", content


def _in_server(books: Books, user: int) -> Json:
    found: Json = {"server": str(abs(books.guild))}
    player = players.find(books, user)
    for part in PARTS:
        found |= part.export_user(books, user) | (part.export_account(books, player) if player else {})
    return found
