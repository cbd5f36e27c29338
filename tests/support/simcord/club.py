"""A server with the real bot in it, and members who use it as people do."""

import json
import re
from random import Random

import discord

from bot.app import create_bot
from bot.blackjack.cards import parse_cards
from bot.blackjack.shoe import shuffler
from bot.runtime.settings import Settings
from tests.support.simcord import wire

DAY = 86400
PUSH = "Ts 9h 9d Tc"
WIN = "Ts 8h 9d Tc"
LOSS = "Ts Th 9d Tc"


def words(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
        parts.append(embed.footer.text)
    return "\n".join(filter(None, parts)).replace("**", "").replace("\u00a0", " ")


def rows(message):
    """Labels, with those of disabled buttons in brackets."""
    return [[f"({b.label})" if b.disabled else b.label for b in row.children] for row in message.components]


class Reply:
    def __init__(self, result):
        self.result = result
        shown = [message for message in (result.response, *result.followups) if message]
        self.messages = [message.message for message in shown]
        self.text = "\n".join(words(message) for message in self.messages)
        self.private = bool(shown) and shown[-1].ephemeral

    @property
    def message(self):
        return self.messages[-1]

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return repr(self.text)


class Club:
    def __init__(self, path):
        self.path = path
        self.env = self.bot = self.guild = self.channel = None
        self.settings = {"backup_days": 0}
        """The operator's, from the next restart."""
        self.guild_locale = "en-US"
        self.extras = {}
        self._tops = []
        self._shuffle = shuffler(Random(1))

    def new_bot(self):
        self.bot = create_bot(
            Settings.model_construct(database_path=self.path, **self.settings), self.stacked_shuffle
        )
        return self.bot

    async def restart(self):
        await self.bot.close()
        await self.env.restart_bot(self.new_bot())

    def stack(self, *rounds):
        """The top of the next shoe to be shuffled."""
        self._tops.append(parse_cards(" ".join(rounds)))

    def member(self, name, *, admin=False, guild=None, locale="en-US", roles=()):
        guild = guild or self.guild
        needs = discord.Permissions(manage_guild=True)
        roles = [guild.create_role("admins", permissions=needs)] if admin else list(roles)
        actor = guild.add_member(self.env.create_user(name), roles=roles)
        self.extras[actor.id] = {"locale": locale}
        return Person(self, actor)

    def table(self, channel=None):
        history = reversed((channel or self.channel).history())
        return next(m for m in history if not m.flags.ephemeral and "'bet'" in repr(m.components))

    @property
    def shown(self):
        return words(self.table())

    @property
    def state(self):
        return self.bot.casino.tables.in_memory(self.channel.id).state

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def share(self, players, cards, bet="100", **options):
        """Deals everyone in. A lone player is dealt at once, so the others join during a first round."""
        self.stack(PUSH, cards)
        for player in players:
            await player.slash("blackjack", bet=bet, **options)
        await players[0].move("stand")
        await players[0].press("bet")
        await self.wait(3)

    def stacked_shuffle(self, cards):
        top = self._tops.pop(0) if self._tops else ()
        return top + self._shuffle(cards)[len(top) :]


class Person:
    """Each act is followed by half a second, so none is a double tap or a flood."""

    def __init__(self, club, actor):
        self.club, self.actor, self.id = club, actor, actor.id

    async def slash(self, command, /, *, at=None, **options):
        """`at` is the channel. A command's own option of that name is given as `at_`."""
        options = {
            key.strip("_").replace("_", "-"): getattr(value, "actor", value) for key, value in options.items()
        }
        return await self._done(self.actor.slash(at or self.club.channel, command, **options))

    async def click(self, label, message=None):
        return await self._done(self.actor.click(message or self.club.table(), label=label))

    async def press(self, custom_id, message=None):
        """Even if the button is disabled or gone, as on a phone that has not caught up."""
        result, event = self.event(custom_id, message)
        await wire.deliver(self.club.env, event)
        await self.club.wait(0.5)
        return Reply(result)

    async def move(self, move):
        return await self.press(f"move:{self.club.state.deal.number}:{move}")

    def event(self, custom_id, message=None):
        return wire.click_event(self.club.env, self.actor, message or self.club.table(), custom_id)

    async def choose(self, message, value):
        return await self._done(self.actor.select(message, [value]))

    async def choose_in(self, message, menu, value):
        """Where the message has several menus."""
        ids = (each.custom_id for row in message.components for each in row.children)
        custom_id = next(each for each in ids if each.startswith(menu))
        return await self._done(self.actor.select(message, [value], custom_id=custom_id))

    async def submit(self, asked, text):
        return await self._done(self.actor.submit_modal(asked.result, {"amount": text}))

    async def suggestions(self, command, option, typed, **filled):
        found = await self.actor.autocomplete(self.club.channel, command, option, typed, **filled)
        return [choice["value"] for choice in found]

    async def play(self, rounds, bet="100", at=None):
        """Alone, standing at once."""
        for _ in range(rounds):
            await self.slash("blackjack", bet=bet, at=at)
            await self.click("Stand", self.club.table(at))

    async def leave(self):
        await self.click("Leave")
        await self.club.wait(3)

    async def chips(self, at=None):
        """In hand and on tables."""
        text = (await self.slash("balance", at=at)).text.rpartition(": ")[2].replace(",", "").split()
        return float(text[0]), float(text[3])

    async def stats(self, page):
        return await self.press(f"stats:{page}:{self.id}", (await self.slash("balance")).message)

    async def export(self):
        return json.loads(await (await self.slash("privacy export")).message.attachments[0].read())

    async def _done(self, act):
        result = await act
        await self.club.wait(0.5)
        return Reply(result)


def without_cards(text):
    return re.sub(r"<:\w+:\d+> ?", "", text)


def private(club, person):
    """The words of each private message that the member still has in the channel."""
    return [words(each) for each in club.channel.history(viewer=person.actor) if each.flags.ephemeral]


def notified(club, kind="users"):
    """The ids that each of the bot's own posts was allowed to notify."""
    posts = (
        each for each in club.env.http_requests if each.method == "POST" and each.path.endswith("/messages")
    )
    return [list(map(int, each.json["allowed_mentions"].get(kind, ()))) for each in posts]
