"""Interactions: their two lifetimes, their one answer, and what their tokens may do."""

import asyncio
import base64
import time
import weakref
from collections import Counter, deque
from dataclasses import dataclass, field

from tests.support.loopback import payloads
from tests.support.loopback.errors import error, require
from tests.support.loopback.sizes import at_most, check_message, check_modal
from tests.support.loopback.snowflakes import age_of, snowflake
from tests.support.loopback.waiting import until
from tests.support.loopback.world import EPHEMERAL, LOADING, Channel, Member, Message

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL = 2, 3, 4, 5
RESPONSE_TYPES = {COMMAND: (4, 5, 9), COMPONENT: (4, 5, 6, 7, 9), AUTOCOMPLETE: (8,), MODAL: (4, 5, 6, 7)}
TOKEN_BYTES = 159


@dataclass(eq=False, slots=True, weakref_slot=True)
class Interaction:
    """Something a member did. Await it, and `outcome` is one of:

    - "answered": acknowledged in time;
    - "expired": not acknowledged in time (`latency` is still set if a late answer comes);
    - "refused": never sent to the bot, as when the button or its message is gone.

    `source` is the message that was clicked; `message` is the one that the answer made or updates.
    """

    id: int
    type: int
    name: str
    member: Member
    channel: Channel = field(repr=False)
    source: Message | None = field(default=None, repr=False)
    outcome: str | None = None
    latency: float | None = None
    response_type: int | None = None
    message: Message | None = field(default=None, repr=False)
    followups: list = field(default_factory=list, repr=False)
    modal: dict | None = field(default=None, repr=False)
    choices: list | None = field(default=None, repr=False)
    sent_at: float = field(default_factory=time.monotonic, repr=False)
    token_expired: bool = False
    _waiters: list = field(default_factory=list, repr=False)
    _timer: asyncio.TimerHandle | None = field(default=None, repr=False)

    def __await__(self):
        if self.outcome is None:
            waiter = asyncio.get_running_loop().create_future()
            self._waiters.append(waiter)
            yield from waiter
        return self

    @property
    def answered(self):
        return self.outcome == "answered"

    @property
    def token(self):
        """It spells out the interaction, so it still works once the record has been forgotten."""
        source = self.source.id if self.source else 0
        facts = f"interaction:{self.id}:{self.type}:{self.channel.id}:{self.member.id}:{source}:"
        return base64.urlsafe_b64encode(facts.ljust(TOKEN_BYTES, "x").encode()).decode()

    async def reply(self, within=10):
        """The answer's message, once it is more than "thinking...". Fails if there is none."""
        await self
        assert self.message, f"no message answered {self}"
        await until(lambda: not self.message.loading, within)
        return self.message


class Interactions:
    """Remembers the last `keep` interactions, and any older one that a test still holds."""

    def __init__(self, world, gateway, limits, *, keep):
        self.world = world
        self.gateway = gateway
        self.limits = limits
        self.outcomes = Counter()
        self.pending = {}
        self.age = 0
        self._known = weakref.WeakValueDictionary()
        self._recent = deque(maxlen=keep)
        self._expired_before = 0

    def send(self, type, name, member, channel, data, *, source=None, possible=True):
        interaction = Interaction(snowflake(self.age), type, name, member, channel, source)
        guild = channel.guild
        if not (possible and (guild.joined or guild.commands_only) and guild.available) or channel.deleted:
            self._settle(interaction, "refused")
            return interaction
        self._known[interaction.id] = self.pending[interaction.id] = interaction
        self._recent.append(interaction)
        interaction._timer = asyncio.get_running_loop().call_later(
            self.limits.acknowledge_seconds, self._settle, interaction, "expired"
        )
        self.gateway.emit(guild, "INTERACTION_CREATE", payloads.interaction(self.world, interaction, data))
        return interaction

    def expire_tokens(self):
        self._expired_before = snowflake()
        for interaction in self._known.values():
            interaction.token_expired = True

    def close(self):
        for interaction in list(self.pending.values()):
            self._settle(interaction, "expired")

    def acknowledge(self, id, token, body, files):
        interaction = self._known.get(id)
        if interaction is None or token != interaction.token:
            raise error(10062)
        if interaction.answered:
            raise error(40060)
        latency = time.monotonic() - interaction.sent_at
        if interaction.outcome or latency > self.limits.acknowledge_seconds:
            interaction.latency = interaction.latency or latency
            raise error(10062)
        type = body.get("type")
        allowed = type in RESPONSE_TYPES[interaction.type] and (interaction.source or type not in (6, 7))
        require(allowed, "type", f"Response type {type} cannot answer interaction type {interaction.type}.")
        self._respond(interaction, type, body.get("data") or {}, files)
        interaction.response_type, interaction.latency = type, latency
        self._settle(interaction, "answered")
        return interaction

    def holder(self, token):
        """The interaction whose token this is, if the token may be used."""
        try:
            id, *facts = map(int, base64.urlsafe_b64decode(token).split(b":")[1:6])
            interaction = self._known.get(id) or self._recall(id, *facts)
        except (ValueError, TypeError):
            raise error(50027) from None
        if interaction.token_expired or age_of(id) > self.limits.token_seconds:
            raise error(50027)
        if not interaction.answered:
            raise error(10015)
        return interaction

    def follow_up(self, interaction, body, files):
        """Post a followup. The first after "thinking..." takes that message's place, as on Discord."""
        check_message(body)
        message = interaction.message
        if message and message.loading and not message.deleted:
            self.world.edit(message, body, files)
        else:
            message = self._post(interaction, body, files)
        interaction.followups.append(message)
        return message

    def _respond(self, interaction, type, data, files):
        match type:
            case 4 | 5:
                check_message(data)
                message = self._post(interaction, data, files, LOADING if type == 5 else 0)
                interaction.message = self.world.originals[str(interaction.id)] = message
            case 6:
                interaction.message = interaction.source
            case 7:
                check_message(data)
                self.world.edit(interaction.source, data, files)
                interaction.message = interaction.source
            case 8:
                at_most(25, data.get("choices"), "choices")
                interaction.choices = data.get("choices", [])
            case 9:
                check_modal(data)
                interaction.modal = data

    def _post(self, interaction, body, files, flags=0):
        flags |= body.get("flags") or 0
        channel = interaction.channel
        if not flags & EPHEMERAL:
            self.wake(channel)
        origin = payloads.origin(interaction)
        return self.world.post(channel, body, files, flags=flags, member=interaction.member, origin=origin)

    def wake(self, channel):
        """A new message reopens an archived thread, unless it is locked."""
        if channel.archived and channel.locked:
            raise error(50083)
        if channel.archived:
            channel.archived = False
            self.gateway.emit(channel.guild, "THREAD_UPDATE", payloads.channel(self.world, channel))

    def _recall(self, id, type, channel_id, member_id, source_id):
        """Rebuild a forgotten interaction from its token, taking it as answered."""
        channel = self.world.channel(channel_id)
        member = channel.guild.members.get(member_id) or Member(member_id, "Gone", channel.guild)
        interaction = Interaction(id, type, "", member, channel, outcome="answered")
        interaction.message = self.world.originals.get(str(id)) or self.world.messages.get(source_id)
        interaction.token_expired = id < self._expired_before
        return interaction

    def _settle(self, interaction, outcome):
        interaction.outcome = outcome
        self.outcomes[outcome] += 1
        if self.pending.pop(interaction.id, None):
            interaction._timer.cancel()
            interaction._timer = None
        for waiter in interaction._waiters:
            if not waiter.done():
                waiter.set_result(None)
        interaction._waiters.clear()
