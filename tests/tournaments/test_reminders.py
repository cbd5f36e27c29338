import discord
import pytest

from tests.support.simcord.club import DAY, notified, words


def posts(club, text):
    return [each for each in club.channel.history() if text in each.content and not each.flags.ephemeral]


@pytest.fixture
def fans(club):
    return club.guild.create_role("Fans", mentionable=True)


async def test_early_entrants_and_the_role_are_each_mentioned_once(club, boss, ana, bo, fans):
    opened = await boss.slash("tournament start", starts_in="2 days", ping_role=fans, repeat="weekly")
    await ana.click("Join", opened.message)
    await club.wait(2 * DAY - 3700)
    assert not posts(club, "starts here")
    await club.wait(200)
    await club.restart()
    await club.wait(5)
    (ping,) = posts(club, "starts here")
    assert [each for each in notified(club, "roles") if each] == [[fans.id]]
    await bo.click("Join the tournament", ping)
    await club.wait(2800)
    assert not posts(club, "that you joined")
    await club.wait(120)
    await club.restart()
    await club.wait(5)
    (reminder,) = posts(club, "that you joined")
    assert [each for each in notified(club) if each] == [[ana.id]]
    assert "withdrawn" in await ana.click("Withdraw", reminder)
    for _ in range(8):
        await club.wait(DAY * 7 / 8)
    assert (len(posts(club, "starts here")), len(posts(club, "that you joined"))) == (2, 1)


async def test_a_near_start_mentions_the_role_at_once_and_reminds_nobody(club, boss, ana, fans):
    opened = await boss.slash("tournament start", starts_in="20 min", ping_role=fans)
    await ana.click("Join", opened.message)
    assert len(posts(club, "starts here")) == 1
    await club.wait(900)
    assert not posts(club, "that you joined")


async def test_only_an_admin_who_may_mention_the_role_sets_it(club, boss, fans):
    staff = club.guild.create_role("Staff")
    await boss.slash("casino set moderator-role", role=staff)
    assert "Only an admin" in await club.member("mo", roles=[staff]).slash("tournament start", ping_role=fans)
    denied = {club.guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    quiet = club.guild.create_text_channel("quiet", overwrites=denied)
    for role in (staff, club.guild.default_role):
        assert "may not mention" in await boss.slash("tournament start", ping_role=role, at=quiet)


async def test_start_now_asks_first_if_the_start_is_far_off(club, boss, ana, bo):
    opened = await boss.slash("tournament start", starts_in="2 hours")
    for member in (ana, bo):
        await member.click("Join", opened.message)
    asked = await boss.click("Start now", opened.message)
    assert "Start it now?" in asked
    assert not posts(club, "final table")
    await boss.click("Start now", asked.message)
    await club.wait(2)
    assert posts(club, "final table")


async def test_a_member_withdraws_on_the_scoreboard(club, boss, ana):
    await boss.slash("tournament start", at_="every Saturday 8pm")
    await boss.slash("casino scoreboard", channel=club.channel)
    await club.wait(5)
    board = next(each for each in club.channel.history() if "Scoreboard ·" in words(each))
    await ana.click("Join the tournament", board)
    assert "withdrawn" in await ana.click("Withdraw", board)


async def test_two_ways_to_repeat_must_agree(boss):
    assert "says otherwise" in await boss.slash("tournament start", at_="Saturdays 8pm", repeat="daily")
    assert "Held every week" in await boss.slash("tournament start", at_="Saturdays 8pm", repeat="weekly")
