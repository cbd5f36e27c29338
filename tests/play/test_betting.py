import discord
import pytest

from tests.support.simcord import wire
from tests.support.simcord.club import LOSS, PUSH, WIN, rows, words


async def test_a_newcomer_is_dealt_at_once_for_the_minimum(club, ana):
    club.stack("As 9h 6d Tc")
    table = await ana.slash("blackjack")
    assert not table.private
    assert "ana · bet 10" in table
    assert "soft 17" in table
    assert "Freshly shuffled" in table
    assert rows(table.message) == [
        ["Hit", "Stand", "Double", "(Split)"],
        ["Bet", "Change bet", "Leave", "Hint", "Rules"],
    ]
    assert await ana.chips() == (990, 10)


async def test_the_forms_of_a_bet(club, ana):
    forms = {"250": 250, "1,000": 1000, "1.000": 1000, "1 000": 1000, "0.5k": 500, "0,5K": 500}
    forms |= {"half": 500, "25%": 250, " ALL ": 1000, "min": 10, "max": 1000}
    club.stack(*[PUSH] * len(forms))
    for typed, chips in forms.items():
        assert f"bet {chips:,}\n" in await ana.slash("blackjack", bet=typed)
        await ana.click("Stand")


async def test_a_bad_bet_is_refused_in_private_with_its_cause(club, ana):
    causes = {
        "0": "not more than zero",
        "10.5": "not a whole",
        "9" * 30: "too large",
        "5": "minimum bet of 10",
    }
    causes |= dict.fromkeys(["-50x", "nan", "1e400", "²"], "not an amount")
    causes |= {"2K": "you have 1,000", "20k": "maximum bet of 10,000"}
    for typed, cause in causes.items():
        reply = await ana.slash("blackjack", bet=typed)
        assert reply.private
        assert cause in reply
    assert await ana.chips() == (1000, 0)


async def test_a_share_stops_at_the_limit(club, ana, boss):
    club.stack(PUSH)
    await boss.slash("casino grant", member=ana, chips="50k", reason="test")
    assert "bet 10,000" in await ana.slash("blackjack", bet="half")


async def test_bet_repeats_the_last_bet_and_the_shoe_carries_over(club, ana):
    club.stack(WIN, "2s 7h 3d Tc")
    await ana.play(1, "40")
    assert "19 · beats 18\nWon 40 · balance 1,040" in club.shown
    assert "Bet stakes again: ana 40" in club.shown
    message = club.table().id
    await ana.click("Bet")
    assert club.table().id == message
    assert "Round 2" in club.shown
    assert "bet 40" in club.shown
    assert "shuffled" not in club.shown


async def test_change_bet_asks_in_a_form(club, ana):
    club.stack(PUSH, PUSH)
    await ana.play(1)
    assert "not an amount" in await ana.submit(await ana.click("Change bet"), "lots")
    await ana.submit(await ana.click("Change bet"), "0.3k")
    assert await ana.chips() == (700, 300)


async def test_a_player_who_cannot_cover_their_bet_is_offered_what_they_can(club, ana):
    club.stack(LOSS, PUSH)
    await ana.play(1, "700")
    offer = await ana.click("Bet")
    assert offer.private
    await ana.click("Bet 300", offer.message)
    assert await ana.chips() == (0, 300)


async def test_the_command_in_mid_hand_bets_nothing_and_moves_the_table_down(club, ana):
    club.stack(WIN)
    old = (await ana.slash("blackjack", bet="50")).message
    assert "nothing was bet" in await ana.slash("blackjack", bet="500")
    assert club.table().id > old.id
    retired = club.channel.history()[0]
    assert "moved" in words(retired)
    assert not retired.components
    assert await ana.chips() == (950, 50)


async def test_rules_change_only_at_a_table_of_ones_own(club, ana, bo):
    club.stack(PUSH)
    club.stack(PUSH)
    await ana.play(1)
    assert "playing Las Vegas Strip" in await bo.slash("blackjack", rules="greek")
    assert await bo.chips() == (1000, 0)
    assert "Greek · Round 2" in await ana.slash("blackjack", rules=" GREEK ")
    assert "Choose from: strip" in await bo.slash("blackjack", rules="spanish")


async def test_two_tables_cannot_spend_the_same_chips(club, ana):
    club.stack(PUSH)
    await ana.slash("blackjack", bet="800")
    other = club.guild.create_text_channel("other")
    assert "you have 200" in await ana.slash("blackjack", bet="800", at=other)


async def test_threads_and_voice_chats_have_tables_of_their_own(club, ana):
    for place in (
        club.channel,
        wire.thread(club.env, club.channel, ana),
        club.guild.create_voice_channel("v"),
    ):
        club.stack(PUSH)
        assert "ana · bet 100" in await ana.slash("blackjack", bet="100", at=place)
    assert await ana.chips() == (700, 300)


async def test_servers_share_nothing(club, ana):
    club.stack(LOSS)
    await ana.play(1)
    elsewhere = club.env.create_guild("elsewhere")
    channel = elsewhere.create_text_channel("casino")
    there = await elsewhere.add_member(ana.actor.user).slash(channel, "balance")
    assert "1,000" in there.response.content


async def test_no_command_is_offered_outside_a_server(ana):
    assert ana.actor.user.available_commands() == ()


@pytest.mark.parametrize("lacking", ["embed_links", "send_messages", "view_channel"])
async def test_no_stake_is_taken_where_the_table_could_not_be_shown(club, ana, lacking):
    granted = discord.Permissions(274877959168)
    granted.update(**{lacking: False})
    club.extras[ana.id]["app_permissions"] = str(granted.value)
    assert lacking.replace("_", " ").title() in await ana.slash("blackjack")
    assert await ana.chips() == (1000, 0)
