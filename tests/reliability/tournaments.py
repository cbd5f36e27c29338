"""Tournaments for the kill run, one after another, and the checks that a restart changes none of them."""

import asyncio

from tests.reliability.entrants import play, sign_up_in

ENTRANTS = 9
BUY_IN = 10


class Event:
    def __init__(self, discord, random, counts):
        self.discord, self.random, self.counts = discord, random, counts
        self.guild = discord.create_guild("Event")
        self.channel = discord.create_channel(self.guild, "event")
        self.admin = discord.create_member(self.guild, "Admin", admin=True)
        self.members = [discord.create_member(self.guild, f"E{n}") for n in range(ENTRANTS)]
        self.opening = True
        self._cut = {}

    def work(self):
        return [
            self._organise(),
            *(play(self.discord, m, self.channel, self.random, (0, 0.1)) for m in self.members),
        ]

    async def _organise(self):
        discord = self.discord
        while True:
            message, join = sign_up_in(self.channel)
            if message:
                await asyncio.gather(*(discord.click(member, message, join) for member in self.members))
                await discord.click(self.admin, message, join.replace("join", "start-now"), force=True)
            elif self.opening:
                options = {"hands": 3, "buy-in": str(BUY_IN), "prize": "101"}
                await discord.slash(self.admin, self.channel, "tournament start", **options)
            await asyncio.sleep(0.4)

    def note(self, truth):
        """While the bot is down: the cards, stacks and secret bets that it must come back with."""
        for channel in self.guild.channels.values():
            if (state := truth.table(channel)) and state.running_heat:
                self._cut[channel] = state
                self.counts["heats cut by a kill"] += 1

    def check(self, truth):
        truth.db.execute("BEGIN")
        for channel, then in self._cut.items():
            _check_resumed(truth, channel, then, truth.table(channel))
        self._cut.clear()
        truth.db.rollback()

    def finished(self, truth):
        """Whether every tournament has ended, and then that each has paid its pool once."""
        if truth.one("SELECT count(*) FROM tournaments WHERE phase IN ('open', 'playing')"):
            return False
        over = truth.one("SELECT count(*) FROM tournaments WHERE phase = 'over'")
        held = sum(truth.chips(member) for member in self.members if truth.account(member))
        assert held in (0, ENTRANTS * 1000 + over * 101), f"{held} chips after {over} tournaments"
        self.counts["tournaments paid"] = over
        return True


def _check_resumed(truth, channel, then, now):
    """The table may have gone on by its timers, but only from where it was."""
    before, where = then.heat.contest, f"{then} became {now}"
    if now.heat.id != then.heat.id or now.heat.contest.played > before.played + 1:
        return
    moved = now.heat.contest.played > before.played
    for each in before.contenders:
        later = now.heat.contest.contender(each.account)
        assert each.out or each.stack == (later.before if moved else later.stack), where
    if live := then.live:
        round = (
            now.deal.round if now.deal.number == live.number else truth.finished(channel.guild, live.number)
        )
        assert round.dealer[:2] == live.round.dealer, where
        assert round.steps[: len(live.round.steps)] == live.round.steps, where
    elif not (moved and now.live):
        dealt = now.deal if moved else now.live
        bets = {s.account: s.bet for s in now.sitters}
        if dealt:
            bets = {p.account: seat.bet for p, seat in zip(dealt.players, dealt.round.seats, strict=True)}
        assert all(bets[s.account] == s.bet for s in then.sitters if s.bet), where
