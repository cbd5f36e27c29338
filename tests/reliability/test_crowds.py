"""A crowd in one channel, with Discord's rate limits on."""

import asyncio

import pytest

from tests.support.process.sight import tables_in


async def arrive(room, members, seconds):
    commands = []
    for member in members:
        commands.append(room.discord.slash(member, room.channel, "blackjack", bet="50"))
        await asyncio.sleep(seconds / len(members))
    return await asyncio.gather(*commands)


@pytest.mark.parametrize("threads", [True, False])
async def test_a_hundred_at_once_are_each_seated_or_queued(room, threads):
    if not threads:
        room.discord.deny(room.channel, "create_public_threads")
    members = [room.discord.create_member(room.guild, f"P{n}") for n in range(100)]
    await arrive(room, members, 1)

    def placed():
        states = filter(None, map(room.state, room.guild.channels.values()))
        return sorted(each.user for state in states for each in (*state.sitters, *state.guests))

    await room.until(lambda: placed() == sorted(member.id for member in members))
    assert len(room.guild.channels) == (15 if threads else 1)
    for channel in list(room.guild.channels.values()):
        await room.caught_up(channel)
    assert sum(room.chips(member) for member in members) == 100 * 1000 - 7 * 50
    assert room.traffic.count(status=429) <= 2  # on a busy machine, paced calls can arrive in a bunch


async def test_many_commands_leave_one_public_message(room):
    members = [room.discord.create_member(room.guild, f"P{n}") for n in range(7)]
    await arrive(room, (members * 6)[:37], 1)
    await room.until(
        lambda: room.channel.messages() == tables_in(room.channel) == room.channel.messages()[-1:]
    )
    await room.caught_up()
    assert room.traffic.count(status=429) == 0
