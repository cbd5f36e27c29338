"""Other members learn of nobody's break or ban."""

import pytest

from bot.text.literal import literal
from tests.support.simcord.club import DAY, PUSH


async def leave(ana, boss):
    await ana.click("Leave")


async def take_a_break(ana, boss):
    await ana.click("Start my break", (await ana.slash("break", duration="1 hour")).message)


async def be_banned(ana, boss):
    await boss.slash("casino ban", member=ana, reason="test")


@pytest.mark.parametrize("go", [leave, take_a_break, be_banned])
async def test_the_table_says_the_same_however_a_waiting_bet_went_back(club, ana, bo, boss, go):
    club.stack(PUSH)
    await bo.slash("blackjack")
    await ana.slash("blackjack")
    await go(ana, boss)
    await club.wait(3)
    assert [line for line in club.shown.splitlines() if "ana" in line] == [
        "🚪 Left the table, with the bet returned: ana."
    ]


async def test_a_gift_to_a_banned_member_is_refused_like_one_to_a_member_who_deleted_their_data(
    club, ana, bo, boss
):
    gone = club.member("gone")
    await club.wait(14 * DAY)
    await gone.slash("daily")
    await gone.press("erase:here", (await gone.slash("privacy delete")).message)
    await be_banned(ana, boss)
    first, second = [(await bo.slash("give", member=each, amount="5")).text for each in (ana, gone)]
    assert (first, "ban" in first) == (second, False)


@pytest.mark.parametrize("host", ["discord.gg", "discord.com/invite", "DISCORDAPP.COM/invite"])
def test_an_invite_in_a_nickname_is_no_link(host):
    assert literal(f"{host}/abcd") == f"{host}/abcd".replace("/", "\\/", 1)
