"""Makes the floor show one of the bot's own tables, so that both send and receive as many bytes."""

import json
from pathlib import Path

FILE = "table.json"
HOOK = f"{__name__}:dress"


def save(folder, messages):
    """Picks the message of median size."""
    tables = [{"embed": message.embeds[0], "rows": message.components} for message in messages]
    texts = sorted(map(json.dumps, tables), key=len)
    (folder / FILE).write_text(texts[len(texts) // 2])


def dress():
    """Runs in the floor's process."""
    import discord

    from tests.support.loopback import floor

    table = json.loads(Path(FILE).read_text())
    floor.TABLE = discord.Embed.from_dict(table["embed"])
    floor.ROWS = [[button["label"] for button in row["components"]] for row in table["rows"]]
