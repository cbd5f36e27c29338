"""The real casino, driven in bursts of concurrent requests with faults among them."""

import asyncio
from collections import Counter, deque
from itertools import accumulate
from random import Random

from bot.blackjack.refusal import Refusal
from bot.blackjack.shoe import shuffler
from bot.runtime.unavailable import AlreadyDone
from bot.shop.store import roles
from bot.store.db.files import connect_read_only
from bot.store.players import Member
from bot.store.settings import Place
from tests.simulation import checks, operations
from tests.simulation.calls import Call
from tests.simulation.disk import ERASING
from tests.simulation.failure import require
from tests.simulation.model import DAY, Model
from tests.support.stand_ins import Audience, FlakyRoles, offline_casino
from tests.support.virtual_time import VirtualClock

START = 1_800_000_000.0
GUILDS = (1, 2, 3, 4)
_PLACES = [Place(g, g * 10 + n, g * 10 if n == 2 else None) for g in GUILDS for n in range(3)]
_KINDS, _ODDS = list(operations.WEIGHTS), list(accumulate(operations.WEIGHTS.values()))


class World:
    def __init__(self, path, seed, disk):
        self.path, self.disk = path, disk
        self.random = Random(seed)
        self.shuffle = shuffler(Random(f"cards {seed}"))
        self.model = Model()
        self.roles = FlakyRoles(Random(f"roles {seed}"), self._note_given)
        self._given = set()
        """The purchases for which Discord gave a role."""
        self.clock = VirtualClock(START)
        # Neighbouring servers share some members.
        self.members = {g: [Member(n << 22, f"P{n}") for n in range(g * 10, g * 10 + 16)] for g in GUILDS}
        self.present = set(GUILDS)
        self.counts = Counter()
        self.extensions = set()
        self.operations = 0
        self.compared = {}
        self._recent = deque(maxlen=400)
        self._calls = {}
        self._troubled_at = 0

    @property
    def calm(self):
        return self.clock.time > self._troubled_at + checks.RECOVERY

    def state(self, place):
        table = self.casino.tables.in_memory(place.channel)
        return table and table.state

    def loaded(self):
        threads = self.db.execute("SELECT abs(guild), channel FROM tables WHERE channel > 1e6").fetchall()
        return [
            state for place in (*_PLACES, *(Place(*row) for row in threads)) if (state := self.state(place))
        ]

    def _note_given(self, whose):
        self._given.update(each.id for each in roles.all_pending(self.db) if each.whose == whose)

    async def remove(self, guild):
        if guild in self.present and len(self.present) > 2:
            self.present.remove(guild)
            self.model.removed_at[guild] = self.clock.time
            await self.casino.retention.removed(guild)

    async def start(self):
        self.clock, self.disk.dead = VirtualClock(self.clock.time), False
        self.casino = offline_casino(self.path, self.clock, self.shuffle, Audience(), self.roles)
        await self.casino.store.database.open()
        self.db = connect_read_only(self.path)
        self.disk.connections.append(self.db)
        # Not awaited: clicks come in while the tables load.
        self.clock.start(self.casino.resume)
        self.casino.retention.start(lambda: sorted(self.present))

    async def stop(self, *, crash):
        if crash:
            self.disk.dead = self.clock.stopped = True
            while others := asyncio.all_tasks() - {asyncio.current_task()}:
                for task in others:
                    task.cancel()
                await asyncio.wait(others)
            self.disk.dead = False
        await self.casino.close()
        await self._settle()
        while self.disk.connections:
            self.disk.connections.pop().close()

    async def burst(self):
        random, disk, faults = self.random, self.disk, self.disk.faults
        # Faults come in spells, so that there is also calm in which to insist on progress.
        trouble = 1 if self.operations % 2000 < 500 else 0.01
        if (luck := random.random()) < 0.4 * trouble:
            disk.fail_in = random.randrange(120)
        elif luck < 0.44 * trouble:
            disk.failing_commits = random.choice((1, 1, 3, 15))
        places = [place for place in _PLACES if place.guild in self.present]
        places += [
            state.place for state in self.loaded() if state.running_heat and state.place.guild in self.present
        ]
        if random.random() < 0.4:
            places = [random.choice(places)]
        calls = [self._next_call(places) for _ in range(random.choice((1, 3, 6, 10, 16, 24)))]
        tasks = []
        for call in calls:
            tasks.append(asyncio.create_task(self._deliver(call)))
            await self._interfere(tasks)
        if random.random() < 0.01 + 0.08 * trouble:
            await self._restart()
        await self._settle()
        await self.clock.run_for(0)
        self._learn()
        if disk.faults != faults:
            self._troubled_at, faults = self.clock.time, disk.faults
        checks.answers(calls)
        self.check()
        await self._pass_time()
        if disk.faults != faults:
            self._troubled_at = self.clock.time
        self._learn()

    def check(self):
        states = checks.memory_equals_disk(self)
        checks.balances(self, states)
        checks.progress(self, states)
        checks.champion_roles(self)

    async def finish(self):
        began = self.clock.time
        self.disk.heal()
        await self.clock.run_for(3600)
        while self.db.execute("SELECT 1 FROM tournaments WHERE phase IN ('open', 'playing')").fetchall():
            require(self.clock.time < began + DAY, "progress", "a tournament never ends")
            await self.clock.run_for(3600)
        self._learn()
        self.check()
        checks.all_finished(self)

    def _next_call(self, places):
        random, now = self.random, self.clock.time
        self.operations += 1
        if self._recent and random.random() < 0.04:
            call = self._recent[-min(random.choice((1, 2, 5, 30, 150)), len(self._recent))]
            # Discord repeats nothing older than its token.
            if call.repeatable and now - call.at < 840 and call.place.guild in self.present:
                self.counts["deliveries repeated"] += 1
                return call
        (kind,) = random.choices(_KINDS, cum_weights=_ODDS)
        place = random.choice(places)
        state = self.state(place)
        if kind is operations.move and not (state and state.live) and random.random() < 0.9:
            kind = operations.bet
        member = random.choice(self.members[place.guild])
        if state and state.sitters and random.random() < 0.6:
            sitter = random.choice(state.sitters)
            member = Member(sitter.user, sitter.name)
        snowflake = (int((now - 1_420_070_400) * 1000) << 22) + self.operations % (1 << 22)
        call = Call(snowflake, kind.__name__, place, member, now)
        call.send = kind(self, call)
        self._calls[call.id] = call
        if len(self._recent) == self._recent.maxlen:
            del self._calls[self._recent[0].id]
        self._recent.append(call)
        return call

    async def _deliver(self, call):
        answer = "cancelled"
        try:
            await call.send(self.casino)
            answer = "accepted"
        except (Refusal, AlreadyDone):
            answer = "refused"
        except Exception as error:
            asyncio.get_running_loop().call_exception_handler({"message": call.kind, "exception": error})
        finally:
            call.answers.append(answer)
            self.counts[call.kind, answer] += 1

    async def _interfere(self, tasks):
        if (luck := self.random.random()) < 0.5:
            await asyncio.sleep(0)
        if luck < 0.04:
            self.random.choice(tasks[-3:]).cancel()
        elif luck > 0.95 and (wait := self.clock.until_next_alarm()) < 10:
            self.counts["timeouts among clicks"] += 1
            self.clock.tick(wait)

    async def _settle(self):
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others)

    async def _restart(self):
        crash = self.random.random() < 0.6
        self.counts["crashes" if crash else "clean restarts"] += 1
        await asyncio.sleep(0)
        await self.stop(crash=crash)
        self._learn()
        self.clock.time += self.random.choice((1, 1, 5, 5, 5, 300, 300, DAY))
        await self.start()

    async def _pass_time(self):
        luck, absent = self.random.random(), sorted(set(GUILDS) - self.present)
        if luck < 0.012:
            self.disk.heal()
            await self.clock.run_for(self.random.choice((200, 4000, DAY // 2, DAY, DAY, 16 * DAY)))
        elif luck < 0.016 and absent:
            self.disk.heal()
            await self._wait_for_deletion()
        elif luck < 0.024 and absent:
            self.disk.heal()
            await self._return(absent[0])
        else:
            await self.clock.run_for(self.random.choice((0, 0.25, 0.5, 1, 2, 3, 8)))

    async def _wait_for_deletion(self):
        """Stops as one begins, and the server may come back at that very moment."""
        end = self.clock.time + 31 * DAY
        while self.clock.time < end and not self.db.execute(ERASING).fetchall():
            await self.clock.run_for(min(self.clock.until_next_alarm(), DAY))
        self._learn()
        for (guild,) in self.db.execute(ERASING).fetchall():
            checks.books(self.db)
            if guild not in self.present and self.random.random() < 0.7:
                self.counts["returns during a deletion"] += 1
                await self._return(guild)

    async def _return(self, guild):
        await self.casino.retention.returned(guild)
        self.present.add(guild)
        del self.model.removed_at[guild]

    def _learn(self):
        events, self.disk.events = self.disk.events, []
        for event, guild, *facts in events:
            if event == "time":
                self.model.servers[guild].now = facts[0]
            elif event == "purchase_settled":
                purchase, *_, kept = facts
                paid_for = purchase in self._given or purchase in self.extensions
                require(paid_for == bool(kept), "shop", "purchase {} was kept: {}", purchase, kept)
                self.model.tell(None, event, guild, *facts)
            elif event == "call":
                call = self._calls[facts[0]]
                call.commits += 1
                require(call.commits == 1, "once", "{} {} was acted on twice", call.kind, call.id)
                if facts[1]:
                    self.model.tell(None, facts[1][0], guild, *facts[1][1:])
            else:
                self.model.tell(self.clock.time if event == "server_deleted" else None, event, guild, *facts)
