"""A server with a scoreboard for the kill run. No restart may repeat a post there, or lose a role."""

import asyncio
from collections import Counter
from itertools import pairwise

from discord import Permissions

from tests.support.process.sight import enabled, table_in


class League:
    def __init__(self, discord, random, counts):
        self.discord, self.random, self.counts = discord, random, counts
        self.guild = guild = discord.create_guild("League")
        self.scores = discord.create_channel(guild, "scores")
        self.role = discord.create_role(guild, "Champion")
        manages = Permissions(manage_roles=True).value
        discord.create_role(guild, "Upcard", permissions=manages, position=5, held_by_bot=True)
        top = discord.create_role(guild, "Top", permissions=Permissions.all().value, position=9)
        self.admin = discord.create_member(guild, "Admin", admin=True, roles={top.id})
        self.tables = {
            discord.create_member(guild, f"L{n}"): discord.create_channel(guild, f"league-{n}")
            for n in range(3)
        }
        self.playing = True
        self._posts = {}
        discord.watch(self._see)

    async def set_up(self):
        for command, options in (
            ("casino scoreboard", {"channel": self.scores, "champion-role": self.role}),
            ("casino set season", {"length": "monthly", "reset-chips": False}),
        ):
            await self.discord.slash(self.admin, self.scores, command, **options).reply(20)

    def work(self):
        return [self._play(member, channel) for member, channel in self.tables.items()]

    async def _play(self, member, channel):
        while self.playing:
            await asyncio.sleep(self.random.uniform(0.2, 0.6))
            table = table_in(channel)
            moves = [id for id in (enabled(table) if table else ()) if id.endswith(("stand", "decline"))]
            if moves:
                await self.discord.click(member, table, moves[0])
            else:
                await self.discord.slash(member, channel, "blackjack", bet="10", rules="greek")

    def _see(self, message):
        if message.channel is self.scores and message.embeds and not message.ephemeral:
            self._posts.setdefault(message.id, message.embeds[0]["title"])

    def note(self, truth):
        """While the bot is down: it must know of everyone who has the role, and have posted nothing twice."""
        noted = {
            user for (user,) in truth.db.execute("SELECT user FROM champion_roles WHERE state != 'untried'")
        }
        holders = {member.id for member in self.tables if self.role.id in member.roles}
        assert holders <= noted, f"nothing will take the champion role from {holders - noted}"
        self.counts["champion roles cut by a kill"] += len(holders)
        recaps = [title for title in self._posts.values() if title.startswith("Weekly recap")]
        assert all(a != b for a, b in pairwise(recaps)), f"a recap came twice: {recaps}"
        seasons = Counter(title for title in self._posts.values() if title.startswith("Season"))
        ended = truth.one("SELECT season - 1 FROM servers WHERE guild = ?", self.guild.id)
        waiting = truth.one("SELECT count(*) FROM posts WHERE kind = 'season'")
        assert set(seasons.values()) <= {1}, f"a season was announced twice: {seasons}"
        assert ended - waiting <= len(seasons) <= ended, f"{len(seasons)} of {ended} seasons were announced"
        self.counts["recaps posted"], self.counts["seasons announced"] = len(recaps), len(seasons)

    def finished(self, truth):
        """Whether play has stopped, and then the role has been taken back and one scoreboard is left."""
        boards = [each for each in self.scores.messages() if "Scoreboard" in each.text and each.embeds]
        busy = truth.one(
            """SELECT (SELECT count(*) FROM champion_roles)
                      + (SELECT count(*) FROM stakes JOIN accounts ON id = player WHERE guild = ?)""",
            self.guild.id,
        )
        return not busy and len(boards) == 1 and not any(self.role.id in each.roles for each in self.tables)
