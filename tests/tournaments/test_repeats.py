"""Start times, and tournaments that repeat."""

from tests.support.simcord.club import DAY, rows, words


def public(club):
    return [words(each) for each in club.channel.history() if not each.flags.ephemeral]


async def test_a_start_is_given_in_the_servers_zone_and_suggested_as_understood(club, event, boss):
    await boss.slash("casino set time-zone", zone="Athens")
    saturday = 1768672800  # 17 January 2026, 20:00 in Athens
    found = await boss.actor.autocomplete(club.channel, "tournament start", "at", "sat 8")
    assert found[0]["name"] == "Saturday 17 January 2026, 20:00 · Europe/Athens"
    assert "not both" in await boss.slash("tournament start", starts_in="1h", at_="8pm")
    await boss.slash("tournament start", at_=found[0]["value"])
    assert f"<t:{saturday}:f>" in event.shown


async def test_the_next_one_can_be_joined_at_once_and_mentions_its_entrants(club, event, ana, bo, boss):
    scores = club.guild.create_text_channel("scores")
    await event.begin([ana, bo], repeat="daily", buy_in="100")
    await event.play_out([ana, bo])
    await event.pause()
    podium, following = public(club)[-2:]
    assert ("is over" in podium, "next" in podium, "Starts" in following) == (True, False, True)
    assert rows(event.message) == [["Join", "Withdraw"]]
    assert "You are in" in await ana.click("Join", event.message)
    await boss.slash("casino scoreboard", channel=scores)
    await club.wait(1)
    assert "You paid 100" in await bo.click("Join the tournament for 100 chips", scores.history()[-1])
    await boss.slash("casino scoreboard", enabled=False)
    await club.restart()
    await club.wait(DAY + 300)
    assert sum(f"<@{ana.id}>" in each for each in public(club)) == 3  # each start, and one reminder


async def test_an_empty_repeat_leaves_no_trail_and_stops_after_three(club, event, boss):
    await event.open([], repeat="daily")
    for _ in range(2):
        await club.wait(400)
        assert ["Starts" in each for each in public(club)] == [True]
        await club.wait(DAY - 400)
    await club.wait(2 * DAY)
    assert "no tournament" in await boss.slash("tournament show")
    assert public(club) == []
    assert "nobody joined it 3 times" in await boss.slash("casino log")


async def test_another_may_come_first_if_it_would_be_over_in_time(club, event, ana, boss):
    await event.open([ana], repeat="weekly", starts_in="2h", buy_in="100")
    assert "could take up to 130 minutes" in await boss.slash("tournament start", hands=30)
    assert "must not repeat" in await boss.slash("tournament start", repeat="daily")
    assert "Starts" in await boss.slash("tournament start")
    assert "next tournament is still on" in await boss.slash("tournament cancel")
    assert "not be repeated" in await boss.slash("tournament cancel")
    assert await ana.chips() == (1000, 0)


async def test_the_scoreboard_takes_no_buy_in_for_a_channel_that_the_member_cannot_see(
    club, event, ana, boss
):
    await boss.slash("tournament start", buy_in="100", starts_in="1h")
    await boss.slash("casino scoreboard", channel=(scores := club.guild.create_text_channel("scores")))
    hidden = club.bot.get_channel(club.channel.id)
    await hidden.set_permissions(await hidden.guild.fetch_member(ana.id), view_channel=False)
    await club.wait(1)
    assert "cannot see" in await ana.click("Join the tournament for 100 chips", scores.history()[-1])


async def test_a_repeat_keeps_its_hour_on_the_clock_when_the_zone_changes(club, event, boss):
    await boss.slash("casino set time-zone", zone="Los Angeles")
    await boss.slash("tournament start", at_="2026-01-18 20:00", repeat="weekly")
    await boss.slash("casino set time-zone", zone="Tokyo")
    await club.wait(3)
    assert "<t:1768734000:f>" in event.shown  # 18 January 2026, 20:00 in Tokyo


async def test_a_restart_leaves_a_waiting_tournaments_message_alone(club, event, ana):
    await event.open([ana], starts_in="2 days")
    await club.wait(DAY)
    before = event.message
    await club.restart()
    await club.wait(60)
    assert (event.message.id, event.message.edited_at) == (before.id, before.edited_at)


async def test_a_repeat_whose_hour_has_passed_in_the_new_zone_is_still_held(club, event, boss):
    await boss.slash("tournament start", starts_in="3h", repeat="weekly")
    before = event.shown
    await boss.slash("casino set time-zone", zone="Tokyo")
    await club.wait(3)
    assert event.shown == before
