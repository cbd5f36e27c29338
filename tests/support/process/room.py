"""One server, one channel and the real bot, with the cards and the clock of `hooks.steered`."""

import os

from bot.tables.state import ALONE_SECONDS, RESULT_SECONDS
from bot.ui.interactions.press_guard import DOUBLE_TAP_SECONDS, NEW_BUTTON_SECONDS
from tests.support.loopback.nursery import ForkedBot
from tests.support.loopback.waiting import until
from tests.support.process.hooks import SKIP_FILE, SKIP_SIGNAL
from tests.support.process.sight import enabled, errors_in, shows, table_in, tables_in
from tests.support.process.truth import Truth

PATIENCE = 20
MOVE_SECONDS = ALONE_SECONDS
TOKEN_EDIT = "PATCH /webhooks/*"
BOT_EDIT = "PATCH /channels/*"
BOT_POST = "POST /channels/*"
CALLBACK = "*/callback"
STEERED = "tests.support.process.hooks:steered"


class Room:
    def __init__(self, discord, folder, hook):
        self.discord, self.faults, self.traffic = discord, discord.faults, discord.traffic
        self.bot = ForkedBot(discord, folder, prepare=f"tests.support.process.hooks:{hook}")
        self.guild = discord.create_guild()
        self.channel = discord.create_channel(self.guild)
        self.ana = discord.create_member(self.guild, "Ana")
        self.unanswered = 0
        """How many interactions the test's faults must cost."""

    async def inspect(self):
        await self.until(lambda: not self.discord.interactions.pending, PATIENCE + 1)
        assert self.discord.interactions.outcomes["expired"] == self.unanswered
        assert errors_in(self.bot.log) == []
        assert self.read(Truth.mismatches) == []

    async def until(self, predicate, within=PATIENCE):
        return await until(predicate, within)

    async def logged(self, words, times=1):
        await self.until(lambda: self.bot.log.count(words) >= times)

    async def skip(self, seconds):
        """Moves the bot's clock on. Discord's own, and discord.py's waits, stay as they are."""
        order = self.bot.folder / SKIP_FILE
        order.write_text(str(seconds))
        os.kill(self.bot.pid, SKIP_SIGNAL)
        await self.until(lambda: not order.exists())

    async def skip_until(self, predicate, seconds):
        async def skipped():
            return predicate() or await self.skip(seconds)

        await self.until(skipped)

    # What the database holds

    def read(self, question, *arguments):
        with Truth(self.bot.database) as truth:
            return question(truth, *arguments)

    def state(self, channel=None):
        return self.read(Truth.table, channel or self.channel)

    def chips(self, member=None):
        return self.read(Truth.chips, member or self.ana)

    def cards(self, seat=0):
        """How many the seat holds."""
        return len(self.state().deal.round.seats[seat].hands[0].cards)

    # What players do and see

    async def deal(self, channel=None, member=None, **options):
        """A bet of 50, dealt at once. Standing on it loses, and leaves 950."""
        channel = channel or self.channel
        await self.discord.slash(member or self.ana, channel, "blackjack", bet="50", **options)
        return await self.caught_up(channel)

    async def seat(self, count):
        """So many players in one live round."""
        others = [self.discord.create_member(self.guild, f"P{number}") for number in range(1, count)]
        table = await self.deal()
        for member in others:
            await self.discord.click(member, table, "bet")
        await self.press("stand", table)
        await self.caught_up()
        await self.pause()
        await self.discord.click(self.ana, table, "bet")
        await self.until(lambda: all(sitter.bet for sitter in self.state().sitters))
        await self.skip(RESULT_SECONDS)
        await self.until(lambda: self.state().live)
        await self.caught_up()
        await self.pause()
        return table, [*others, self.ana]

    def press(self, move, message, member=None):
        id = next(id for id in enabled(message) if id.rpartition(":")[2] == move)
        return self.discord.click(member or self.ana, message, id)

    async def pause(self):
        """Long enough, for the bot, that the next click is neither a double tap nor on too new a button."""
        # An answer to this comes after the bot has heard back about the edits before it.
        onlooker = self.discord.create_member(self.guild, "Onlooker")
        await (self.discord.slash(onlooker, self.channel, "balance")).reply(PATIENCE)
        await self.skip(max(DOUBLE_TAP_SECONDS, NEW_BUTTON_SECONDS))

    async def caught_up(self, channel=None):
        """Waits for the channel to have one table, which shows the truth, and returns it."""
        channel = channel or self.channel
        await self.until(lambda: self.shows_truth(channel))
        return table_in(channel)

    def shows_truth(self, channel=None):
        channel = channel or self.channel
        return len(tables_in(channel)) == 1 and shows(channel, self.state(channel))

    async def time_out(self, channel=None):
        await self.skip(MOVE_SECONDS)
        await self.until(lambda: not self.state(channel).live)

    async def refusals_after_a_while(self):
        """How many calls Discord has refused, once every back-off has had time to come round."""
        for seconds in (1, 2, 4, 8, 60, 60):
            await self.skip(seconds)
        await self.terminate()
        return sum(request.status >= 400 for request in self.traffic.log)

    async def terminate(self):
        """A clean stop waits for the calls under way, so after it the traffic is complete."""
        assert await self.bot.terminate() == 0


async def told(interaction):
    """The private words that answer it, even if it was first only acknowledged."""
    await interaction

    def words():
        messages = (interaction.message, *interaction.followups)
        return next((each.text for each in messages if each and each.ephemeral and not each.loading), None)

    return await until(words, PATIENCE)
