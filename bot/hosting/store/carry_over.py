"""What a restore takes from the database that it replaces, because undoing it would wrong a member.

The backup keeps its own format, so that an older release can still open it. The SQL here therefore uses only
what both files have. `main` is the backup, and `old` is the database that is being replaced.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.hosting.store import ownership
from bot.privacy.store.parts import GRACE
from bot.records.store.periods import season_period
from bot.store.db import files
from bot.store.db.connection import Sql

_FIRST_WITH_DELETIONS = 17
_BANS = "('ban', 'moderator-ban')"
_LIVE = "guild NOT IN (SELECT guild FROM old.servers WHERE erased_through IS NOT NULL)"


class Carried(NamedTuple):
    """What was carried over and what could not be, in words for the operator."""

    done: list[str]
    left: list[str]


class _Files(NamedTuple):
    db: Sql
    now: int
    said: Carried

    def has(self, table: str, schema: str = "main") -> bool:
        return bool(
            self.db.execute(f"SELECT 1 FROM {schema}.sqlite_schema WHERE name = ?", (table,)).fetchone()
        )

    def format(self, schema: str = "main") -> int:
        return int(self.db.execute(f"PRAGMA {schema}.user_version").fetchone()[0])

    def run(self, sql: str, *values: object) -> int:
        """Runs a statement, and returns how many rows it changed."""
        return self.db.execute(sql, values).rowcount

    def rows(self, sql: str) -> list[tuple[int, ...]]:
        return self.db.execute(sql).fetchall()


def carry_over(replaced: Path, backup: Path, now: float) -> Carried:
    """Changes a staged backup so that it keeps what must outlive a restore. `replaced` is only read."""
    said = Carried([], [])
    with closing(sqlite3.connect(backup.as_uri(), uri=True, isolation_level=None)) as db:
        db.executescript(f"{files.DURABLE}; PRAGMA secure_delete = ON")
        both = _Files(db, int(now), said)
        if both.has("duels"):  # their players may since have seen the cards, so the bot must call them off
            both.run("UPDATE duels SET shoes = '', digest = '' WHERE ending IS NULL")
        try:
            with files.reading(replaced) as old:
                old.execute("SELECT count(*) FROM servers").fetchone()
                owners = {ownership.owner(old), ownership.owner(db)} - {None}
            db.execute("ATTACH ? AS old", (f"{replaced.as_uri()}?mode=ro",))
        except files.UnusableDatabase:
            why = "cannot be read" if replaced.exists() else "is not there"
            return Carried([], [f"Nothing, since the database {why}. {_lost(*_PARTS)}"])
        if len(owners) > 1:
            return Carried([], [f"Nothing, since the database is another bot's. {_lost(*_PARTS)}"])
        # Before format 5, no server was ever part-way through being deleted.
        live = _LIVE if both.format("old") >= 5 else "1"
        db.execute(f"CREATE TEMP VIEW live AS SELECT * FROM old.servers WHERE {live}")
        for name, part in {"the ledger": _check_history, **_PARTS}.items():
            try:
                db.execute("BEGIN")
                part(both)
                db.execute("COMMIT")
            except sqlite3.DatabaseError as error:
                db.rollback()
                if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL:
                    raise
                said.left.append(f"{name.capitalize()} could not be read ({error}). {_lost(name)}")
    return said


def _lost(*parts: str) -> str:
    return f"Since the backup, all changes to these are undone: {'; '.join(parts)}. Tell your members."


def _check_history(both: _Files) -> None:
    """Warns if the replaced database is not a later state of the backup, as when it began after a loss."""
    shared = "SELECT 1 FROM main.ledger JOIN old.ledger USING (id, at, kind, source, target, amount) LIMIT 1"
    if both.rows("SELECT 1 FROM main.ledger LIMIT 1") and not both.rows(shared):
        both.said.left.append(
            "The replaced database did not grow from this backup, so it knows nothing of the time in between."
            f" {_lost(*_PARTS)}"
        )
    if both.has("copies") and both.has("copies", "old"):
        both.run("INSERT OR REPLACE INTO main.copies SELECT * FROM old.copies")


def _lifted_in(later: str, earlier: str) -> str:
    """A query for the bans of one file that the other has logged too, and no longer holds."""
    return f"""
        SELECT guild, user, kind FROM {earlier}.holds AS ban WHERE kind IN {_BANS}
        AND (guild, user, kind) NOT IN (SELECT guild, user, kind FROM {later}.holds)
        AND EXISTS (
            SELECT 1 FROM {later}.actions
            WHERE guild = ban.guild AND kind = ban.kind AND ifnull(member, ban.user) = ban.user AND at = (
                SELECT max(at) FROM {earlier}.actions
                WHERE guild = ban.guild AND kind = ban.kind AND member = ban.user))"""


def _add_servers(both: _Files, table: str) -> None:
    """Opens the servers that `table` names and the backup lacks, or their rows would never be deleted."""
    for (guild,) in both.rows(
        f"""SELECT DISTINCT abs(guild) FROM old.{table} JOIN live USING (guild)
            WHERE abs(guild) NOT IN (SELECT guild FROM main.servers)"""
    ):
        both.run("INSERT INTO main.accounts (guild, kind) VALUES (?, 'house')", guild)
        both.run("INSERT INTO main.servers (guild, house) VALUES (?, last_insert_rowid())", guild)


def _add_holds(both: _Files, which: str) -> None:
    _add_servers(both, "holds")
    both.run(
        f"""INSERT INTO main.holds SELECT abs(guild), user, kind, until FROM old.holds JOIN live USING (guild)
            WHERE {which} ON CONFLICT DO UPDATE SET until = max(until, excluded.until)"""
    )


def _breaks_and_bans(both: _Files) -> None:
    """Adds breaks and bans, and shortens none. It drops a ban only if that was lifted."""
    both.run(f"CREATE TEMP TABLE lifted AS {_lifted_in('old', 'main')} UNION {_lifted_in('main', 'old')}")
    _add_holds(both, f"(kind = 'break' OR kind IN {_BANS})")
    both.run(
        """INSERT INTO main.actions
           SELECT NULL, guild, at, kind, admin, admin_name, member, member_name, facts, reason
           FROM old.actions AS made WHERE kind IN ('ban', 'moderator-ban', 'unban')
           AND member IS NOT NULL
           AND guild IN (SELECT guild FROM main.servers) AND NOT EXISTS (
               SELECT 1 FROM main.actions WHERE (guild, at, kind, member) = (
                   made.guild, made.at, made.kind, made.member))
           ORDER BY id"""
    )
    both.run("DELETE FROM main.holds WHERE (guild, user, kind) IN lifted")
    if not both.has("moderator_bans"):  # an older format has only one kind of ban
        for table in ("holds", "actions"):
            both.run(f"UPDATE OR REPLACE main.{table} SET kind = 'ban' WHERE kind = 'moderator-ban'")
    elif both.has("moderator_bans", "old"):
        knows = "guild IN (SELECT guild FROM old.actions WHERE kind = 'moderator-ban')"
        both.run(f"DELETE FROM main.moderator_bans WHERE {knows}")
        both.run(
            f"""INSERT INTO main.moderator_bans SELECT NULL, guild, moderator, user, first_week, first_season,
                    lifted_at, last_week, last_season, last_tournament
                FROM old.moderator_bans WHERE {knows}"""
        )
    banned = "SELECT account FROM main.holds JOIN main.players USING (guild, user) WHERE kind = 'ban'"
    is_listed = f"(absent_at IS NULL AND account NOT IN ({banned}))"
    both.run(f"UPDATE main.players SET listed = {is_listed} WHERE listed != {is_listed}")
    if both.format() >= 10:
        both.run(
            f"""UPDATE main.entrants SET banned = 1, through = 0 WHERE account IN ({banned})
                AND tournament IN (SELECT id FROM main.tournaments WHERE phase = 'playing')"""
        )
    counts = dict(
        both.db.execute("SELECT kind, count(*) FROM main.holds WHERE until > ? GROUP BY kind", (both.now,))
    )
    bans = counts.get("ban", 0) + counts.get("moderator-ban", 0)
    both.said.done.append(f"Breaks and bans. In force now: breaks {counts.get('break', 0):,}, bans {bans:,}.")


def _deletions(both: _Files) -> None:
    """Notes each member who has deleted their data since the backup. The bot deletes it again as it starts.

    For 30 days, a deletion shows as a wait for starting chips. After that it shows only as an account with no
    name, and the account's first ledger row tells it from another that was given the same number.
    """
    wait = "(SELECT until FROM {}.holds WHERE (guild, user, kind) = (kept.guild, kept.user, 'welcome'))"
    # An older release cannot finish the deletion. It drops the note at this date, or else the upgrade does.
    until = f"max({both.now + GRACE}, ifnull({wait.format('old')}, 0))"
    both.run(
        f"""INSERT OR REPLACE INTO main.holds SELECT guild, user, 'deletion', {until}
            FROM main.players AS kept
            WHERE {wait.format("old")} > max(ifnull({wait.format("main")}, 0), {both.now})
            OR account NOT IN (SELECT account FROM old.players)
            AND guild IN (SELECT guild FROM live) AND EXISTS (
                SELECT 1 FROM main.ledger JOIN old.ledger USING (id, at, kind, source, target, amount)
                WHERE id = (SELECT min(id) FROM main.ledger WHERE player = kept.account))"""
    )
    _add_holds(both, f"kind != 'break' AND kind NOT IN {_BANS}")
    # An admin who never played is named only in the log.
    same = "SELECT id, guild, at, kind FROM old.actions"
    both.run(
        f"""UPDATE main.actions SET admin = NULL, admin_name = NULL
            WHERE (id, guild, at, kind) IN ({same} WHERE admin IS NULL) AND admin IS NOT NULL"""
    )
    both.run(
        f"""UPDATE main.actions SET member = NULL, member_name = NULL, reason = NULL
            WHERE (id, guild, at, kind) IN ({same} WHERE member IS NULL) AND member IS NOT NULL"""
    )
    users = [
        str(user) for (user,) in both.rows("SELECT DISTINCT user FROM main.holds WHERE kind = 'deletion'")
    ]
    both.said.done.append(f"Deletions of members' data. To be finished when the bot starts: {len(users):,}.")
    if users and both.format() < _FIRST_WITH_DELETIONS:
        both.said.left.append(
            "Only this version of Upcard or a later one finishes those deletions. If you start an older one,"
            f" ask these users to use /privacy delete again: {', '.join(users)}."
        )


def _roles(both: _Files) -> None:
    """Discord keeps the roles that the bot gave since the backup, so the bot must still take them off."""
    for table, columns in {"timed_roles": "until", "champion_roles": "wanted, state"}.items():
        if not both.has(table, "old"):
            continue
        given = f"SELECT abs(guild), user, role, {columns} FROM old.{table} JOIN live USING (guild)"
        if not both.has(table):
            both.said.left.extend(
                f"A backup of format {both.format()} cannot note that role {role} must come off user {user}"
                f" in server {guild}. Ask that server's admins to take it off."
                for guild, user, role, *_ in both.rows(given)
            )
            continue
        _add_servers(both, table)
        if table == "champion_roles":
            both.run(
                "UPDATE main.champion_roles SET wanted = 0 WHERE guild IN (SELECT guild FROM old.scoreboards)"
            )
        both.run(f"INSERT OR REPLACE INTO main.{table} (guild, user, role, {columns}) {given}")
    if both.has("champion_roles"):  # the backup may be from before the role was chosen
        both.run(
            """UPDATE main.champion_roles SET wanted = 0 WHERE NOT EXISTS (
                   SELECT 1 FROM main.servers WHERE guild = champion_roles.guild
                   AND json_extract(settings, '$.scoreboard')
                   AND json_extract(settings, '$.champion_role') = role)"""
        )
    if both.has("timed_roles"):
        both.said.done.append("Roles that the bot must take off.")
    if both.has("purchases", "old"):
        known = "SELECT id FROM main.purchases" if both.has("purchases") else "0"
        ((bought,),) = both.rows(f"SELECT count(*) FROM old.purchases WHERE id NOT IN ({known})")
        if bought:
            both.said.left.append(
                f"Payments for roles ({bought:,}). The buyers have their chips back, and keep the roles."
            )


def _posts(both: _Files) -> None:
    """Keeps the results that were announced, and the ids of the messages that the bot now keeps current."""
    if both.has("posts") and both.has("posts", "old"):
        both.run(
            """DELETE FROM main.posts WHERE guild IN (SELECT guild FROM live)
               AND (guild, kind, ref) NOT IN (SELECT guild, kind, ref FROM old.posts)"""
        )
    if both.has("tournaments", "old"):
        _tournaments(both)
    if both.has("scoreboards", "old"):
        if both.has("scoreboards"):
            _scoreboards(both)
        elif channels := both.rows("SELECT channel FROM old.scoreboards WHERE message"):
            both.said.left.append(
                f"A backup of format {both.format()} has no scoreboards. Their messages are no longer"
                f" edited, in these channels: {', '.join(str(channel) for (channel,) in channels)}."
            )
    both.said.done.append("What has been posted.")


def _tournaments(both: _Files) -> None:
    known = "SELECT id, seed FROM main.tournaments" if both.has("tournaments") else "SELECT 0, 0"
    ((gone,),) = both.rows(f"SELECT count(*) FROM old.tournaments WHERE (id, seed) NOT IN ({known})")
    if gone:
        both.said.left.append(
            f"Tournaments that were opened since the backup ({gone:,}). Their messages stay."
        )
    if not both.has("tournaments"):
        return
    both.run(
        """UPDATE main.tournaments SET message = later.message FROM old.tournaments AS later
           WHERE (later.id, later.guild, later.seed) = (tournaments.id, tournaments.guild, tournaments.seed)
           AND NOT tournaments.shown AND NOT later.shown AND later.message"""
    )
    if both.format() >= _FIRST_WITH_DELETIONS:
        both.run("UPDATE main.tournaments SET digest = ''")  # the messages may have been edited since
    # A posted button names its tournament by id, so no id may be given out again.
    for (last,) in both.rows(
        """SELECT max(seq)
           FROM (SELECT * FROM main.sqlite_sequence UNION ALL SELECT * FROM old.sqlite_sequence)
           WHERE name = 'tournaments' GROUP BY name"""
    ):
        both.run("DELETE FROM main.sqlite_sequence WHERE name = 'tournaments'")
        both.run("INSERT INTO main.sqlite_sequence VALUES ('tournaments', ?)", last)


def _scoreboards(both: _Files) -> None:
    _add_servers(both, "scoreboards")
    both.run(
        """INSERT OR REPLACE INTO main.scoreboards
           SELECT guild, week, crowned, channel, message, '', 0, reposted_at FROM old.scoreboards AS later
           WHERE guild IN (SELECT guild FROM live)
           AND week >= ifnull((SELECT week FROM main.scoreboards WHERE guild = later.guild), 0)"""
    )
    # A season that an admin ended is simply undone. One whose end is due ends again, with the same result.
    first_season = season_period(0)
    ends_again = f"""
        SELECT guild, {first_season} + kept.season
        FROM main.servers AS kept JOIN old.servers AS later USING (guild)
        WHERE later.season > kept.season
        AND (guild, kept.season) NOT IN (SELECT guild, ref FROM old.posts WHERE kind = 'season')
        AND (kept.ending_in OR EXISTS (
            SELECT 1 FROM old.actions WHERE guild = kept.guild AND kind = 'season-due'
            AND json_extract(facts, '$.count') = kept.season
            AND json_extract(kept.settings, '$.next_season') <= date(at, 'unixepoch', '1 day')))"""
    if both.format() < _FIRST_WITH_DELETIONS:  # an older release fails on a result that is already stored
        if again := both.rows(ends_again):
            both.said.left.append(f"Seasons that will end again, and be announced again: {len(again):,}.")
        ends_again = "SELECT 0, 0"
    both.run(
        f"""CREATE TEMP TABLE settled AS SELECT * FROM old.results
            WHERE guild IN (SELECT guild FROM main.scoreboards)
            AND (guild, period) NOT IN (SELECT guild, period FROM main.results)
            AND (period < {first_season} OR (guild, period) IN ({ends_again}))"""
    )
    both.run("INSERT INTO main.results SELECT * FROM settled")
    both.run(
        """INSERT INTO main.winners SELECT kept.account, period, award, guild, place, value, hand, badges
           FROM settled JOIN old.winners USING (guild, period) JOIN old.players USING (account, guild)
           JOIN main.players AS kept USING (guild, user)"""
    )
    ((strangers,),) = both.rows(
        """SELECT count(DISTINCT account) FROM settled JOIN old.winners USING (guild, period)
           JOIN old.players USING (account, guild)
           WHERE (guild, user) NOT IN (SELECT guild, user FROM main.players)"""
    )
    if strangers:
        both.said.left.append(
            f"The awards of winners who first played after the backup ({strangers:,}). Nobody else gets them."
        )
    both.run(
        """INSERT OR IGNORE INTO main.posts (guild, kind, ref, channel, amount, nonce, doubt_since, due)
           SELECT guild, kind, ref, channel, amount, nonce, doubt_since, 0 FROM old.posts
           WHERE kind = 'recap' AND (guild, ref) IN (SELECT guild, period FROM settled)"""
    )


_PARTS: dict[str, Callable[[_Files], None]] = {
    "breaks and bans": _breaks_and_bans,
    "deletions of members' data": _deletions,
    "roles that must come off": _roles,
    "what has been posted": _posts,
}
