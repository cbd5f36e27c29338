"""Twelve weeks of the race for the weekly title: `python -m tests.simulation.title`.

Members differ in how many days a week they come, how often they slip, and how often they miss a change that
the challenge's rules make to the best move. On a day that they come, they take the challenge, and then play
at least ten rounds. They go on until they have met the day's goal, or have played thirty.
"""

import argparse
import asyncio
import tempfile
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.blackjack.refusal import Refusal
from bot.blackjack.view import view
from bot.competition.store import setup
from bot.economy.store import allowances
from bot.learning.store import challenges
from bot.records.store import goals
from bot.store import players
from bot.store.players import Member
from bot.store.settings import Place
from bot.strategy.challenge import STRIP, pool_for, rules_of
from bot.strategy.coach import options, spot_of
from tests.support.rig import DAY, GUILD, HERE, ORDER, Rig
from tests.support.solved import solved

WEEKS = 12
HARDER = 3
"""How many times as often a member slips on the challenge's hands, which are chosen to be hard."""


class Regular(NamedTuple):
    member: Member
    days: int
    slips: float
    misses: float


def population(size, chance):
    kinds = [(7, 0.02, 0.3), (7, 0.05, 0.5), (5, 0.01, 0.2), (3, 0.12, 0.7)]
    if size != len(kinds):
        days = chance.choices((2, 3, 4, 5, 6, 7), (20, 20, 15, 20, 10, 15), k=size)
        kinds = [(each, 0.01 * 20 ** chance.random(), chance.uniform(0.1, 0.9)) for each in days]
    return [Regular(Member(n << 22, f"Regular {n}"), *kind) for n, kind in enumerate(kinds, 1)]


def take_challenge(books, regular, chance):
    allowances.claim_daily(books, regular.member)
    challenge = challenges.current(books)
    for index, (_, usual) in enumerate(challenge.questions):
        is_wrong = chance.random() < (regular.misses if usual else HARDER * regular.slips)
        challenges.answer(books, regular.member, challenge.day, index, is_right=not is_wrong)


def has_met_goals(books, member):
    today = goals.today(books, players.find(books, member.user).account)
    return all(count >= goals.TARGETS[goal] for goal, count in today)


async def visit(rig, regular, chance):
    member, place = regular.member, Place(GUILD, regular.member.user)
    await rig.write(take_challenge, regular, chance)
    for played in range(30):
        if played >= 10 and await rig.casino.store.read(GUILD, has_met_goals, member):
            break
        with suppress(Refusal):
            await rig.bet(member, 10, place)
        await rig.clock.run_for(0)
        while deal := rig.state(place).live:
            spot = spot_of(view(deal.round, 0), 0, int(await rig.balance(member) * 100))
            best, *worse = options(STRIP, solved(STRIP), spot)
            await rig.move(worse[0] if chance.random() < regular.slips else best, member, place)


async def race(path, size, seed):
    rig, chance = Rig(path), Random(seed)
    rig.cards, regulars, pools = "", population(size, chance), {}
    began = rig.clock.time = datetime(2027, 1, 4, 1, tzinfo=UTC).timestamp()
    await rig.start()
    await rig.write(setup.set_scoreboard, ORDER, HERE.channel, None, None)
    rig.casino.calendar.advance(GUILD)
    for _ in range(WEEKS):
        comes = {each: chance.sample(range(7), each.days) for each in regulars}
        for weekday in range(7):
            day = await rig.casino.store.read(GUILD, challenges.next_day)
            if (rules := rules_of(day.toordinal())) not in pools:
                pools[rules] = pool_for(rules, solved(rules), solved(STRIP))
            await rig.write(challenges.begin, day, pools[rules])
            for regular in regulars:
                if weekday in comes[regular]:
                    await visit(rig, regular, chance)
            await rig.clock.run_for(DAY - (rig.clock.time - began) % DAY)
    won = rig.sql(
        "SELECT period, user, value FROM winners JOIN players USING (account)"
        " WHERE award = 'points' AND place = 1"
    )
    await rig.casino.close()
    days, weeks = {each.member.user: each.days for each in regulars}, Counter(week for week, *_ in won)
    five = {week for week, user, _ in won if days[user] == 5}
    print(f"{size} members: {len(weeks)} titles, of which {sum(n > 1 for n in weeks.values())} were shared.")
    print(f"  A five-day player won {len(five)}.")
    print(f"  There were {len({user for _, user, _ in won})} different champions.")
    print(f"  Their days a week: {sorted(days[user] for _, user, _ in won)}")
    print(f"  Their points: {sorted(points for *_, points in won)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, nargs="+", default=[4, 200])
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for count in given.members:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(race(Path(folder) / "upcard.db", count, given.seed))
