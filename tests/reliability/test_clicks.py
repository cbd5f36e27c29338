"""Clicks that overlap, repeat or flood, and what each one costs."""

import asyncio

from bot.runtime.limits import FLOOD_COUNT, FLOOD_SECONDS
from tests.support.process.room import CALLBACK, TOKEN_EDIT, told
from tests.support.process.sight import first_hand, table_in


async def test_seven_players_pressing_at_once_all_get_their_move(room):
    table, players = await room.seat(7)
    await asyncio.gather(*[room.press("hit", table, player) for player in players])
    await room.terminate()
    assert [room.cards(seat) for seat in range(7)] == [3] * 7
    assert room.shows_truth()


async def test_seven_commands_at_once_leave_one_table(room):
    room.faults.delay(CALLBACK, (0, 0.1))
    room.faults.delay(CALLBACK, (0, 0.1), applied=True)
    players = [room.discord.create_member(room.guild, f"P{number}") for number in range(7)]
    await asyncio.gather(*[room.discord.slash(each, room.channel, "blackjack") for each in players])
    await room.until(lambda: len(room.state().sitters) == 7)
    await room.caught_up()
    await room.until(lambda: not room.state().posted.moving)


async def test_a_kill_between_two_commands_leaves_no_stale_table_at_the_bottom(room):
    bo = room.discord.create_member(room.guild, "Bo")
    room.faults.delay(CALLBACK, 0.3, applied=True, count=1)
    first = await room.discord.slash(room.ana, room.channel, "blackjack")
    room.faults.delay(CALLBACK, 60, applied=True, count=1)
    second = await room.discord.slash(bo, room.channel, "blackjack")
    await room.until(lambda: room.state().posted.message == first.message.id)
    await room.bot.kill()
    await room.bot.start()
    await room.until(lambda: room.state().posted.message == table_in(room.channel).id > second.message.id)


async def test_a_double_tap_draws_one_card(room):
    table = await room.deal()
    await asyncio.gather(room.press("hit", table), room.press("hit", table))
    await room.caught_up()
    assert room.cards() == 3
    await room.pause()
    await room.press("hit", table)
    await room.caught_up()
    assert room.cards() == 4


async def test_a_second_tap_does_nothing_for_as_long_as_the_first_is_not_shown(room):
    table = await room.deal()
    room.faults.reorder(CALLBACK, within=60, count=1)
    first = room.press("hit", table)
    await room.until(lambda: room.cards() == 3 and room.faults.active[-1].hits)
    await room.skip(1)
    await asyncio.gather(first, room.press("hit", table))
    await room.terminate()
    assert room.cards() == 3


async def test_an_event_delivered_twice_pays_once(room):
    room.faults.duplicate("INTERACTION_CREATE")
    bo = room.discord.create_member(room.guild, "Bo")
    await room.press("stand", await room.deal())
    await room.discord.slash(room.ana, room.channel, "daily")
    await room.discord.slash(room.ana, room.channel, "give", member=bo, amount="100")
    await room.terminate()
    assert (room.chips(), room.chips(bo)) == (1050, 1100)
    assert (room.traffic.count(CALLBACK), room.traffic.count("* /webhooks/*")) == (4, 0)


async def test_a_move_costs_one_request_and_none_on_the_bots_token(room):
    await room.until(lambda: room.traffic.count("GET /applications/*/guilds/*/commands"))
    room.traffic.clear()
    table = await room.deal()
    for button in ("hit", "hit", "stand", "bet", "double"):
        await room.pause()
        await room.press(button, table)
        await room.caught_up()
    await room.terminate()
    calls = [request.route for request in room.traffic.log if "emojis" not in request.route]
    assert room.state().deal.number == 2
    assert len(calls) == room.traffic.count(CALLBACK) == room.discord.interactions.outcomes["answered"]


async def test_a_face_down_move_costs_one_more(room):
    await room.deal(rules="pitch")
    *_, hand = await room.until(lambda: room.channel.messages(room.ana)[1:])
    await room.pause()
    room.traffic.clear()
    for move in ("hit", "hit", "stand"):
        await room.press(move, hand)
        await room.caught_up()
        await room.pause()
    await room.terminate()
    assert (room.cards(), room.traffic.count(TOKEN_EDIT), room.traffic.count(bot_token=True)) == (4, 3, 0)
    assert room.traffic.count() == 3 * 3, "a move's answer, the table's edit, and the pause"


async def test_a_bet_from_a_private_offer_keeps_face_down_cards_off_the_table(room):
    refused = room.discord.slash(room.ana, room.channel, "blackjack", bet="5", rules="pitch")
    offer = await refused.reply()
    click = await room.discord.click(room.ana, offer, *offer.controls)
    table = await room.caught_up()
    await room.terminate()
    for version in table.history:
        assert first_hand(version.embeds[0]) == (None, None)
    [hand] = click.followups
    assert hand.ephemeral
    assert first_hand(hand.embeds[0]) == room.state().deal.round.seats[0].dealt


async def test_a_flooder_is_told_to_slow_down_and_another_table_plays_on(room):
    bo, other = room.discord.create_member(room.guild, "Bo"), room.discord.create_channel(room.guild)
    table = await room.deal()
    flood = [room.discord.slash(bo, other, "balance") for _ in range(60)]
    await room.press("stand", table)
    answers = [await told(each) for each in flood]
    assert sum("Slow down" in answer for answer in answers) == 60 - FLOOD_COUNT
    assert "Lost 50" in (await room.caught_up()).text
    await room.skip(FLOOD_SECONDS)
    assert "in hand" in await told(room.discord.slash(bo, other, "balance"))
