"""The floor: what a click costs with discord.py alone. Import only that and the standard library."""

import os

import discord
from discord.ext import commands

ROWS = (("Hit", "Stand", "Double", "Split"), ("Bet", "Change bet", "Leave", "Hint", "Rules"))
CARD = "<:KS:1453821907364218931>"

TABLE = discord.Embed(
    title="Blackjack · Las Vegas Strip",
    description=f"### Dealer · 10\n# {CARD}{CARD}\nWaiting for Ana. The hand stands <t:1798224000:R>.",
    colour=0x1F8B4C,
)
for name in ("Ana", "Bo", "Cleo"):
    TABLE.add_field(name=f"{name} · 50 chips", value=f"{CARD}{CARD}{CARD}\n**16** · to play · balance 1,250")
TABLE.set_footer(text="Blackjack pays 3 to 2 · Dealer stands on soft 17 · Bets 10 to 500 · Round 128")


class TableButton(discord.ui.DynamicItem[discord.ui.Button], template=r"floor:(?P<label>.+)"):
    def __init__(self, label, row=None):
        super().__init__(discord.ui.Button(label=label, custom_id=f"floor:{label}"), row=row)

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(match["label"])

    async def callback(self, interaction):
        await interaction.response.edit_message(embed=TABLE, view=buttons())


def buttons():
    view = discord.ui.View(timeout=None)
    for row, labels in enumerate(ROWS):
        for label in labels:
            view.add_item(TableButton(label, row))
    return view


@discord.app_commands.command(description="Open a table")
async def blackjack(interaction: discord.Interaction):
    await interaction.response.send_message(embed=TABLE, view=buttons())


class Floor(commands.AutoShardedBot):
    async def setup_hook(self):
        self.add_dynamic_items(TableButton)
        self.tree.add_command(blackjack)
        await self.tree.sync()


def main():
    Floor(commands.when_mentioned, intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
