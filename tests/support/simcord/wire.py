"""The tests' own uses of simcord's private parts."""

import simcord
from simcord import interactions
from simcord.backend import serializers

COMPONENT = 3


def patch(monkeypatch, extras):
    """`extras(user_id)` gives fields that simcord cannot set on an interaction, such as its locale."""
    original = interactions.base_payload

    def base_payload(backend, **parts):
        record, payload = original(backend, **parts)
        return record, payload | extras(parts["user_id"])

    monkeypatch.setattr(interactions, "base_payload", base_payload)
    # It would otherwise sleep 50 ms in every step.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)


def click_event(env, actor, message, custom_id):
    """A click on any id, whether or not the message still offers it."""
    backend = env.backend
    record, payload = interactions.base_payload(
        backend,
        type=COMPONENT,
        channel_id=message.channel.id,
        guild_id=actor.guild.id,
        user_id=actor.id,
        data={"custom_id": custom_id, "component_type": 2},
    )
    record.source_message_id = message.id
    stored = backend.get_message(message.channel.id, message.id)
    payload["message"] = dict(serializers.message_payload(backend, stored))
    return simcord.InteractionResult(env, record), payload


async def deliver(env, *payloads):
    """All at once."""
    for payload in payloads:
        env.backend.emit("INTERACTION_CREATE", payload)
    await env.settle()


def unanswered(env):
    return [record for record in env.backend.interactions.values() if not record.responded]


def thread(env, channel, owner):
    made = env.backend.create_thread(channel.id, "side table", owner.id)
    return next(handle for handle in channel.threads if handle.id == made.id)


def time_out_bot(club, until):
    """Discord tells a bot of its own timeout even without the members intent, but simcord does not."""
    backend, guild = club.env.backend, club.guild.id
    member = backend.edit_member(guild, club.bot.user.id, {"timed_out_until": until and until.isoformat()})
    payload = serializers.member_payload(backend, backend.get_guild(guild), member)
    club.bot._connection.parse_guild_member_update({**payload, "guild_id": str(guild)})
