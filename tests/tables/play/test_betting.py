import discord
import pytest

from tests.support.simcord import wire
from tests.support.simcord.club import LOSS, PUSH, WIN, rows


async def test_a_newcomer_is_dealt_at_once_for_the_minimum(club, ana):
    club.stack("As 9h 6d Tc")
    table = await ana.slash("blackjack")
    assert not table.private
    assert "ana · bet 10" in table
    assert "soft 17" in table
    assert "New shoe · 152 cards until the shuffle" in table
    assert rows(table.message) == [
        ["Hit", "Stand", "Double", "(Split)"],
        ["Bet", "Hint", "Rules", "Leave"],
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
    assert club.table().embeds[0].description.startswith("## ✅ Won 40\n")
    assert "19\nbeats 18\nBalance 1,040 · +40 since sitting down" in club.shown
    assert rows(club.table()) == [["Change bet", "Rules", "Leave"], ["Bet 40", "Why?", "½", "×2"]]
    message = club.table().id
    await ana.press("bet")
    assert club.table().id == message
    assert "Round 2" in club.shown
    assert "bet 40" in club.shown
    assert "New shoe" not in club.shown


async def test_change_bet_asks_in_a_form(club, ana):
    club.stack(PUSH, PUSH)
    await ana.play(1)
    assert "not an amount" in await ana.submit(await ana.click("Change bet"), "lots")
    await ana.submit(await ana.click("Change bet"), "0.3k")
    assert await ana.chips() == (700, 300)


async def test_a_player_who_cannot_cover_their_bet_is_offered_what_they_can(club, ana):
    club.stack(LOSS, PUSH)
    await ana.play(1, "700")
    offer = await ana.press("bet")
    assert offer.private
    assert rows(offer.message) == [["Bet 10", "Bet 300"]]
    await ana.click("Bet 300", offer.message)
    assert await ana.chips() == (0, 300)


async def test_the_command_in_mid_hand_bets_nothing_and_moves_the_table_down(club, ana):
    club.stack(WIN)
    old = (await ana.slash("blackjack", bet="50")).message
    assert "nothing was bet" in await ana.slash("blackjack", bet="500")
    assert club.table().id > old.id
    assert [each.id for each in club.channel.history() if not each.flags.ephemeral] == [club.table().id]
    assert await ana.chips() == (950, 50)


async def test_rules_change_only_at_a_table_of_ones_own(club, ana, bo):
    club.stack(PUSH)
    club.stack(PUSH)
    await ana.play(1)
    assert "playing Las Vegas Strip" in await bo.slash("blackjack", rules="greek")
    assert await bo.chips() == (1000, 0)
    assert "Greek · Round 2" in await ana.slash("blackjack", rules=" GREEK ")
    assert "Choose from: Las Vegas Strip" in await bo.slash("blackjack", rules="spanish")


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


async def test_half_and_twice_need_no_typing_and_stay_within_the_limits(club, ana):
    club.stack(*[PUSH] * 5)
    await ana.play(1, "25")
    for label, chips in (("×2", 50), ("½", 25), ("½", 12), ("½", 10)):
        await ana.click(label)
        assert f"bet {chips}\n" in club.shown
        await ana.click("Stand")
    form = (await ana.click("Change bet")).result.modal
    assert "'You have 1,000.'" in repr(form)


@pytest.mark.parametrize(
    ("cards", "second"),
    [("Ts Ah 9d 7c", "move:2:insure"), ("8s 6h 8d 7c", "move:2:split"), (PUSH, "twice-bet")],
)
async def test_a_double_tap_on_bet_spends_nothing_more(club, ana, cards, second):
    club.stack(PUSH, cards)
    await ana.play(1)
    for button in ("bet", second):
        await wire.deliver(club.env, ana.event(button)[1])
        await club.wait(0.2)
    assert await ana.chips() == (900, 100)


async def test_a_run_and_a_personal_best_each_get_a_line(club, ana):
    club.stack(*[WIN] * 4)
    lines = []
    for bet in ("20", "10", "10", "30"):
        await ana.play(1, bet)
        lines.append(club.table().embeds[0].description.splitlines()[-1])
    assert lines[1:] == ["Balance 1,030 · +30 since sitting down", "🔥 3 wins in a row", "🏅 Biggest win yet"]


async def test_after_a_lost_all_in_the_daily_is_mentioned_once_and_the_minimum_comes_first(club, ana):
    club.stack(LOSS, LOSS, LOSS)
    await ana.play(1, "990")
    assert "/daily" in club.shown
    assert "stakes again" not in club.shown
    await ana.play(1, "all")
    assert "/daily" not in club.shown
    await ana.slash("daily")
    await ana.play(1, "150")
    assert rows((await ana.press("bet")).message) == [["Bet 10", "Bet 50"]]


async def test_a_players_choice_of_rules_is_theirs_alone_once_the_table_has_emptied(club, ana, bo, boss):
    for player, options, rules in ((ana, {"rules": "greek"}, "Greek"), (ana, {}, "Greek"), (bo, {}, "Las")):
        assert (await player.slash("rules", **options)).text.startswith(rules)
        assert (await player.slash("blackjack", **options)).text.startswith(rules)
        await player.leave()
    await boss.slash("casino set player-rules", enabled=False)
    assert "An admin chooses the rules" in await ana.slash("blackjack", rules="greek")
    assert "Las Vegas" in await ana.slash("blackjack", rules="strip")
