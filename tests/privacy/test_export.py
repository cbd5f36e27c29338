"""Whatever is stored about a person is in their export, and goes when they delete it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.admin.store import moderation
from bot.competition.store import setup, weeks
from bot.competition.store.champion_roles import is_prize
from bot.privacy.store.export import export
from bot.shop.store import roles
from bot.store.actions import Order
from bot.store.players import Member
from tests.support.league import earn
from tests.support.simcord.club import DAY, LOSS, WIN
from tests.support.simcord.tournament import Event

pytestmark = pytest.mark.process

PERSON = {"account", "user", "player", "admin", "member", "moderator", "rival"}
KEYS = {*PERSON, "id", "guild", "slot", "source", "target", "duel"}
# A table's account is no person's. The next test covers its snapshot, which can name people.
NOT_PERSONAL = {"tables"}
# Holds keep a ban or a break in force, and a timed role or a champion's must still come off.
# The ledger's rows are then linked to nobody.
KEPT = {"holds", "moderator_bans", "timed_roles", "champion_roles", "ledger"}
_OTHER_BET = "CAST(json_set(CAST(hand AS TEXT), '$.seat.bet', 1) AS BLOB)"


def _buy_a_role(books, member):
    offer = roles.Offer(5, 100, 30)
    roles.add(books, Order(member), offer, is_prize)
    roles.buy(books, 1, member, offer, holds_it=False)
    roles.settle(books, roles.pending(books)[0], given=True)


def _ban_and_be_dropped(books, member, other):
    moderation.ban(books, Order(member), other, admin=False)
    moderation.unban(books, Order(member), other, admin=False)
    books.db.execute(
        "INSERT INTO dropped_entrants SELECT account, 1 FROM players WHERE user = ?", (member.user,)
    )


def _win_the_week(books, member, now):
    books.now = now.timestamp()
    setup.set_scoreboard(books, Order(member), 5, 6, None)
    earn(books, member, rounds=20)
    books.now += 7 * DAY
    weeks.end(books)


@pytest.fixture
async def life(club, ana, bo, boss):
    """Ana does one of everything."""
    await club.wait(14 * DAY)
    club.stack(LOSS, "8s Th 8d 9c", WIN)
    await ana.slash("daily")
    await ana.play(3)
    await ana.leave()
    drill = (await ana.slash("practice")).message
    for nth, answer in enumerate(["hit:6hTsTd", "split:Th8s8d"]):
        await ana.press(f"drill:{answer}:0:{nth}:strip", drill)
    challenge = await ana.slash("challenge")
    for _ in range(10):
        challenge = await ana.click("Stand", challenge.message)
    await ana.slash("give", member=bo, amount="5")
    await boss.slash("casino grant", member=ana, chips="5", reason="quiz")
    duel = await ana.slash("duel", member=bo, stake="5")
    await ana.click("25", duel.message)
    await bo.click("Accept for 5", club.channel.history()[-1])
    await club.wait(2 * DAY)
    event = Event(club, boss)
    await event.begin([ana, bo], buy_in="10")
    await event.hand({ana: 25, bo: 25})
    await event.leave(bo)
    await event.pause()
    await club.bot.casino.store.write(club.guild.id, None, _buy_a_role, Member(ana.id, "ana"))
    await club.bot.casino.store.write(
        club.guild.id, None, _win_the_week, Member(ana.id, "ana"), club.env.now()
    )
    await boss.click("End the season", (await boss.slash("casino end-season")).message)
    await club.bot.casino.store.write(
        club.guild.id, None, _ban_and_be_dropped, Member(ana.id, "ana"), Member(bo.id, "bo")
    )
    await ana.click("Start my break", (await ana.slash("break", duration="1 hour")).message)


def rows_about(db, account, user):
    """Each table with a column for a person, and the condition that picks this one's rows."""
    for (table,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall():
        columns = dict(db.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))
        links = [f"{column} IN ({account}, {user})" for column in PERSON & columns.keys()]
        if links and table not in NOT_PERSONAL:
            yield table, columns, " OR ".join(links)


async def test_every_stored_value_reaches_the_export(club, ana, life, tmp_path):
    now, copy = club.bot.casino.store.clock.now(), tmp_path / "copy.db"
    with closing(sqlite3.connect(club.path)) as db:
        db.execute("VACUUM INTO ?", (str(tmp_path / "whole.db"),))
        (account,) = db.execute("SELECT account FROM players WHERE user = ?", (ana.id,)).fetchone()
        found = list(rows_about(db, account, ana.id))
        empty = {
            table
            for table, _, hers in found
            if not db.execute(f"SELECT 1 FROM {table} WHERE {hers}").fetchone()
        }
    assert empty == {"stakes"}, "give Ana a row in each new table"
    whole, missed = export(tmp_path / "whole.db", ana.id, now, 10**9), []
    for table, columns, hers in found:
        for column in columns.keys() - KEYS if table not in empty else ():
            shutil.copy(tmp_path / "whole.db", copy)
            changed = (
                f"ifnull({column}, '') || 'x'"
                if columns[column] == "TEXT"
                else f"iif({column} = 1, 0, ifnull({column}, 0) + 100)"
            )
            changed = {
                "facts": """'{"chips": 1}'""",
                "hand": _OTHER_BET if table == "duel_hands" else "'{}'",
                "nth": "nth + 100",
                "period": "period + 1",
                "amount": "amount + 100",
                "chart": "'1' || chart",
            }.get(column, changed)
            with closing(sqlite3.connect(copy, isolation_level=None)) as db:
                db.execute(f"UPDATE {table} SET {column} = {changed} WHERE {hers}")
            if export(copy, ana.id, now, 10**9) == whole:
                missed.append(f"{table}.{column}")
    assert missed == []


async def test_deletion_leaves_no_row_about_the_person(club, ana, life):
    with closing(sqlite3.connect(club.path)) as db:
        (account,) = db.execute("SELECT account FROM players WHERE user = ?", (ana.id,)).fetchone()
        await ana.press("erase:here", (await ana.slash("privacy delete")).message)
        left = {
            table
            for table, _, hers in rows_about(db, account, ana.id)
            if db.execute(f"SELECT 1 FROM {table} WHERE {hers}").fetchone()
        }
        assert left == KEPT
        assert not any(
            str(ana.id).encode() in saved for (saved,) in db.execute("SELECT snapshot FROM tables")
        )


async def test_the_export_is_readable_and_its_ledger_adds_up(ana, life):
    (server,) = (await ana.export())["servers"]
    assert sum(entry["change"] for entry in server["ledger"]) == server["balance"]
    assert {"all time", "season 1"} <= {score["period"] for score in server["scores"]}
    assert server["practice_mistakes"][0]["situation"] == "pair 10 against 6"


async def test_nothing_stores_a_deleted_name_again(ana, boss):
    await ana.slash("daily")
    asked = await ana.slash("privacy delete")
    assert "already posted" in asked
    await ana.press("erase:here", asked.message)
    assert "deleted their data" in await boss.slash("casino grant", member=ana, chips="5", reason="test")
    assert "1,000" not in await ana.slash("help")
