"""Everything that is stored about one person, as JSON that they can read."""

import gzip
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from bot.blackjack.chips import CHIP
from bot.competition.store import champion_roles
from bot.privacy.store import erasure
from bot.records.store import badges, careers, grading, history, progress
from bot.records.store.periods import describe
from bot.shop.store import roles
from bot.store import actions, holds, ledger, players
from bot.store.actions import Action
from bot.store.books import Books, read_books
from bot.store.db.files import reading
from bot.store.formats import codec
from bot.store.players import Player
from bot.store.settings import CHIP_SETTINGS
from bot.strategy import mastery
from bot.tables.store import saved_tables

_AMOUNTS = {
    *("balance", "worth", "last_bet", "change", "staked", "net", "profit", "best_win", "graded"),
    *("expected", "cost", "chips", "limit", "bet", "stake_lost", "stack", "before", "prize", "price"),
    "tied_stack",
}
_NOTES = {
    "amounts": "In chips. A ledger's changes add up to the balance.",
    "times": "In UTC. Periods follow the server's time zone.",
    "given_up": "What departures from best play cost on average, in bets.",
    "skill": "The percentage of a bet given up per decision. Lower is better.",
    "listed": "Whether you are shown on that leaderboard.",
    "ref": "The number of the round, the tournament, the admin's action or the shop's title, or a role's id.",
    "tournaments": "Stacks, and the amounts of their rounds, are tournament chips. A prize is real ones.",
    "rivals_beaten_at": "When beating a rival last gave you points, one for each rival.",
    "beaten_at": "When beating you last gave a rival points, one for each rival.",
    "learning": "In recent, and in a challenge's marks, 1 is a right decision and 0 a wrong one.",
    "chart": "Your right answers in a row in each situation, up to 2. An ace is 1.",
    "hand": "Your most remarkable win of that week. The highest hand_rating is the hand of the week.",
    "awards": "What a week's recap or a season's announcement named you for.",
    "drills": "The right answers still needed before practice drops that mistake.",
}


def export(path: Path, user: int, now: float, max_bytes: int) -> tuple[str, bytes]:
    """Exports a user's data from every server, and returns the file's name and content.

    It opens its own connection, so that it can run in the helper process.
    """
    with reading(path) as db:
        db.execute("BEGIN")
        servers = [_in_server(read_books(db, guild, now), user) for guild in erasure.servers_of(db, user)]
    content = json.dumps(
        {"user": str(user), "notes": _NOTES, "servers": servers}, ensure_ascii=False, indent=1
    ).encode()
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
        "admin_actions": [_action(action, user) for action in actions.listed(books, involving=user)],
        "timed_roles": {str(role): _moment(until) for role, until in roles.timed(books, user).items()},
        "champion_roles": {
            str(role): {"should_have_it": wanted, "state": state}
            for role, wanted, state in champion_roles.of_member(books, user)
        },
        "tables": list(_tables(books, user)),
    }
    return found | _account(books, player) if (player := players.find(books, user)) else found


def _action(action: Action, user: int) -> dict[str, Any]:
    by_you = action.admin_id == user
    row: dict[str, Any] = {"at": action.at, "kind": action.kind, "reason": action.reason, **action.facts}
    row |= {
        "by_you": by_you,
        "about_you": action.member_id == user,
        "your_name": action.admin if by_you else action.member,
    }
    if action.kind == "setting" and action.facts["key"] in CHIP_SETTINGS:
        row["value"] = _chips(int(action.facts["value"]))
    if row.get("key") == "moderator_role":
        row["value"] = str(row["value"]) or None
    if "channel" in row:
        row["channel"] = str(row["channel"]) if row["channel"] else None
    return _readable(row)


def _tables(books: Books, user: int) -> Iterator[dict[str, Any]]:
    """The tables at which the user sits, waits or is named. Cards are left out, since a round may be live."""
    for channel in saved_tables.channels(books, naming=user):
        saved = saved_tables.load(books, channel)
        with suppress(ValueError):  # the bot will void that table
            table = codec.SNAPSHOT.decode(saved.snapshot or b"" if saved else b"").table
            people: dict[str, Sequence[Any]] = {
                "seat": table.sitters,
                "waiting": table.guests,
                "notice": table.notices,
                "timeout_to_tell": table.untold,
                "last_round": table.deal.players if table.deal else (),
            }
            own = {
                key: _readable(asdict(each))
                for key, some in people.items()
                for each in some
                if each.user == user
            }
            if table.heat:
                for who, each in zip(table.heat.players, table.heat.contenders, strict=True):
                    if who.user == user:
                        own["tournament"] = _readable(asdict(each))
            if own:
                yield {"channel": str(channel), **own}


def _account(books: Books, player: Player) -> dict[str, Any]:
    account, career = player.account, careers.career(books, player.account)
    habits = [_habit(row) for row in _rows(books, "habits", account)]
    return _rows(books, "players", account)[0] | {
        **({"absent_at": None} if player.absent_at == players.UNCHECKED else {}),
        "balance": _chips(player.balance),
        "record": career and _readable(career._asdict()),
        "scores": _rows(books, "scores", account),
        "points": _rows(books, "points", account),
        "goals": _rows(books, "goals", account),
        "learning": _learning(progress.of(books, account)),
        "challenge": _rows(books, "attempts", account),
        "badges": badges.collection(books, account).earned,
        "purchases": _rows(books, "purchases", account),
        "season_standings": _rows(books, "standings", account),
        "season_places": [_season_place(row) for row in _rows(books, "season_places", account)],
        "awards": [_award(row) for row in _rows(books, "winners", account)],
        "rivals_beaten_at": [row["at"] for row in _rows(books, "beaten_rivals", account)],
        "beaten_at": [row["at"] for row in _rows(books, "beaten_rivals", account, column="rival")],
        "habits": sorted((habit for habit in habits if habit["times"]), key=lambda habit: -habit["cost"]),
        "practice_mistakes": [habit for habit in habits if not habit["times"]],
        "rounds": list(_rounds(books, account, "plays")),
        "tournaments": _rows(books, "entrants", account),
        "tournament_rounds": list(_rounds(books, account, "tournament_plays")),
        "ledger": [_entry(entry) for entry in ledger.entries(books, account)],
    }


def _season_place(row: dict[str, Any]) -> dict[str, Any]:
    convert = _chips if row["board"] in ("chips", "profit", "win") else _CONVERSIONS.get(row["board"], int)
    return row | {"value": convert(row["value"])}


def _award(row: dict[str, Any]) -> dict[str, Any]:
    convert = (
        _chips if row["award"] == "profit" else _CONVERSIONS["skill"] if row["award"] == "skill" else int
    )
    return row | {"value": convert(row["value"])}


def _habit(row: dict[str, Any]) -> dict[str, Any]:
    kind, points, up = (word if word != "1" else "ace" for word in row["situation"].split())
    up_card, _, cards = row["cards"].partition(" ")
    situation = "insurance" if kind == "insurance" else f"{kind} {points} against {up}"
    return row | {"situation": situation, "cards": f"{cards} against {up_card}"}


def _entry(entry: ledger.Entry) -> dict[str, Any]:
    # A lost stake left the balance when it was placed, so the changes add up without it.
    lost = {"change": 0, "stake_lost": -entry.change} if entry.kind == ledger.Kind.LOST else {}
    # A role's id is too long for a number in JSON.
    item = {"ref": str(entry.ref)} if entry.ref and entry.kind.startswith(ledger.Kind.SHOP) else {}
    return _readable(entry._asdict() | lost | item)


def _rows(books: Books, table: str, account: int, column: str = "account") -> list[dict[str, Any]]:
    cursor = books.db.execute(f"SELECT * FROM {table} WHERE {column} = ?", (account,))
    columns = [name for name, *_ in cursor.description]
    return [_readable(dict(zip(columns, row, strict=True))) for row in cursor]


def _rounds(books: Books, account: int, table: str) -> Iterator[dict[str, Any]]:
    for play in reversed(_rows(books, table, account)):
        if past := history.find(books, play["number"]):
            facts, seat = past.facts, past.facts.accounts.index(account)
            marks = zip(facts.decisions, past.verdicts or [None] * len(facts.decisions), strict=True)
            own = [(decision, verdict) for decision, verdict in marks if decision.seat == seat]
            yield play | {
                "rules": past.rule_set.name,
                "dealer": " ".join(facts.dealer),
                "hands": [" ".join(hand.cards) for hand in facts.seats[seat].hands],
                "moves": " ".join(decision.move for decision, _ in own),
                "how_made": " ".join(decision.manner for decision, _ in own),
                "best_moves": " ".join(verdict.best for _, verdict in own if verdict),
            }
        else:  # its cards are no longer kept
            yield (
                play
                | dict.fromkeys(("rules", "dealer", "moves", "how_made", "best_moves"), "")
                | {"hands": []}
            )


def _learning(learning: progress.Learning) -> dict[str, Any]:
    runs = zip(mastery.CELLS, learning.chart, strict=False)
    chart = {f"{kind} {points} against {up}": int(run) for (kind, points, up), run in runs if run != "0"}
    return learning._asdict() | {"chart": chart}


def _readable(row: dict[str, Any]) -> dict[str, Any]:
    """A row made readable: amounts become chips, times become dates, and codes become words.

    The database's own keys are left out.
    """
    shown = {key: value for key, value in row.items() if key not in ("account", "guild", "slot", "user")}
    for key, value in shown.items():
        if value is not None and (convert := _CONVERSIONS.get("at" if key.endswith("_at") else key)):
            shown[key] = convert(value)
    return shown


def _chips(cents: float) -> float:
    return int(cents // CHIP) if cents % CHIP == 0 else round(cents / CHIP, 2)


def _moment(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat()


_CONVERSIONS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(_AMOUNTS, _chips),
    "at": _moment,
    "until": _moment,
    "period": describe,
    **dict.fromkeys(("listed", "played", "through", "pending", "unsearched", "banned", "has_bet"), bool),
    "hand": json.loads,
    "id": str,
    "role": str,
    "skill": lambda skill: -skill * 100 / grading.SKILL_SCALE,
}
