"""Slash commands: stored as Discord stores them, and filled in as its client does."""

import re

from tests.support.loopback import payloads
from tests.support.loopback.errors import require
from tests.support.loopback.sizes import at_most
from tests.support.loopback.snowflakes import snowflake
from tests.support.loopback.world import Channel, Member, Role

NAME = re.compile(r"[-\w]{1,32}")
LOCALISED = ("name_localizations", "description_localizations")
DROPPED_IF_EMPTY = ("required", "autocomplete", "options", "choices", "channel_types", *LOCALISED)
REORDERED = ("channel_types", "contexts", "integration_types")
"""Discord returns these lists in an order of its own."""
SUBCOMMANDS = (1, 2)
OPTION_TYPES = {
    3: str,
    4: int,
    5: bool,
    6: Member,
    7: Channel,
    8: Role,
    9: Member,
    10: (int, float),
    11: bytes,
}


class Commands:
    """The synced commands, by guild id; None is the global list."""

    def __init__(self, world):
        self.world = world
        self.lists = {}

    def get(self, guild_id=None, *, localised=True):
        commands = self.lists.get(guild_id, [])
        return commands if localised else [_unlocalised(command) for command in commands]

    def put(self, guild_id, commands):
        _check_siblings([each for each in commands if each.get("type", 1) == 1], limit=100)
        old = {command["name"]: command for command in self.get(guild_id)}
        self.lists[guild_id] = [self._stored(guild_id, each, old.get(each["name"])) for each in commands]
        return self.lists[guild_id]

    def invocation(self, guild, path, values, focused=None):
        """The `data` of an interaction. Raises ValueError for what Discord's client would not send."""
        name, *below = path.split()
        node = command = _named(self.get(guild.id) + self.get(), name)
        data = leaf = {"id": command["id"], "name": name, "type": 1}
        if "guild_id" in command:
            data["guild_id"] = command["guild_id"]
        for word in below:
            node = _named(node.get("options", ()), word)
            leaf["options"] = [{"name": word, "type": node["type"], "options": []}]
            leaf = leaf["options"][0]
        options = node.get("options", ())
        for option in options:
            missing = option.get("required") and option["name"] not in values and not focused
            if missing or option["type"] in SUBCOMMANDS:
                raise ValueError(f"/{path} needs {option['name']}")
        for key, value in values.items():
            option = _named(options, key)
            given = {"name": key, "type": option["type"]}
            if key == focused:
                given |= {"value": str(value), "focused": True}
            else:
                given["value"] = self._value(data, option, value)
            leaf.setdefault("options", []).append(given)
        return data

    def _value(self, data, option, value):
        if not _acceptable(option, value):
            raise ValueError(f"{value!r} does not fit {option}")
        if isinstance(value, bytes):
            file = self.world.upload("upload.csv", value)
            data.setdefault("resolved", {}).setdefault("attachments", {})[file["id"]] = file
            return file["id"]
        if isinstance(value, Role):
            data.setdefault("resolved", {}).setdefault("roles", {})[str(value.id)] = payloads.role(value)
            return str(value.id)
        if not isinstance(value, Member | Channel):
            return value
        id, resolved = str(value.id), data.setdefault("resolved", {})
        if isinstance(value, Member):
            member = payloads.member(value)
            resolved.setdefault("users", {})[id] = member.pop("user")
            if value.id in value.guild.members:
                resolved.setdefault("members", {})[id] = member
        else:
            channel = payloads.channel(self.world, value) | {"permissions": str(value.app_permissions.value)}
            resolved.setdefault("channels", {})[id] = channel
        return id

    def _stored(self, guild_id, command, old):
        permissions = command.get("default_member_permissions")
        stored = {"type": 1, "description": "", "nsfw": False} | _tidy(command)
        stored |= {
            "id": old["id"] if old else str(snowflake()),
            "application_id": str(self.world.app_id),
            "version": str(snowflake()),
            "default_member_permissions": None if permissions is None else str(permissions),
            **{key: command.get(key) or None for key in LOCALISED},
        }
        if guild_id is None:
            return {"dm_permission": True, "contexts": None, "integration_types": [0]} | stored
        for key in ("dm_permission", "contexts", "integration_types"):
            stored.pop(key, None)
        return stored | {"guild_id": str(guild_id)}


def _named(nodes, name):
    for node in nodes:
        if node["name"] == name:
            return node
    raise ValueError(f"{name!r} is not one of {[node['name'] for node in nodes]}")


def _acceptable(option, value):
    if not isinstance(value, OPTION_TYPES.get(option["type"], ())):
        return False
    if "choices" in option:
        return any(choice["value"] == value for choice in option["choices"])
    if isinstance(value, str):
        return option.get("min_length", 0) <= len(value) <= option.get("max_length", 6000)
    if isinstance(value, int | float):
        return option.get("min_value", -(2**53)) <= value <= option.get("max_value", 2**53)
    return True


def _tidy(node):
    return {
        key: [_tidy(each) for each in value]
        if key in ("options", "choices")
        else value[::-1]
        if key in REORDERED
        else value
        for key, value in node.items()
        if value is not None and (value or key not in DROPPED_IF_EMPTY)
    }


def _unlocalised(node):
    return {
        key: [_unlocalised(each) for each in value] if key in ("options", "choices") else value
        for key, value in node.items()
        if key not in LOCALISED
    }


def _in_every_language(node, key):
    return [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]


def _check_siblings(nodes, limit=25):
    at_most(limit, nodes, "options")
    for locale in {None, *(locale for node in nodes for locale in node.get("name_localizations") or ())}:
        names = [(node.get("name_localizations") or {}).get(locale, node["name"]) for node in nodes]
        require(len(names) == len(set(names)), "name", f"Names must be unique: {names}")
    required = [bool(node.get("required")) for node in nodes]
    require(required == sorted(required, reverse=True), "options", "Required options must be placed first")
    for node in nodes:
        for name in _in_every_language(node, "name"):
            require(NAME.fullmatch(name) and name == name.lower(), "name", f"Command name is invalid: {name}")
        for text in _in_every_language(node, "description"):
            require(1 <= len(text) <= 100, "description", f"Must be between 1 and 100 in length: {text}")
        at_most(25, node.get("choices"), "choices")
        for choice in node.get("choices") or ():
            for name in _in_every_language(choice, "name"):
                at_most(100, name, "choices.name")
        _check_siblings(node.get("options") or ())
