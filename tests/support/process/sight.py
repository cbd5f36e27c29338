"""What players see in a channel."""

import re

from bot.tables.screens.table import TableScreens
from bot.tables.view import table_view
from bot.tournaments.screens import heat_layout
from bot.ui.card_emojis import NAMES, CardEmojis, as_text
from tests.support.loopback.snowflakes import snowflake
from tests.support.loopback.world import Version

_EMOJI = re.compile(r"<:(\w+):\d+>")
_TEXT_OF = {name: as_text([card]) for card, name in NAMES.items()}
_CARD_OF = {as_text([card]): card for card in NAMES}


def stock_emojis(discord, names=tuple(_TEXT_OF)):
    for name in names:
        id = snowflake()
        discord.world.emojis[id] = {"id": str(id), "name": name, "roles": [], "animated": False}


def plain(text):
    """With emoji cards as text cards."""
    return _EMOJI.sub(lambda emoji: _TEXT_OF[emoji[1]], text)


def cards_in(text):
    """None is a card's back."""
    return tuple(_CARD_OF[card] for card in re.findall(r"`[^`/]+`", plain(text)))


def tables_in(channel):
    """The public messages with a table's buttons. There should be one."""
    return [message for message in channel.messages() if "leave" in message.controls]


def table_in(channel):
    public = (message for message in reversed(channel.by_id.values()) if not message.ephemeral)
    return next((message for message in public if "leave" in message.controls), None)


def enabled(message):
    return [id for id, control in message.controls.items() if not control.get("disabled")]


def shows(channel, state):
    """Whether the lowest table in the channel is the one that the bot knows, and shows `state`."""
    message = table_in(channel)
    if not (message and state and message.id == state.posted.message):
        return False
    screen = TableScreens(CardEmojis(), heat_layout).public(table_view(state))
    wanted = Version(0, "", [screen.embed.to_dict()], screen.as_new()["view"].to_components(), [])
    return (plain(message.text), enabled(message)) == (wanted.text, enabled(wanted))


def errors_in(log):
    """Each with the lines that follow it."""
    entries = re.split(r"\n(?=\d{4}-\d\d-\d\d )", log)
    return [entry for entry in entries if re.search(r"^\S+ \S+ (ERROR|CRITICAL) |Traceback|Warning: ", entry)]


def seats_in(embed):
    """The dealer's cards, and each seat's lines, of which the first has the player's name."""
    lines = embed["description"].replace("**", "").replace("\u00a0", " ").split("\n")
    start = next(place for place, line in enumerate(lines) if line.startswith("🎩"))
    dealer, rest = cards_in(lines[start + 1]), lines[start + 2 :]
    if any(line.startswith("# ") for line in rest):
        return dealer, [[" · ".join([rest[0], *lines[:start]]), *rest[1:]]]
    seats = []
    for line in rest:
        if line.startswith("↳"):
            seats[-1].append(line)
        elif not re.match(r"[\w, ]+: ", line):
            seats.append([line])
    return dealer, seats


def first_hand(embed):
    return next(cards for line in seats_in(embed)[1][0] if (cards := cards_in(line)))
