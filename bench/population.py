"""A server with many accounts and as many past rounds: a few really played, then copied in bulk."""

from bench.dealing import Dealer, new_database
from bot.store.books import open_books
from bot.store.players import Member
from bot.store.settings import Place

GUILD = 900_000_000_000_000_000
FIRST_USER = 700_000_000_000_000_000
PLAYED = 1000

_ACCOUNT = "account + shift"
# Copies differ by a number that looks random, so that they spread over every board.
_SPREAD = "(({} + shift) * 2654435761 % 100003 + 1)"
_EXTRA = f"{_SPREAD} * 100"
_COPIES = {
    "accounts": {"id": "id + shift", "balance": f"balance + {_EXTRA.format('id')}"},
    "players": {
        "account": _ACCOUNT,
        "user": "user + shift",
        "name": f"'Player ' || (user + shift - {FIRST_USER})",
        "worth": f"worth + {_EXTRA.format('account')}",
    },
    "ledger": {
        "id": "NULL",
        "source": "source + shift * (source = player)",
        "target": "target + shift * (target = player)",
        "player": "player + shift",
        "amount": f"amount + (kind = 'welcome') * {_EXTRA.format('player')}",
        "ref": "ref + shift",
    },
    "rounds": {
        "id": "NULL",
        "number": "number + shift",
        "facts": "CAST(json_set(CAST(facts AS TEXT), '$.accounts[0]',"
        " json_extract(CAST(facts AS TEXT), '$.accounts[0]') + shift) AS BLOB)",
    },
    "plays": {"account": _ACCOUNT, "number": "number + shift"},
    "careers": {"account": _ACCOUNT},
    "habits": {"account": _ACCOUNT},
    "points": {"account": _ACCOUNT, "points": f"2 + {_SPREAD.format('account')} % 1000"},
    # More than one round could earn: everyone is on every board, which is the worst case for a rank.
    "scores": {
        "account": _ACCOUNT,
        "profit": f"({_SPREAD.format('account')} - 50000) * 10",
        "best_win": _EXTRA.format("account"),
        "best_streak": f"2 + {_SPREAD.format('account')} % 12",
        "decisions": "100",
        "given_up": f"{_SPREAD.format('account')} / 10000.0",
        "skill": f"-{_SPREAD.format('account')} / 100",
    },
}
_LAST = "SELECT {} FROM players WHERE guild = ? AND listed ORDER BY worth LIMIT 1"


def member(nth):
    return Member(FIRST_USER + nth, f"Player {nth}")


def rounded(accounts):
    """The nearest size that can be built."""
    return accounts if accounts <= PLAYED else round(accounts / PLAYED) * PLAYED


def last_user(db):
    """Last on every board, or tied with a few others for that."""
    return db.execute(_LAST.format("user"), (GUILD,)).fetchone()[0]


def build(path, accounts):
    assert accounts == rounded(accounts)
    with new_database(path) as db:
        dealer = Dealer(db)
        turn = dealer.open(Place(GUILD, 1))
        for nth in range(min(accounts, PLAYED)):
            dealer.deal(turn, member(nth))
            dealer.finish(turn, member(nth))
        dealer.put_away(turn)
        db.execute(
            "UPDATE scores SET profit = -1000000, best_win = 1, best_streak = 1, decisions = 100,"
            f" given_up = 100, skill = -10000 WHERE account = ({_LAST.format('account')})",
            (GUILD,),
        )
        db.execute("INSERT OR REPLACE INTO points SELECT account, slot, guild, period, listed, 1 FROM scores")
        if accounts > PLAYED:
            _multiply(db, accounts, turn.books.house)


def add_members(db, guild, count):
    """A further server, whose members have accounts but no chips."""
    open_books(db, guild, 0)
    db.executemany("INSERT INTO accounts (guild, kind) VALUES (?, 'player')", [(guild,)] * count)
    db.execute(
        """INSERT INTO players (account, guild, user, name) SELECT id, guild, ? - id, 'Member ' || id
           FROM accounts WHERE guild = ? AND kind = 'player'""",
        (FIRST_USER, guild),
    )


def _multiply(db, accounts, house):
    # Sorting each index once is many times faster than keeping it, and the copies bring their balances.
    extras = db.execute(
        "SELECT type, name, sql FROM sqlite_schema WHERE type IN ('index', 'trigger') AND sql NOT NULL"
    ).fetchall()
    for kind, name, _ in extras:
        db.execute(f"DROP {kind} {name}")
    db.execute("CREATE TEMP TABLE shifts (shift INTEGER PRIMARY KEY)")
    db.executemany("INSERT INTO shifts VALUES (?)", zip(range(PLAYED, accounts, PLAYED)))
    for table, changes in _COPIES.items():
        which = "WHERE kind = 'player'" if table == "accounts" else ""
        columns = [changes.get(name, name) for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
        db.execute(f"CREATE TEMP TABLE played AS SELECT * FROM {table} {which}")
        db.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM shifts CROSS JOIN played")
        db.execute("DROP TABLE played")
    db.execute(
        "UPDATE accounts SET balance = -(SELECT sum(balance) FROM accounts WHERE id != ?1) WHERE id = ?1",
        (house,),
    )
    db.execute("UPDATE servers SET rounds = ?", (accounts,))
    for *_, sql in extras:
        db.execute(sql)
