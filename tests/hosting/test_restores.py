"""What outlives a restore: breaks, bans, deletions, roles that must come off, and what has been posted."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.admin.store import moderation
from bot.competition.store import setup
from bot.economy.store import allowances
from bot.hosting.store import backups
from bot.hosting.store.audit import require_sound
from bot.privacy.store import erasure
from bot.store import holds, players
from bot.store.books import save_settings
from bot.store.db import files
from bot.store.holds import Held
from bot.store.players import Member
from bot.tournaments.store import sign_up
from tests.competition.conftest import days_pass, owner, scores, vip
from tests.competition.test_competition import MEMBERS, league, posts, run_until, set_seasons
from tests.competition.test_scoreboard import public, record, titles
from tests.shop.test_shop import holds as has_role
from tests.store.test_files import dump, make
from tests.support.league import earn
from tests.support.rig import ANN, BOB, DAY, GUILD, HERE, ORDER, Rig, refused
from tests.support.simcord.club import words

__all__ = ["days_pass", "league", "owner", "scores", "vip"]

FIXTURES = Path(__file__).parents[1] / "fixtures"


def back_up(path):
    files.backup(path, copy := path.with_name("copy.db"))
    return copy


async def restore(rig, copy):
    await rig.casino.close()
    carried = backups.restore(rig.path, copy).carried
    await rig.start()
    await rig.clock.run_for(1)
    return carried


async def test_breaks_and_bans_since_the_backup_stand_and_a_lifted_ban_stays_lifted(rig):
    forgiven = Member(5, "Forgiven")
    await rig.write(moderation.ban, ORDER, forgiven, admin=True)
    await rig.write(allowances.claim_daily, BOB)
    copy = back_up(rig.path)
    await rig.casino.orders.take_break(GUILD, None, ANN.user, 365 * DAY)
    await rig.casino.orders.take_break(GUILD + 1, None, ANN.user, DAY)
    await rig.write(moderation.ban, ORDER, BOB, admin=True)
    await rig.write(moderation.unban, ORDER, forgiven, admin=True)
    assert (await restore(rig, copy)).left == []
    with refused(Held.ON_BREAK):
        await rig.bet(ANN)
    assert await rig.casino.store.read(GUILD, moderation.banned, 0, 9) == [(*BOB, True)]
    assert list(await rig.casino.store.read(GUILD + 1, holds.holds, ANN.user)) == ["break"]
    assert rig.sql("SELECT listed FROM players") == [(0,)]


@pytest.mark.parametrize("stake", [None, "hand", "sign-up"])
async def test_a_deletion_is_done_again_once_the_members_stakes_are_settled(rig, stake):
    await rig.write(allowances.claim_daily, BOB)
    await rig.bet(ANN)
    if stake != "hand":
        await rig.move()
    if stake == "sign-up":
        plan = sign_up.Plan(buy_in=10_00, starts_in=9 * DAY)
        opened = await rig.write(lambda books: sign_up.create(books, ORDER, HERE, plan, admin=True))
        await rig.write(sign_up.join, opened.id, ANN)
    copy = back_up(rig.path)
    if stake:
        await (rig.move() if stake == "hand" else rig.write(sign_up.withdraw, opened.id, ANN.user))
    for user in (ANN.user, ORDER.admin.user):
        await rig.casino.deletions.erase([GUILD], user)
    await restore(rig, copy)
    if stake == "hand":
        with refused(Held.BEING_DELETED):
            await rig.bet(ANN, place=HERE._replace(channel=99))
    await rig.clock.run_for(600)
    assert (await rig.balance(ANN), await rig.balance(BOB)) == (0, 1200)
    assert list(await rig.casino.store.read(GUILD, holds.holds, ANN.user)) == ["welcome"]
    await rig.restart()
    assert not any(name.encode() in rig.path.read_bytes() for name in (ANN.name, ORDER.admin.name))


async def test_a_deletion_in_an_unrelated_database_deletes_nobody(rig, tmp_path):
    earlier = Rig(tmp_path / "lost" / "upcard.db")
    earlier.clock.time -= DAY
    await earlier.start()
    await earlier.write(allowances.claim_daily, ANN)
    await earlier.casino.close()
    await rig.write(allowances.claim_daily, BOB)
    await rig.casino.deletions.erase([GUILD], BOB.user)
    await restore(rig, earlier.path)
    assert (await rig.casino.store.read(GUILD, players.find, ANN.user)).balance == 1200_00


async def test_no_recap_or_scoreboard_comes_twice_and_the_champions_role_comes_off_in_time(
    club, scores, days_pass, vip, ana, bo
):
    await record(club, ana, 10)
    await record(club, bo, 2)
    copy = back_up(club.path)
    await record(club, bo, 30)
    await days_pass(4)
    before = [message.id for message in public(scores)]
    await club.bot.close()
    backups.restore(club.path, copy)
    await club.restart()
    await days_pass(1)
    assert ([message.id for message in public(scores)], len(titles(scores))) == (before, 2)
    assert "champion: bo" in words(public(scores)[-1])
    assert (has_role(club, ana, vip), has_role(club, bo, vip)) == (False, True)
    await days_pass(7)
    assert not has_role(club, bo, vip)


async def test_a_season_that_is_due_ends_again_unannounced_with_the_same_winners(league):
    await set_seasons(league, "monthly", resets=True)
    for points, member in enumerate(MEMBERS[:3], 1):
        await league.write(lambda books, m=member, p=points: earn(books, m, points=2 * p, rounds=20))
    await league.write(allowances.claim_daily, ANN)
    copy = back_up(league.path)
    await league.write(lambda books: earn(books, MEMBERS[0], points=20))
    await run_until(league, "2027-02-01 00:10")
    await league.on_writer("DELETE FROM posts")  # as when they have been sent
    won = league.sql("SELECT * FROM winners")
    await restore(league, copy)
    await league.clock.run_for(60)
    assert (league.sql("SELECT season FROM servers"), await league.balance()) == ([(2,)], 1000)
    assert (league.sql("SELECT * FROM winners"), posts(league, "season"), posts(league, "recap")) == (
        won,
        0,
        0,
    )


async def test_roles_come_off_though_the_backup_is_from_before_they_were_given(rig):
    await rig.write(allowances.claim_daily, ANN)
    copy = back_up(rig.path)
    await rig.write(setup.set_scoreboard, ORDER, HERE.channel, 77, None)
    await rig.on_writer(f"INSERT INTO champion_roles VALUES ({GUILD}, 5, 77, 1, 'given', 0)")
    await rig.on_writer(f"INSERT INTO timed_roles VALUES ({GUILD}, 6, 78, 2000000000)")
    await rig.casino.close()
    backups.restore(rig.path, copy)
    assert rig.sql(
        "SELECT user, wanted FROM champion_roles UNION ALL SELECT user, until FROM timed_roles"
    ) == [
        (5, 0),
        (6, 2000000000),
    ]


@pytest.mark.parametrize("format_", [3, 9, 16])
async def test_going_back_a_version_keeps_the_format_and_says_what_it_cannot_hold(tmp_path, format_):
    copy = FIXTURES / f"format-{format_}.db"
    rig = Rig(Path(shutil.copy(copy, tmp_path / "upcard.db")))
    rig.clock.time += 2 * DAY
    await rig.start()
    await rig.clock.run_for(600)
    await rig.casino.deletions.erase([GUILD], BOB.user)
    await rig.casino.orders.take_break(GUILD, None, ANN.user, DAY)
    await rig.write(setup.set_scoreboard, ORDER, HERE.channel, 77, None)
    await rig.on_writer(f"INSERT INTO champion_roles VALUES ({GUILD}, 5, 77, 1, 'given', 0)")
    await rig.casino.close()
    left = " ".join(backups.restore(rig.path, copy).carried.left)
    assert (dump(rig.path)[0], f"/privacy delete again: {BOB.user}" in left) == (format_, True)
    assert ("role 77 must come off user 5" in left) == (format_ < 15)
    assert rig.sql("SELECT kind FROM holds WHERE user = ?", ANN.user) == [("break",)]
    require_sound(rig.path)


async def test_a_part_that_cannot_be_read_is_named_and_the_others_are_carried_over(rig):
    copy = back_up(rig.path)
    await rig.casino.orders.take_break(GUILD, None, ANN.user, DAY)
    await rig.casino.close()
    with closing(sqlite3.connect(rig.path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'timed_roles'").fetchone()
    make(rig.path, "DROP INDEX timed_roles_by_end")
    with rig.path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"damaged!")
    (left,) = backups.restore(rig.path, copy).carried.left
    assert left.startswith("Roles that must come off could not be read")
    assert rig.sql("SELECT kind FROM holds") == [("break",)]


async def test_cards_that_members_have_seen_are_not_dealt_in_that_order_again(rig):
    await rig.bet()
    deal = rig.state().deal
    await restore(rig, back_up(rig.path))
    was, now = deal.round, rig.state().deal.round
    assert (now.shoe != was.shoe, sorted(now.shoe + now.dealer)) == (True, sorted(was.shoe + was.dealer))
    assert replace(now, shoe=was.shoe, dealer=(now.dealer[0], was.dealer[1])) == was


@pytest.mark.parametrize(("phase", "holes"), [("play", {"5s", "6s"}), ("insurance", {"5s", "6s", "Ks"})])
def test_a_hole_card_is_drawn_again_and_makes_no_blackjack_after_the_peek(phase, holes):
    drawn = {backups._dealt_again(["As", "5s"], ["Ks", "6s"], phase, {})[0] for _ in range(200)}
    assert drawn == {("As", hole) for hole in holes}


@pytest.mark.parametrize(("owners", "words"), [((1, 1), "did not grow from"), ((1, 2), "another bot's")])
async def test_a_database_that_is_not_the_backups_successor_is_not_said_to_be(rig, tmp_path, owners, words):
    await rig.write(allowances.claim_daily, ANN)
    await rig.on_writer(f"INSERT INTO application VALUES ({owners[0]})")
    files.claim(new := tmp_path / "new" / "upcard.db").release()
    make(new, f"INSERT INTO application VALUES ({owners[1]})")
    (left,) = backups.restore(new, back_up(rig.path)).carried.left
    assert (words in left, "Tell your members" in left) == (True, True)


@pytest.mark.parametrize("starting_chips", [0, 1000_00])
async def test_restoring_the_wrong_backup_first_changes_no_deletion(rig, starting_chips):
    dee = Member(4, "Dee")
    await rig.write(lambda books: save_settings(books, starting_chips=starting_chips))
    monday = back_up(rig.path).rename(rig.path.with_name("monday.db"))
    for member in (ANN, BOB):
        await rig.write(players.enrol, member)
    tuesday = back_up(rig.path)
    await rig.casino.deletions.erase([GUILD], BOB.user)
    await restore(rig, monday)
    await rig.write(players.enrol, dee)  # who gets Ann's account number
    await rig.casino.deletions.erase([GUILD], dee.user)
    await restore(rig, tuesday)
    assert rig.sql("SELECT name FROM players") == [(ANN.name,)]


async def test_a_deletion_of_over_thirty_days_ago_is_carried_over_too(rig):
    await rig.write(allowances.claim_daily, ANN)
    copy = back_up(rig.path)
    await rig.casino.deletions.erase([GUILD], ANN.user)
    await rig.on_writer("DELETE FROM holds")
    await restore(rig, copy)
    assert rig.sql("SELECT name FROM players") == []


@pytest.mark.parametrize("backed_up_after", [False, True])
async def test_a_lifted_ban_stays_lifted_whichever_file_knows_of_it(rig, backed_up_after):
    await rig.write(moderation.ban, ORDER, BOB, admin=True)
    banned = back_up(rig.path).rename(rig.path.with_name("banned.db"))
    await rig.write(moderation.unban, ORDER, BOB, admin=True)
    await rig.casino.deletions.erase([GUILD], BOB.user)
    lifted = back_up(rig.path)
    replaced, copy = (banned, lifted) if backed_up_after else (lifted, banned)
    backups.restore(replaced, copy)
    assert not any("'ban'" in line for line in dump(replaced)[1] if '"holds"' in line)


@pytest.mark.parametrize(("wait_ends", "notes"), [(100, 1), (101, 0)])
def test_an_upgrade_drops_the_note_of_a_deletion_that_an_older_release_has_done(tmp_path, wait_ends, notes):
    path = Path(shutil.copy(FIXTURES / "format-16.db", tmp_path))
    make(path, f"INSERT INTO holds VALUES (1, 5, 'deletion', 100), (1, 5, 'welcome', {wait_ends})")
    files.claim(path).release()
    with files.reading(path) as db:
        assert len(erasure.noted(db)) == notes
