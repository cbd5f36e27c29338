"""One interaction, and the ways to answer it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.store.books import Books
from bot.store.players import Member
from bot.store.servers import Store
from bot.store.settings import Place, ServerSettings, public_locale
from bot.text.language import Language, language
from bot.ui.controls import Form, Screen
from bot.ui.discord_api.faults import (
    ALREADY_ACKNOWLEDGED,
    CONNECTION_ERRORS,
    FAULTS,
    UNKNOWN_INTERACTION,
    code,
    describe,
    is_transient,
)
from bot.ui.interactions.intake import queued_for
from bot.ui.interactions.late_edits import LateEdits
from bot.ui.interactions.tokens import PrivateMessage, Token

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

DEFER_AFTER = 1.5
_LEAST_BEFORE_DEFER = 0.4


def member_of(user: discord.User | discord.Member) -> Member:
    return Member(user.id, user.display_name)


class Showing:
    """Whether what an interaction did has been shown. It holds no more, since it outlives the `Visit`."""

    is_answered = False
    shown_elsewhere: Callable[[], bool] | None = None
    """The test to use if it is shown by something other than the answer, such as a table's next edit."""

    def is_shown(self) -> bool:
        return self.shown_elsewhere() if self.shown_elsewhere else self.is_answered


class Visit:
    """One interaction: who made it and where, their language, and the ways to answer it.

    If the answer takes long, the interaction is acknowledged meanwhile, and the answer follows.
    """

    def __init__(self, interaction: discord.Interaction, store: Store, late_edits: LateEdits) -> None:
        self._late_edits = late_edits
        self.interaction = interaction
        self.store = store
        self.id = interaction.id
        self.guild = interaction.guild_id or 0
        self.member = member_of(interaction.user)
        self.say = language(interaction.locale.value)
        locale = interaction.guild_locale.value if interaction.guild_locale else ""
        # Only a Community server can choose its language. Every other reports American English.
        chose = locale != "en-US" or (interaction.guild and "COMMUNITY" in interaction.guild.features)
        self.chosen_locale = locale if chose else ""
        channel = interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        self.place = Place(self.guild, interaction.channel_id or 0, parent)
        self.arrived = store.clock.now() - queued_for.get()
        self.token = Token.of(interaction, self.arrived)
        self.showing = Showing()
        self.answered = False
        self.opened_form = False
        """Kept here because reading `interaction.response` makes a reference cycle. With one for each click,
        the garbage collector would stop every table for tens of milliseconds at a time.
        """
        self.missed: Exception | None = None
        """The error with which Discord said that the time to answer had run out."""
        self._in_doubt = False
        self.private_id = 0
        """The id of the private message that was last shown in answer."""
        self._announced = False
        self._thinking = False
        self._followup: int | None = None
        self._lock = asyncio.Lock()
        patience = max(DEFER_AFTER - queued_for.get(), _LEAST_BEFORE_DEFER)
        self._timer = store.clock.after(patience, self._defer)

    @property
    def in_private(self) -> bool:
        """Whether the control that was used is on a message that only this member sees."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def bot_is_member(self) -> bool:
        """Whether the bot is a member of this server.

        An app added without the `bot` scope has only commands.
        """
        return self.interaction.client.get_guild(self.guild) is not None

    @property
    def typed(self) -> str:
        """A form's text, or a menu's choice."""
        return self.given[0]

    @property
    def given(self) -> list[str]:
        """All that was typed and chosen in a form or a menu, in order."""
        data: Any = self.interaction.data
        parts = [each["component"] for each in data["components"]] if "components" in data else [data]
        return [
            str(each) for part in parts for each in ([part["value"]] if "value" in part else part["values"])
        ]

    @property
    def expired(self) -> bool:
        return self.store.clock.now() > self.token.expires

    @property
    def private_message(self) -> PrivateMessage:
        """The private message that `show` or `tell` last showed."""
        return PrivateMessage(self.token, self._followup, self.private_id)

    def public_language(self, settings: ServerSettings) -> Language:
        """The language of what everyone sees."""
        return language(public_locale(settings.language, self.chosen_locale))

    async def read(self, query: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a query on this server's books."""
        return await self.store.read(self.guild, query, *args, **kwargs)

    async def write(self, work: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a transaction on this server's books.

        A visit can have only one transaction, since the transaction uses up the interaction's id.
        """
        return await self.store.write(self.guild, self.id, work, *args, **kwargs)

    async def tell(self, screen: Screen | str) -> None:
        """Sends a new message that only this member sees."""
        screen = await self._prepare(screen)

        async def send() -> None:
            made = await self.interaction.response.send_message(**screen.as_new(), ephemeral=True)
            self.private_id = made.message_id or 0

        if await self._respond(send):
            return
        if self._thinking:
            self._thinking = False
            self.private_id = (await self.interaction.edit_original_response(**screen.as_edit())).id
        else:
            self._followup = self.private_id = (
                await self.interaction.followup.send(**screen.as_new(), ephemeral=True, wait=True)
            ).id

    async def tell_aside(self, screen: Screen | str) -> PrivateMessage:
        """Works like `tell`, but leaves `revise` changing the earlier message, such as a private hand."""
        before = self._followup, self.private_id
        await self.tell(screen)
        message = self.private_message
        self._followup, self.private_id = before
        return message

    async def replace(self, screen: Screen | str) -> None:
        """Changes the message that was clicked or, after a command, the reply."""
        screen = await self._prepare(screen)
        if self.interaction.message:
            await self._late_edits.overtake(self.interaction.message.id)
        if screen.attachment:
            await self.interaction.edit_original_response(**screen.as_edit())
        elif not await self._respond(lambda: self.token.answer_with_edit(screen)):
            await self.token.edit(screen)

    async def show(self, screen: Screen | str) -> None:
        """Replaces the private message that was clicked, or else sends a new private one."""
        # After `announce`, the interaction's own message is that public one.
        if self.interaction.message and self.in_private and not self._announced:
            self.private_id = self.interaction.message.id
            await self.replace(screen)
        else:
            await self.tell(screen)

    async def revise(self, screen: Screen) -> None:
        """Changes what `show` or `tell` showed."""
        if self._followup:
            await self.interaction.followup.edit_message(self._followup, **screen.as_edit())
        else:
            await self.replace(screen)

    async def follow(self, coming: Awaitable[Screen]) -> None:
        """Works like `revise` with a screen that takes time. Meanwhile, the member can use what is shown."""

        def edit(screen: Screen) -> Awaitable[object]:
            if self._followup:
                return self.interaction.followup.edit_message(self._followup, **screen.as_edit())
            return self.interaction.edit_original_response(**screen.as_edit())

        self.showing.is_answered = True
        await self._late_edits.make(self.private_id, coming, edit)

    async def delete_private(self) -> None:
        """Deletes what `show` or `tell` showed, if the token still can."""
        await self.private_message.delete(self.store.clock.now())

    async def announce(self, screen: Screen) -> tuple[int, bool]:
        """Sends a new message that everyone sees. Returns its id, and whether `replace` can change it."""
        interaction, made = self.interaction, None
        self._announced = True
        await self._prepare(screen)

        async def send() -> None:
            nonlocal made
            made = (await interaction.response.send_message(**screen.as_new())).message_id

        if await self._respond(send):
            return made or (await interaction.original_response()).id, True
        if self._thinking:
            await self.tell(self.say("answer-below"))
        return (await self.interaction.followup.send(**screen.as_new(), wait=True)).id, False

    async def find_announced(self) -> int | None:
        """The id of the message that `announce` posted although it seemed to fail, if there is one."""
        if not self._in_doubt:
            return None
        try:
            message = await self.interaction.original_response()
        except discord.HTTPException as fault:
            if is_transient(fault):
                raise
            return None
        return None if message.flags.ephemeral else message.id

    async def ask(self, form: Form) -> None:
        """Opens a form, which Discord allows only as the first response."""
        self.opened_form = await self._respond(lambda: self.interaction.response.send_modal(form))
        if not self.opened_form:
            await self.tell(self.say("refused-busy"))

    async def acknowledge(self) -> None:
        """Answers the interaction with no content, unless it has already been answered."""
        thinking = self.interaction.message is None
        response = self.interaction.response
        if await self._respond(lambda: response.defer(ephemeral=thinking, thinking=thinking)):
            self._thinking = thinking

    def end(self) -> None:
        """Cancels the automatic acknowledgement."""
        self._timer.cancel()

    async def _prepare(self, screen: Screen | str) -> Screen:
        """Acknowledges before a file is sent, since its upload would count against the three seconds."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        if screen.attachment:
            await self.acknowledge()
        return screen

    async def _respond(self, respond: Callable[[], Awaitable[object]]) -> bool:
        """Gives the one response that an interaction allows. Returns False if it has already had one."""
        async with self._lock:
            if self.answered:
                return False
            if self.missed:
                raise self.missed
            self._timer.cancel()
            try:
                await _with_one_retry(respond)
            except FAULTS as fault:
                if code(fault) == ALREADY_ACKNOWLEDGED:
                    # Discord took an attempt that seemed to fail: this response's, or an earlier one's.
                    self.answered = True
                    return not self._in_doubt
                self._in_doubt |= is_transient(fault)
                self.missed = fault if code(fault) == UNKNOWN_INTERACTION else None
                raise
            self.answered = True
            return True

    async def _defer(self) -> None:
        try:
            await self.acknowledge()
        except FAULTS as fault:
            log.warning("Could not acknowledge an interaction: %s", describe(fault))


async def _with_one_retry(respond: Callable[[], Awaitable[object]]) -> None:
    """Responds, and tries once more if the connection was cut.

    That is safe, as Discord takes only one response.
    """
    try:
        await respond()
    except CONNECTION_ERRORS:
        await respond()
