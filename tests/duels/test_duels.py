import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.duels.rules import SECONDS, Ending, Run, decide, deciding_hand
from bot.hosting.store.carry_over import carry_over
from tests.support.simcord.club import DAY, LOSS, PUSH, WIN, notified, rows, without_cards, words

# Standing wins this hand. Hitting draws a ten, and loses it.
FORK = "Ts 8h 9d Tc Kd"


@pytest.fixture(autouse=True)
async def _of_age(club, ana, bo):
    await club.wait(14 * DAY)


def public(club):
    return [each for each in club.channel.history() if not each.flags.ephemeral and "Duel" in words(each)]


async def invite(club, member, rival=None, shoes=(FORK,) * 10, **options):
    for shoe in shoes:
        club.stack(shoe)
    return await member.slash("duel", **options, **({"member": rival} if rival else {}))


async def play(member, screen, hands=10, bet="100", move="Stand"):
    for _ in range(hands):
        screen = await member.click(move, (await member.click(bet, screen.message)).message)
    return screen


async def both(club, ana, bo, **options):
    first = await invite(club, ana, bo, **options)
    return first, await bo.click(rows(public(club)[-1])[0][0], public(club)[-1])


def test_who_wins():
    done, ahead, broke, slow = Run(900_00, 10), Run(1000_00, 10), Run(24_00, 3), Run(5000_00, 9)
    assert decide(done, ahead, time_is_up=False) == (Ending.WON, 1)
    assert decide(done, broke, time_is_up=False) == (Ending.WON, 0)
    assert decide(done, done, time_is_up=False) == (Ending.TIED, None)
    assert decide(slow, broke, time_is_up=False) is None
    assert decide(slow, broke, time_is_up=True) == (Ending.WALKOVER, 1)
    assert decide(slow, slow, time_is_up=True) == (Ending.UNPLAYED, None)
    assert decide(ahead._replace(banned=True), slow, time_is_up=False) == (Ending.FORFEIT, 1)
    assert deciding_hand([100, -50, 25], [100, -500]) == 1


async def test_a_duel_from_invitation_to_rematch(club, ana, bo):
    first = await invite(club, ana, bo, stake="100")
    (invitation,) = public(club)
    assert (notified(club), await ana.chips()) == ([[bo.id]], (900, 100))
    assert "have finished" in await play(ana, first)
    second = await play(bo, await bo.click("Accept for 100", invitation), 6)
    await club.restart()
    assert "ana wins" in await play(bo, await play(bo, second, 1, move="Hit"), 3)
    await club.wait(1)
    (result,) = public(club)
    for text in ("ana wins", "2,000", "1,800", "Hand 7 decided it", "ana 1–0 bo", "ana gains 100"):
        assert text in words(result)
    assert (await ana.chips(), await bo.chips()) == ((1100, 0), (900, 0))
    assert "19 · +100 │ ❌ 29 · −100" in await club.member("cy").click("Compare", result)
    await bo.click("Rematch for 100", result)
    assert "You are playing bo" in await ana.click("Rematch for 100", result)
    assert "Against you: 1 won" in await bo.slash("stats", member=ana)
    assert "0 this week" in await ana.slash("stats")
    assert "ana" not in await ana.slash("leaderboard", by="profit")


async def test_a_tie_returns_the_stakes_and_an_old_message_is_posted_anew(club, ana, bo):
    first, _ = await both(club, ana, bo, shoes=[PUSH] * 10, stake="1k")
    await play(ana, first)
    old = public(club)[-1].id
    await club.wait(7200)
    await play(bo, await bo.click("Play", public(club)[-1]))
    await club.wait(1)
    (result,) = public(club)
    assert ("A tie" in words(result), result.id > old, result.mentions) == (True, True, [])
    assert await ana.chips() == await bo.chips() == (1000, 0)


async def test_the_second_player_learns_nothing_by_any_route(club, ana, bo, boss):
    async def all_that_bo_sees():
        cy = boss
        replies = [
            await each.slash(command, member=ana) for each in (bo, cy) for command in ("stats", "balance")
        ]
        replies += [await bo.slash("history", round=1), await bo.slash("rules", question="fair")]
        replies += [
            await bo.slash("leaderboard", by=by) for by in ("chips", "profit", "win", "skill", "points")
        ]
        replies += [await cy.slash("casino ledger", member=ana), await bo.press("duels", message)]
        replies += [await bo.press(f"stats:{page}:{ana.id}", message) for page in ("coach", "badges")]
        replies += [await bo.press(f"duel-{each}:{id_}", message) for each in ("compare", "play", "rules")]
        return [each.text for each in replies], words(public(club)[0]), await bo.export()

    first = await invite(club, ana, bo, stake="50", shoes=["As 9h Kd 9c"] * 10)
    (message,) = public(club)
    id_ = message.components[0].children[0].custom_id.split(":")[1]
    await bo.click("Accept for 50", message)
    before = await all_that_bo_sees()
    for _ in range(10):
        first = await ana.click("Max", first.message)
    assert "8,500" in first
    assert await all_that_bo_sees() == before


async def test_a_players_export_has_no_hole_card_and_no_later_hand(club, ana, bo):
    await ana.click("100", (await invite(club, ana, bo, shoes=["2s 8h 3d Qc Kd"] * 10)).message)
    (duel,) = (await ana.export())["servers"][0]["duels"]
    assert duel["hands"] == [{"number": 1, "bet": 100, "dealer": "8h", "hands": ["2s 3d"], "net": None}]
    assert "Qc" not in json.dumps(await bo.export())


async def test_a_press_that_is_out_of_date_does_nothing(club, ana):
    first = await invite(club, ana, shoes=["2s 8h 3d Tc 2d 2h"] * 10)
    bet = first.message.components[-1].children[2].custom_id
    hit = (await ana.press(bet, first.message)).message.components[0].children[0].custom_id
    shown = [without_cards((await ana.press(each, first.message)).text) for each in (hit, hit, bet)]
    assert len(set(shown)) == 1


async def test_whoever_finishes_beats_whoever_does_not(club, ana, bo):
    first, second = await both(club, ana, bo, shoes=[LOSS] * 10, stake="100")
    assert "have finished" in await play(ana, first, 2, "Max")
    await play(bo, second, 9, "25")
    await club.wait(SECONDS)
    assert "bo did not finish" in words(public(club)[-1])
    assert await ana.chips() == (1100, 0)


@pytest.mark.parametrize("how", ["Decline", "lapse"])
async def test_an_invitation_that_comes_to_nothing_waits_a_day(club, ana, bo, how):
    await play(ana, await invite(club, ana, bo, stake="1k"), 1)
    await (club.wait(SECONDS + 1) if how == "lapse" else bo.click(how, public(club)[0]))
    assert "stake has gone back" in words(public(club)[0])
    assert "send another" in await ana.slash("duel", member=bo)
    await club.wait(DAY + 1)
    assert "You can play now" in await ana.slash("duel", member=bo, stake="1k")


async def test_withdrawing_ends_with_the_first_bet_and_is_no_way_to_pester(club, ana, bo):
    assert "withdrawn" in await ana.click("Withdraw", (await invite(club, ana, bo, stake="1k")).message)
    again = await invite(club, ana, bo, stake="1k")
    assert notified(club) == [[bo.id], []]
    await ana.click("100", again.message)
    assert "no longer withdraw" in await ana.click("Decline", public(club)[-1])


async def test_every_unavailable_member_gets_the_same_refusal(club, ana, boss):
    off, banned, resting, gone = (club.member(name) for name in ("off", "banned", "resting", "gone"))
    await off.click(
        "Turn invitations off", (await off.click("Duels", (await off.slash("stats")).message)).message
    )
    await boss.slash("casino ban", member=banned, reason="x")
    await resting.click("Start my break", (await resting.slash("break", duration="1 day")).message)
    await gone.slash("daily")
    await gone.click("Delete in this server", (await gone.slash("privacy delete")).message)
    said = {(await ana.slash("duel", member=each)).text for each in (off, banned, resting, gone)}
    said.add((await ana.slash("duel", member=club.member("new"), stake="5")).text)
    assert said == {"That member cannot be invited to this duel."}


async def test_the_limits_on_invitations_and_stakes(club, ana, bo, boss):
    await ana.slash("duel", member=bo, stake="600")
    assert "already have a duel" in await bo.slash("duel", member=ana)
    await boss.slash("casino grant", member=ana, chips="5k", reason="x")
    assert "room for 400" in await ana.slash("duel", stake="401")
    assert "room for 400" in await bo.slash("give", member=ana, amount="401")
    for _ in range(2):
        await ana.slash("duel")
    assert "3 invitations out" in await ana.slash("duel")
    assert "already have a duel" in await bo.click("Accept", public(club)[-1])
    assert "between other members" in await boss.click("Accept for 600", public(club)[0])
    await boss.slash("casino set gifts", enabled=False)
    assert "gifts are off" in await bo.click("Accept for 600", public(club)[0])


async def test_only_an_admins_ban_forfeits_and_a_break_lets_a_player_finish(club, ana, bo, boss):
    staff = club.guild.create_role("Staff")
    await boss.slash("casino set moderator-role", role=staff)
    first, _ = await both(club, ana, bo, stake="100")
    await ana.click("Start my break", (await ana.slash("break", duration="1 day")).message)
    mo = club.member("mo", roles=[staff])
    casino = next(each for each in await club.bot.tree.fetch_commands() if each.name == "casino")
    club.guild.set_command_permissions(casino, {staff: True})
    await mo.click("Ban", (await mo.slash("casino ban", member=ana, reason="x")).message)
    assert "have finished" in await play(ana, first)
    assert "duel that is still open" in await ana.slash("privacy delete")
    await boss.slash("casino ban", member=ana, reason="x")
    assert ("bo wins" in words(public(club)[-1]), await bo.chips()) == (True, (1100, 0))


@pytest.mark.parametrize("resets", [True, False])
async def test_a_reset_of_chips_ends_open_duels(club, ana, bo, boss, resets):
    await boss.slash("casino set season", reset_chips=resets)
    await both(club, ana, bo, stake="100")
    await boss.click("End the season", (await boss.slash("casino end-season")).message)
    await club.wait(5)
    assert ("called off" in words(public(club)[0]), await ana.chips()) == (
        resets,
        (1000, 0) if resets else (900, 100),
    )


async def test_no_staked_duel_begins_that_could_outlast_a_reset(club, ana, bo, boss):
    await boss.slash("casino scoreboard", channel=club.channel)
    await boss.click(
        "Reset chips each season", (await boss.slash("casino set season", length="monthly")).message
    )
    await club.wait(14 * DAY)
    assert "could still be open" in await ana.slash("duel", stake="10")
    assert "You can play now" in await ana.slash("duel")


async def test_an_invited_members_deletion_declines_and_leaves_no_id(club, ana, bo):
    await ana.slash("duel", member=bo, stake="100")
    await bo.click("Delete in this server", (await bo.slash("privacy delete")).message)
    await club.wait(1)
    assert (str(bo.id) in words(public(club)[0]), await ana.chips()) == (False, (1000, 0))
    assert "cannot be invited" in await ana.slash("duel", member=bo)
    await club.wait(2 * DAY)
    assert not (await bo.export())["servers"]


async def test_a_restore_calls_off_duels_whose_cards_may_have_been_seen(club, ana, bo, tmp_path):
    await both(club, ana, bo, stake="100")
    with closing(sqlite3.connect(club.path, isolation_level=None)) as db:
        db.execute("VACUUM INTO ?", (str(tmp_path / "backup.db"),))
        carry_over(tmp_path / "lost.db", tmp_path / "backup.db", 0)
    club.path = tmp_path / "backup.db"
    await club.restart()
    await club.wait(1)
    assert ("called off" in words(public(club)[0]), await bo.chips()) == (True, (1000, 0))


@pytest.mark.process
async def test_spare_accounts_that_lose_duels_are_found(club, ana, boss):
    spares = [club.member(f"spare{n}") for n in range(3)]
    for spare in spares:
        await club.wait(14 * DAY if spare is spares[0] else DAY)
        await boss.slash("casino grant", member=ana, chips="900", reason="x")
        first, _ = await both(club, ana, spare, shoes=[WIN] * 10, stake="900")
        await play(ana, first)
    await club.wait(SECONDS)
    report = await boss.slash("casino economy")
    assert "won 2,700 chips from each other" in report
    assert re.search(r"ana.*2,700", report.text)


async def test_deleting_ones_data_is_no_way_to_invite_again(club, ana, bo):
    await ana.slash("duel", member=bo)
    await bo.click("Decline", public(club)[0])
    await ana.click("Delete in this server", (await ana.slash("privacy delete")).message)
    assert "send another" in await ana.slash("duel", member=bo)


async def test_a_break_takes_back_only_an_invitation_that_has_not_been_played(club, ana):
    await ana.click("25", (await invite(club, ana, stake="100")).message)
    await ana.slash("duel", stake="500")
    await ana.click("Start my break", (await ana.slash("break", duration="1 day")).message)
    assert await ana.chips() == (900, 100)


async def test_a_rematch_is_on_the_same_terms_and_with_a_member_who_is_here(club, ana, bo):
    for member, screen in zip((ana, bo), await both(club, ana, bo, shoes=[LOSS] * 10), strict=True):
        await play(member, screen, 2, "Max")
    (result,) = public(club)
    other = await ana.slash("duel", member=bo, rules="greek")
    assert "already have a duel" in await bo.click("Rematch", result)
    await ana.click("Withdraw", other.message)
    club.guild.remove_member(bo.actor)
    await club.wait(DAY)
    assert "cannot be invited" in await ana.click("Rematch", result)
