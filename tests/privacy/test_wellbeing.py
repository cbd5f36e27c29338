import pytest

from tests.support.simcord.club import DAY, PUSH, WIN


async def take_break(player, duration):
    return await player.click("Start my break", (await player.slash("break", duration=duration)).message)


async def erase(player):
    return await player.click("Delete in this server", (await player.slash("privacy delete")).message)


async def test_a_break_bars_every_route_and_cannot_be_cut_short(club, ana, bo):
    club.stack(WIN, PUSH)
    await ana.slash("blackjack", bet="100")
    await bo.press("bet")
    form = await bo.press("change-bet")
    await take_break(bo, "2 Days")
    await take_break(ana, "1h")
    assert await bo.chips() == (1000, 0)
    assert "Won 100" in await ana.click("Stand")
    await bo.slash("break", duration="1 hour")
    for attempt in (bo.submit(form, "50"), bo.press("bet"), bo.press("offer:1000:"), bo.slash("blackjack")):
        assert "on a break" in await attempt
    await club.wait(DAY)
    assert "on a break" in await bo.slash("blackjack")
    await club.wait(DAY)
    assert "bo · bet 10" in await bo.slash("blackjack")


async def test_a_break_needs_a_clear_length_and_a_yes(club, ana):
    for typed, cause in {
        "59 min": "an hour to a year",
        "3m": "two different lengths",
        "soon": "not a length",
    }.items():
        assert cause in await ana.slash("break", duration=typed)
    await ana.click("Cancel", (await ana.slash("break", duration="1 year")).message)
    assert "ana · bet 10" in await ana.slash("blackjack")


@pytest.mark.process
async def test_the_export_holds_the_players_own_data(club, ana, bo):
    await club.share([ana, bo], "Ts 9c 8h 9d 7c Tc")
    await club.wait(31)
    data = await ana.export()
    (server,) = data["servers"]
    assert (data["user"], server["name"], server["balance"]) == (str(ana.id), "ana", 1100)
    assert server["rounds"][0]["hands"] == ["Ts 9d"]
    assert str(bo.id) not in str(data)


async def test_deleting_leaves_other_histories_whole(club, bo):
    leaver = club.member("Zebediah")
    await club.share([leaver, bo], "Ts 9c 8h 9d 7c Tc")
    assert "stake on a table" in await leaver.slash("privacy delete")
    await club.wait(31)
    assert "has been deleted" in await erase(leaver)
    story = await bo.slash("history", round=2)
    assert "Deleted player · Won 100" in story
    assert "bo · Lost 100" in story
    assert "Zebediah" not in club.shown + (await bo.slash("leaderboard")).text
    assert not any(b"Zebediah" in file.read_bytes() for file in club.path.parent.iterdir())


@pytest.mark.process
async def test_deleting_is_no_way_to_new_chips_or_round_a_break_or_ban(club, ana, bo, boss):
    for player in (ana, bo):
        await player.slash("daily")
    await take_break(ana, "40 days")
    await boss.slash("casino ban", member=bo, reason="test")
    for player in (ana, bo):
        await erase(player)
    assert await ana.chips() == (0, 0)
    assert "had today's chips" in await ana.slash("daily")
    await club.wait(31 * DAY)
    assert await ana.chips() == (1000, 0)
    assert "on a break" in await ana.slash("blackjack")
    assert "banned" in await bo.slash("blackjack")
    await club.wait(10 * DAY)
    assert (await ana.export())["servers"] == []


async def test_a_gift_does_not_bring_a_deleted_player_back(club, ana, bo):
    await club.wait(14 * DAY)
    assert "gave 1 chip to" in await bo.slash("give", member=ana, amount="1")
    await erase(ana)
    assert "not playing here" in await bo.slash("give", member=ana, amount="1")


async def test_a_late_yes_is_asked_again_with_the_new_date(club, ana):
    asked = await ana.slash("break", duration="1 week")
    await club.wait(6 * DAY)
    again = await ana.click("Start my break", asked.message)
    assert "Take a break" in again
    assert again.text != asked.text
    assert "has started" in await ana.click("Start my break", again.message)


async def test_a_shorter_break_changes_nothing_and_nobody_is_urged_back(ana):
    await ana.click("Start my break", (await ana.slash("break", duration="two weeks")).message)
    shorter = await ana.slash("break", duration="1 hour")
    assert "already on a break" in shorter
    assert not shorter.message.components
    assert "next daily chips are due" not in await ana.slash("daily")
