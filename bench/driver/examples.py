"""What a member types into each command and form. A command that is not named here needs nothing typed."""

from typing import NamedTuple

HOUSE = "Timed"
FORM_TEXT = {"typed-game-night": "Saturday 20:00", "typed-setting:time": "Madrid"}
"""By the start of a form's id. Any other form is sent as it opens, with 50 in its empty boxes."""


class Use(NamedTuple):
    command: str
    options: dict

    @property
    def name(self):
        return " ".join(
            [f"/{self.command}", *(f"{key}:{_short(value)}" for key, value in self.options.items())]
        )


def uses(commands, friend, channel, role):
    """Every command of the synced tree: bare, with each choice, and with the options below."""
    required = {
        "member": friend,
        "channel": channel,
        "role": role,
        "enabled": True,
        "seconds": 60,
        "rounds": 5,
        "zone": "India",
        "language": "auto",
        "rules": "strip",
        "name": HOUSE,
        "key": "decks",
        "value": "6",
        "min": "10",
        "max": "500",
        "duration": "1h",
        "file": f"user_id,balance\n{friend.id},900\n".encode(),
    }
    further = {
        "blackjack": [{"bet": "10"}, {"bet": "10", "rules": "pitch"}, {"bet": "10", "rules": "greek"}],
        "duel": [{"member": friend, "stake": "10"}],
        "strategy": [{"rules": "greek"}, {"hand": "16", "dealer": "10"}, {"hand": "A7"}],
        "rules": [
            {"question": "when should I split"},
            {"question": "bad-run"},
            {"question": "double or not"},
        ],
        "casino scoreboard": [{"channel": channel}],
    }
    for path, options in _leaves(commands):
        needed = {each["name"]: required.get(each["name"], "50") for each in options if each.get("required")}
        if path == "casino rules upload":
            needed["file"] = b"decks = 2\n"
        choices = [
            {each["name"]: choice["value"]}
            for each in options
            for choice in each.get("choices", ())
            if not (each.get("required") or path.startswith(("casino", "tournament")))
        ]
        yield from (Use(path, needed | each) for each in (*further.get(path, ()), {}, *choices))


def suggestions(commands):
    """Each option that suggests values, with nothing typed and with a little."""
    for path, options in _leaves(commands):
        for option in (each["name"] for each in options if each.get("autocomplete")):
            yield from (Use(path, {option: typed}) for typed in ("", "sa"))


def _leaves(nodes, above=()):
    for node in nodes:
        path, options = (*above, node["name"]), node.get("options", [])
        if any(each["type"] in (1, 2) for each in options):
            yield from _leaves(options, path)
        else:
            yield " ".join(path), options


def _short(value):
    return value if isinstance(value, str | int) else "…"
