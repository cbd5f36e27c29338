"""A tournament in the club, played through its buttons."""

from bot.blackjack.legality import legal_moves
from bot.blackjack.round import Move
from tests.support.simcord.club import words


class Event:
    def __init__(self, club, boss):
        self.club, self.boss = club, boss

    async def open(self, players, **options):
        await self.boss.slash("tournament start", **({"hands": 3} | options))
        for player in players:
            await player.click("Join", self.message)

    async def begin(self, players, cards=None, **options):
        await self.open(players, **options)
        if cards:
            self.club.stack(cards)
        await self.boss.click("Start now", self.message)
        await self.club.wait(1)

    @property
    def message(self):
        public = (m for m in reversed(self.club.channel.history()) if m.embeds and not m.flags.ephemeral)
        return next(m for m in public if m.embeds[0].title.startswith(("🏆 Tournament", "🏆 Τουρνουά")))

    @property
    def shown(self):
        return words(self.message)

    def state(self, channel=None):
        return self.club.bot.casino.tables.in_memory((channel or self.club.channel).id).state

    def table(self, channel=None):
        message = self.state(channel).posted.message
        return next(m for m in (channel or self.club.channel).history() if m.id == message)

    def seated(self, players, channel=None):
        """In the order of their seats."""
        by_id = {player.id: player for player in players}
        return [by_id[sitter.user] for sitter in self.state(channel).sitters if sitter.user in by_id]

    async def bet(self, player, size="again", channel=None):
        return await player.press(f"heat-bet:{self.state(channel).heat.id}:{size}", self.table(channel))

    async def hand(self, bets, channel=None):
        """Each of these players bets, and stands."""
        before = self.state(channel).heat.contest.played
        for player, size in bets.items():
            await self.bet(player, size, channel)
        while (state := self.state(channel)).heat.contest.played == before:
            deal = state.live
            for player in self.seated(bets, channel) if deal else ():
                if moves := legal_moves(deal.round, deal.seat_of(player.id)):
                    move = Move.DECLINE if Move.DECLINE in moves else Move.STAND
                    await player.press(f"move:{deal.number}:{move}", self.table(channel))
            await self.club.wait(0.5 if deal else 2.2)
        await self.club.wait(1.5)

    async def play_out(self, players, channel=None):
        while self.state(channel).running_heat:
            await self.hand({p: 25 + 10 * n for n, p in enumerate(self.seated(players, channel))}, channel)

    async def leave(self, player, channel=None):
        asked = await player.click("Leave", self.table(channel))
        await player.click("Leave the tournament", asked.message)

    async def pause(self):
        for _ in range(4):
            await self.club.wait(5)
