"""Members who join tournaments on the loopback, and play them by what they see."""

import asyncio

from tests.support.process.sight import enabled, table_in


def sign_up_in(channel):
    """The channel's tournament message, and its Join button, while sign-up is open."""
    for message in reversed(channel.messages()):
        if joins := [id for id in message.controls if id.startswith("join:")]:
            return message, joins[0]
    return None, None


def next_press(member, table, random):
    """The button that a player at a heat's table has to press, if any."""
    text, buttons = table.text.replace("**", ""), enabled(table)
    if f"👉 {member.name} " in text:
        return random.choice([id for id in buttons if id.startswith("move:")] or [None])
    bets = [id for id in buttons if id.startswith("heat-bet:")]
    is_in = any(f" {member.name} " in line and line.endswith("☑️") for line in text.splitlines())
    if bets and member.name in text and not is_in and random.random() < 0.3:
        return random.choice(bets)
    return None


async def play(discord, member, channel, random, pause):
    """Plays at whichever of the channel's tables has called the member, until it is cancelled."""
    where = None
    while True:
        await asyncio.sleep(random.uniform(*pause))
        if where is None or not (table := table_in(where)):
            calls = (
                (message.id, each)
                for each in list(channel.guild.channels.values())
                for message in each.messages()
                if f"<@{member.id}>" in message.content
            )
            where = max(calls, key=lambda call: call[0], default=(0, None))[1]
        elif button := next_press(member, table, random):
            await discord.click(member, table, button)
