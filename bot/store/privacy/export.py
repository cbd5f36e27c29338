"""Everything that is stored about one person, as JSON that they can read."""

import gzip
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from bot.blackjack.chips import CHIP
from bot.store.admin import actions
from bot.store.db.books import Books, read_books
from bot.store.db.files import reading
from bot.store.economy import holds, ledger, players
from bot.store.economy.players import Player
from bot.store.privacy import erasure
from bot.store.records import careers, grading, history

_AMOUNTS = {
    *("balance", "worth", "last_bet", "change", "staked", "net", "profit", "best_win", "graded"),
    *("expected", "cost", "chips", "limit"),
}


def export(path: Path, user: int, now: float, max_bytes: int) -> tuple[str, bytes]:
    """A file's name and content. It opens its own connection, so that it can run in the other process."""
    with reading(path) as db:
        db.execute("BEGIN")
        servers = [_in_server(read_books(db, guild, now), user) for guild in erasure.servers_of(db, user)]
    content = json.dumps({"user": str(user), "servers": servers}, ensure_ascii=False, indent=1).encode()
    return (
        ("upcard.json", content) if len(content) <= max_bytes else ("upcard.json.gz", gzip.compress(content))
    )


def _in_server(books: Books, user: int) -> dict[str, Any]:
    found: dict[str, Any] = {
        "server": str(abs(books.guild)),
        "holds": {
            kind.lower(): None if until == holds.FOREVER else _moment(until)
            for kind, until in holds.holds(books, user).items()
        },
        "admin_actions": [
            _readable({"at": action.at, "kind": action.kind, "reason": action.reason, **action.facts})
            for action in actions.listed(books, involving=user)
        ],
    }
    return found | _account(books, player) if (player := players.find(books, user)) else found


def _account(books: Books, player: Player) -> dict[str, Any]:
    career = careers.career(books, player.account)
    return _readable(player._asdict()) | {
        "record": career and _readable(career._asdict()),
        "scores": _rows(books, "scores", player.account),
        "season_standings": _rows(books, "standings", player.account),
        "habits": [_readable(habit._asdict()) for habit in grading.habits(books, player.account)],
        "rounds": list(_rounds(books, player.account)),
        "ledger": [_readable(entry._asdict()) for entry in ledger.entries(books, player.account)],
    }


def _rows(books: Books, table: str, account: int) -> list[dict[str, Any]]:
    cursor = books.db.execute(f"SELECT * FROM {table} WHERE account = ?", (account,))
    columns = [column[0] for column in cursor.description]
    return [_readable(dict(zip(columns, row, strict=True))) for row in cursor]


def _rounds(books: Books, account: int) -> Iterator[dict[str, Any]]:
    for play in history.plays(books, account):
        if past := history.find(books, play.number):
            seat = past.facts.accounts.index(account)
            yield _readable(play._asdict()) | {
                "rules": past.rule_set.name,
                "dealer": " ".join(past.facts.dealer),
                "hands": [" ".join(hand.cards) for hand in past.facts.seats[seat].hands],
                "moves": " ".join(d.move for d in past.facts.decisions if d.seat == seat),
            }


def _readable(row: dict[str, Any]) -> dict[str, Any]:
    """Chips for hundredths, dates for seconds, and none of the database's own keys."""
    shown = {key: value for key, value in row.items() if key not in ("account", "guild", "slot")}
    for key, value in shown.items():
        if key in _AMOUNTS:
            shown[key] = value // CHIP if value % CHIP == 0 else round(value / CHIP, 2)
        elif value is not None and (key == "at" or key.endswith("_at")):
            shown[key] = _moment(value)
    return shown


def _moment(at: int) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat()
