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


@pytest.mark.parametrize("amount", ["5", "999999"])
async def test_a_gift_to_a_banned_member_goes_like_any_other(club, ana, bo, boss, amount):
    await club.wait(14 * DAY)
    before = await bo.slash("give", member=ana, amount=amount)
    await be_banned(ana, boss)
    await club.wait(DAY)
    assert (await bo.slash("give", member=ana, amount=amount)).text == before.text


@pytest.mark.parametrize("host", ["discord.gg", "discord.com/invite", "DISCORDAPP.COM/invite"])
def test_an_invite_in_a_nickname_is_no_link(host):
    assert literal(f"{host}/abcd") == f"{host}/abcd".replace("/", "\\/", 1)
