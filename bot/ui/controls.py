"""A message's parts. Every control carries all that it needs in its id, so discord.py stores none of them."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

FELT = 0x1F8B6B
GOLD = 0xF1C40F
TEXT_CHANNELS = discord.ChannelType.text, discord.ChannelType.news


class Button(NamedTuple):
    """A button, and the `custom_id` that a click on it brings."""

    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True

    def payload(self) -> dict[str, Any]:
        label, id_, style, enabled = self
        payload = {"type": 2, "label": label, "custom_id": id_, "style": style.value}
        return payload if enabled else payload | {"disabled": True}


class Menu(NamedTuple):
    """A select menu, of which one option is chosen."""

    placeholder: str
    id: str
    options: tuple[tuple[str, str], ...]
    """The label and the value of each option."""
    chosen: str | None = None

    def payload(self) -> dict[str, Any]:
        options = [
            {"label": text, "value": value, "default": value == self.chosen} for text, value in self.options
        ]
        return {"type": 3, "placeholder": self.placeholder, "custom_id": self.id, "options": options}


class Picker(NamedTuple):
    """Discord's own menu of a server's channels or, if it names no kinds of channel, of its roles."""

    placeholder: str
    id: str
    chosen: Sequence[int] = ()
    channels: Sequence[discord.ChannelType] = ()
    most: int = 1

    def payload(self) -> dict[str, Any]:
        kind = "channel" if self.channels else "role"
        return {
            "type": discord.ComponentType[f"{kind}_select"].value,
            "placeholder": self.placeholder,
            "custom_id": self.id,
            "min_values": 0,
            "max_values": self.most,
            "default_values": [{"id": str(each), "type": kind} for each in self.chosen],
        } | ({"channel_types": [each.value for each in self.channels]} if self.channels else {})


Row = Sequence[Button | Menu | Picker]


class Attachment(NamedTuple):
    """A file to send with a message."""

    name: str
    content: bytes
    alt_text: str | None = None


class Screen(NamedTuple):
    """The whole content of one message: text, an embed, rows of controls and a file."""

    text: str | None = None
    embed: discord.Embed | None = None
    rows: Sequence[Row] = ()
    attachment: Attachment | None = None

    def as_new(self) -> dict[str, Any]:
        """Returns the arguments with which discord.py posts this screen as a new message."""
        parts: dict[str, Any] = {"content": self.text, "embeds": [self.embed] if self.embed else []}
        return parts | {"view": _Rows(self.rows), "files": self._files()}

    def as_edit(self) -> dict[str, Any]:
        """Returns the arguments with which discord.py edits a message to show this screen."""
        return {
            "content": self.text,
            "embed": self.embed,
            "view": _Rows(self.rows),
            "attachments": self._files(),
        }

    def as_payload(self) -> dict[str, Any]:
        """Returns the JSON that edits a message to show this screen, for a raw request to Discord."""
        assert not self.attachment, "a file needs a multipart request"
        return {
            "content": self.text,
            "embeds": [self.embed.to_dict()] if self.embed else [],
            "components": _components(self.rows),
            "attachments": [],
            "allowed_mentions": {"parse": []},
        }

    def _files(self) -> list[discord.File]:
        file = self.attachment
        return [discord.File(io.BytesIO(file.content), file.name, description=file.alt_text)] if file else []


class Form(discord.ui.Modal):
    """A modal with a text box, to which more can be added."""

    def __init__(self, id_: str, title: str, label: str, help_: str, example: str) -> None:
        super().__init__(title=title, custom_id=id_)
        self.with_box("amount", label, help_, example)
        self.stop()  # or a form that is never submitted stays in memory for ever

    def with_box(self, name: str, label: str, help_: str, example: str) -> "Form":
        box: discord.ui.TextInput[Form] = discord.ui.TextInput(
            custom_id=name, placeholder=example, max_length=100
        )
        return self.add_item(discord.ui.Label(text=label, description=help_, component=box))

    def with_channel(self, label: str, chosen: Sequence[int]) -> "Form":
        menu: discord.ui.ChannelSelect[Form] = discord.ui.ChannelSelect(
            custom_id="channel",
            channel_types=list(TEXT_CHANNELS),
            required=True,
            default_values=[discord.Object(each, type=discord.abc.GuildChannel) for each in chosen],
        )
        return self.add_item(discord.ui.Label(text=label, component=menu))


class _Rows(discord.ui.View):
    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # so that discord.py does not keep this view

    def to_components(self) -> list[dict[str, Any]]:
        return _components(self._rows)


def _components(rows: Sequence[Row]) -> list[dict[str, Any]]:
    return [{"type": 1, "components": [control.payload() for control in row]} for row in rows if row]


def allowing(users: Sequence[int], role: discord.Role | None = None) -> discord.AllowedMentions:
    """Lets a message notify these users and this role, and nobody else."""
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in users]
    if role and role.is_default():
        allowed.everyone = True
    elif role:
        allowed.roles = [role]
    return allowed


def panel(title: str, description: str | None = None, footer: str | None = None) -> discord.Embed:
    return discord.Embed(title=title, description=description, colour=FELT).set_footer(text=footer)


def picture(embed: discord.Embed, png: bytes, name: str, alt_text: str) -> Screen:
    return Screen(
        embed=embed.set_image(url=f"attachment://{name}"), attachment=Attachment(name, png, alt_text)
    )
