"""What the loopback Discord remembers: servers, channels, members and messages."""

import time
from collections import OrderedDict
from dataclasses import dataclass, field

from discord import Permissions

from tests.support.loopback.errors import error
from tests.support.loopback.snowflakes import YEAR, age_of, snowflake

INVITED = Permissions(309237697536)
EVERYONE = INVITED | Permissions(read_message_history=True, use_application_commands=True)
EPHEMERAL = 1 << 6
LOADING = 1 << 7


@dataclass(eq=False, slots=True)
class Guild:
    id: int
    name: str
    locale: str = "en-US"
    joined: bool = True
    available: bool = True
    commands_only: bool = False
    """It has the app's commands, though the bot has not joined."""
    requires_2fa: bool = False
    """The bot's owner has none, so the bot can change no role there."""
    channels: dict = field(default_factory=dict, repr=False)
    members: dict = field(default_factory=dict, repr=False)
    roles: dict = field(default_factory=dict, repr=False)


@dataclass(eq=False, slots=True)
class Role:
    id: int
    name: str
    permissions: int = 0
    position: int = 1
    held_by_bot: bool = False


@dataclass(eq=False, slots=True)
class Member:
    id: int
    name: str
    guild: Guild = field(repr=False)
    locale: str = "en-US"
    permissions: int = EVERYONE.value
    nick: str | None = None
    bot: bool = False
    roles: set = field(default_factory=set)


@dataclass(eq=False, slots=True)
class Channel:
    """A text channel, or a thread if it has a parent. `denied` is what the bot may not do there."""

    id: int
    name: str
    guild: Guild = field(repr=False)
    parent: "Channel | None" = None
    denied: int = 0
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    news: bool = False
    """An announcement channel, whose threads have a type of their own."""
    uninvited: bool = False
    """A private thread that the bot has not been added to."""
    private: bool = False
    allows: dict = field(default_factory=dict, repr=False)
    """The permissions that its overwrites give to each role."""
    notices: list = field(default_factory=list, repr=False)
    """The ids of the system messages that say that a thread was started."""
    by_id: dict = field(default_factory=dict, repr=False)
    nonces: dict = field(default_factory=dict, repr=False)

    @property
    def app_permissions(self):
        if self.guild.commands_only and not self.guild.joined:
            return Permissions.none()
        allowed = Permissions(INVITED.value & ~(self.parent or self).denied)
        return allowed if allowed.view_channel else Permissions.none()

    def messages(self, viewer=None):
        """The public messages, and the viewer's ephemeral ones, oldest first."""
        return [each for each in self.by_id.values() if not each.ephemeral or each.member is viewer]


@dataclass(frozen=True, slots=True)
class Version:
    """What a message showed, from the `time.monotonic()` in `at`."""

    at: float
    content: str
    embeds: list
    components: list
    attachments: list

    @property
    def text(self):
        """The content and every text of the embeds, one to a line."""
        texts = [self.content, *(text for embed in self.embeds for text in embed_texts(embed))]
        return "\n".join(filter(None, texts))

    @property
    def controls(self):
        """The buttons and selects, by custom_id."""
        items = (item for row in self.components for item in row["components"])
        return {item["custom_id"]: item for item in items if "custom_id" in item}


BLANK = Version(0, "", [], [], [])


@dataclass(eq=False, slots=True)
class Message:
    """A message of the bot's. It reads as its latest Version: `.text`, `.embeds`, `.controls`..."""

    id: int
    channel: Channel = field(repr=False)
    shown: Version
    flags: int = 0
    member: Member | None = None
    origin: dict | None = field(default=None, repr=False)
    edits: int = 0
    edited_at: float | None = None
    deleted: bool = False
    history: list = field(default_factory=list, repr=False)
    files: dict = field(default_factory=dict, repr=False)

    def __getattr__(self, name):
        if name == "shown":
            raise AttributeError(name)
        return getattr(self.shown, name)

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    def custom_id(self, label):
        """The custom_id of the button with this label."""
        return {item.get("label"): id for id, item in self.shown.controls.items()}[label]


def embed_texts(embed):
    """The texts that count towards a message's 6,000 characters."""
    yield embed.get("author", {}).get("name", "")
    yield embed.get("title", "")
    yield embed.get("description", "")
    for each in embed.get("fields", ()):
        yield each.get("name", "")
        yield each.get("value", "")
    yield embed.get("footer", {}).get("text", "")


class World:
    """All the state. Beyond `keep` messages, the one longest unchanged is forgotten."""

    def __init__(self, *, history, keep):
        self.history = history
        self.keep = keep
        self.url = None
        self.app_id = snowflake(YEAR)
        self.owner_id = snowflake(8 * YEAR)
        self.portal = {}
        """Fields of the application that its owner has changed."""
        self.guilds = {}
        self.channels = {}
        self.messages = OrderedDict()
        self.originals = {}
        self.emojis = {}
        self.uploads = {}
        self.watchers = []
        self.message_age = 0
        self.nonce_seconds = 180

    def channel(self, id):
        if id not in self.channels:
            raise error(10003)
        return self.channels[id]

    def post(self, channel, body, files=None, *, flags=0, member=None, origin=None, nonce=None):
        """A nonce from the last few minutes gets the message that it made, or a 404 if that is gone."""
        if channel.deleted:
            raise error(10003)
        if (made := channel.nonces.get(nonce)) and age_of(made.id) < self.nonce_seconds:
            if made.deleted:
                raise error(10008)
            return made
        message = Message(snowflake(self.message_age), channel, BLANK, flags, member, origin)
        self._show(message, body, files or {})
        channel.by_id[message.id] = self.messages[message.id] = message
        if nonce:
            channel.nonces[nonce] = message
        if len(self.messages) > self.keep:
            self.delete(next(iter(self.messages.values())))
        self._announce(message)
        return message

    def edit(self, message, body, files):
        self.check_editable(message)
        self._show(message, body, files)
        message.flags &= ~LOADING
        message.edits += 1
        message.edited_at = time.time()
        self.messages.move_to_end(message.id)
        self._announce(message)

    def check_editable(self, message):
        if message.channel.deleted:
            raise error(10003)
        if message.deleted:
            raise error(10008)
        if message.channel.archived and not message.ephemeral:
            raise error(50083)

    def delete(self, message):
        message.deleted = True
        self.messages.pop(message.id, None)
        message.channel.by_id.pop(message.id, None)
        if message.origin and self.originals.get(message.origin["id"]) is message:
            del self.originals[message.origin["id"]]

    def _announce(self, message):
        if self.history:
            message.history.append(message.shown)
        for watcher in self.watchers:
            watcher(message)

    def _show(self, message, body, files):
        """Replace the parts that the body names, and keep the others."""
        old = message.shown
        kept = old.attachments
        if "attachments" in body:
            wanted = {str(each["id"]) for each in body["attachments"] or ()}
            kept = [each for each in kept if each["id"] in wanted]
        new = Version(
            time.monotonic(),
            body.get("content", old.content) or "",
            body.get("embeds", old.embeds) or [],
            body.get("components", old.components) or [],
            kept + [self._attachment(name, data) for name, data in files.items()],
        )
        empty = not (new.content or new.embeds or new.components or new.attachments)
        if empty and not (message.loading and old is BLANK):
            raise error(50006)
        for embed in new.embeds:
            embed.setdefault("type", "rich")
        for id, item in enumerate((item for row in new.components for item in (row, *row["components"])), 1):
            item.setdefault("id", id)
        message.shown = new
        message.files = {each["filename"]: message.files[each["filename"]] for each in kept} | files

    def upload(self, name, data):
        """A file that a member attaches to a command, and that the bot can download."""
        file = self._attachment(name, data)
        self.uploads[file["url"].removeprefix(self.url)] = data
        return file

    def _attachment(self, name, data):
        id = snowflake()
        url = f"{self.url}/attachments/{id}/{name}"
        return {"id": str(id), "filename": name, "size": len(data), "url": url, "proxy_url": url}
