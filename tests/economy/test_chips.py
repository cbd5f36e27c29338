from tests.support.simcord import wire
from tests.support.simcord.club import DAY, LOSS, PUSH, WIN, rows

HOUR = 3600
BREAK = ["Take a day's break"]


async def test_the_daily_follows_the_calendar_and_grows_with_a_streak(club, ana):
    await club.wait(21 * HOUR)
    assert "200 chips" in await ana.slash("daily")
    assert "<t:1767312000:R>" in await ana.slash("daily")
    await club.wait(11 * HOUR)
    assert "225 chips for 2 days in a row" in await ana.slash("daily")
    await club.restart()
    assert "had today's chips" in await ana.slash("daily")
    await club.wait(2 * DAY)
    assert "200 chips" in await ana.slash("daily")


async def test_a_broke_player_is_never_at_a_dead_end(club, ana):
    club.stack(LOSS, LOSS, LOSS)
    await ana.play(1, "all")
    broke = await ana.press("bet")
    assert rows(broke.message) == [["Claim daily chips", "Top up to 100"], BREAK]
    await wire.deliver(club.env, *(ana.event("daily", broke.message)[1] for _ in range(2)))
    assert await ana.chips() == (200, 0)
    await ana.play(1, "all")
    assert "100 chips" in await ana.click("Top up to 100", (await ana.slash("blackjack")).message)
    await ana.play(1, "all")
    broke = await ana.slash("blackjack")
    assert "next top-up is due" in broke
    assert rows(broke.message) == [["(Top up to 100)"], BREAK]
    assert "once an hour" in await ana.press("top-up", broke.message)
    await club.wait(HOUR)
    topped_up = await ana.click("Top up to 100", (await ana.slash("blackjack")).message)
    assert await ana.chips() == (100, 0)
    assert "ana · bet 10" in await ana.click("Bet 10", topped_up.message)


async def test_only_a_daily_that_ends_being_broke_offers_a_bet(club, ana, bo):
    club.stack(LOSS)
    await ana.play(1, "all")
    assert [rows((await each.slash("daily")).message)[1:] for each in (ana, bo)] == [[["Bet 10"]], []]


async def test_a_broke_player_is_offered_a_break_which_asks_first(club, ana):
    club.stack(LOSS)
    await ana.play(1, "all")
    asked = await ana.click(*BREAK, (await ana.slash("blackjack")).message)
    assert "can still double, split or insure" in asked
    await ana.click("Start my break", asked.message)
    assert rows((await ana.slash("daily")).message) == []
    assert "on a break" in await ana.slash("blackjack")


async def test_no_top_up_with_chips_on_another_table(club, ana):
    club.stack(PUSH)
    await ana.slash("blackjack", bet="all")
    broke = await ana.slash("blackjack", at=club.guild.create_text_channel("other"))
    assert rows(broke.message) == [["Claim daily chips"], BREAK]
    assert "still have chips staked on a table" in await ana.press("top-up", broke.message)


async def test_a_gift_in_mid_hand_leaves_the_hand_as_it_was(club, ana, bo):
    await club.wait(14 * DAY)
    club.stack(WIN)
    await ana.slash("blackjack", bet="400")
    assert "you have 600 in hand" in await ana.slash("give", member=bo, amount="601")
    gift = await ana.slash("give", member=bo, amount="half")
    assert gift.text == "🎁 ana gave 300 chips to bo."
    assert not gift.private
    await ana.click("Stand")
    assert [await ana.chips(), await bo.chips()] == [(1100, 0), (1300, 0)]


async def test_gifts_cannot_be_farmed(club, ana, bo, boss):
    assert "Your Discord account must be 14 days old" in await ana.slash("give", member=bo, amount="1")
    await club.wait(14 * DAY)
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    for member, cause in [(ana, "yourself"), (robot, "bot"), (club.member("new"), "Their Discord account")]:
        assert cause in await ana.slash("give", member=member, amount="1")
    await ana.slash("daily")
    await ana.slash("give", member=bo, amount="900")
    assert "have 100 of that left" in await ana.slash("give", member=boss, amount="101")
    assert "room for 100 more" in await boss.slash("give", member=bo, amount="101")
    await club.wait(DAY)
    assert "gave 101" in await ana.slash("give", member=bo, amount="101")


async def test_grants_stop_at_the_limit_and_winnings_do_not(club, ana, boss):
    await boss.slash("casino grant", member=ana, chips=str(10**12 - 1000), reason="test")
    assert "no chips moved" in await boss.slash("casino grant", member=ana, chips="1", reason="test")
    club.stack(WIN)
    await ana.play(1)
    assert await ana.chips() == (10**12 + 100, 0)


async def test_a_share_that_is_cut_or_too_small_says_so(club, ana, bo, boss):
    await club.wait(14 * DAY)
    await boss.slash("casino set gift-cap", chips="100")
    assert "less than one chip" in await ana.slash("give", member=bo, amount="0.001%")
    assert "came to 500, but a member may give or receive only 100" in await ana.slash(
        "give", member=bo, amount="half"
    )
