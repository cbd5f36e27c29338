"""Who should go through, and in what order a tournament should finish. It shares no code with the bot.

It is told the draw, each bet and each hand's result. It works out stacks, absences and play-offs itself.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from tests.simulation.failure import require

STACK, LEAST_BET = 100_000, 2500


@dataclass
class Player:
    """An entrant at their latest table."""

    user: int
    stage: int
    seat: int
    played: bool
    """In any stage."""
    stack: int = STACK
    has_bet: bool = False
    missed: int = 0
    heard: float = 0
    out: tuple | None = None
    """The hand in which they went out, and their stack before it."""
    quit: bool = False
    tied_at: list = field(default_factory=list)
    """Their stack before each hand of a play-off."""

    def results(self):
        last = (0, *self.out) if self.out else (1, 0, self.stack)
        return [last] if self.quit else [*((1, 0, stack) for stack in self.tied_at), last]


@dataclass
class Table:
    players: list = field(default_factory=list)
    hands: int = 0
    play_off_hands: int = 0
    begun: bool = False
    over: bool = False


class Contest:
    def __init__(self, id_, hands):
        self.id, self.hands = id_, hands
        self.stages = defaultdict(lambda: defaultdict(Table))
        self.players = {}
        self.banned = set()
        self.bets = {}
        self.moves = defaultdict(list)
        self._qualified = set()
        self._before = {}

    def _expect(self, holds, detail, *values):
        require(holds, "finish", f"tournament {self.id} {detail}", *values)

    @property
    def _tables(self):
        return self.stages[max(self.stages)]

    @property
    def _seats(self):
        return 1 if len(self._tables) == 1 else max(1, 7 // len(self._tables))

    def _table_of(self, user):
        return next(t for t in self._tables.values() if any(each.user == user for each in t.players))

    def _group(self, player):
        """From those who stayed, down through leavers and those who never played, to the banned."""
        return 0 if player.user in self.banned else 1 if not player.played else 2 if player.quit else 3

    def _at_table(self, player):
        return self._group(player), player.has_bet or self._group(player) < 3, player.results()

    def _in_the_running(self, table):
        able = (each for each in table.players if each.has_bet and self._group(each) == 3)
        return sorted(sorted(able, key=lambda each: each.seat), key=self._at_table, reverse=True)

    def _through(self):
        return {p.user for t in self._tables.values() for p in self._in_the_running(t)[: self._seats]}

    def _regular_play_is_over(self, table, dealt=()):
        seated = [each for each in table.players if not each.out or each.user in dealt]
        settled = len(seated) <= self._seats and all(each.has_bet and each.missed < 3 for each in seated)
        return settled or table.play_off_hands or table.hands >= self.hands

    def drawn(self, user, stage, table, seat):
        if stage > 1:
            if stage not in self.stages:
                self._qualified = self._through()
            self._expect(user in self._qualified, "sent {} through, who had not qualified", user)
            self._qualified.remove(user)
        self.bets.pop(user, None)  # one that was never dealt, since their last table ended early
        self.players[user] = Player(user, stage, seat, played=stage > 1)
        self.stages[stage][table].players.append(self.players[user])

    def table_changed(self, number, over, now):
        table = self._tables[number]
        self._expect(not self._qualified, "left out {}, who had qualified", self._qualified)
        if not table.begun:
            table.begun = True
            for each in table.players:
                each.heard = now
        if over and not table.over:
            table.over = True
            self._expect(self._regular_play_is_over(table), "ended a table at which someone could qualify")
            last = self._in_the_running(table)[self._seats - 1 :][:2]
            tied = len(last) == 2 and last[0].results() == last[1].results() and not last[0].out
            self._expect(not tied or table.play_off_hands == 3, "did not play off a tie")

    def bet(self, user, chips, now):
        self.bets[user], self.players[user].heard = chips, now

    def move(self, user, number, move, for_less, now):
        self.moves[number, user].append((move, for_less))
        self.players[user].heard = now

    def leave(self, user, hand=None):
        player = self.players[user]
        if not player.quit:
            # If they went in the hand that has just been settled, and were dealt in, their stack has changed.
            table = self._table_of(user)
            stack = self._before.get(user, player.stack) if hand == table.hands else player.stack
            player.quit, player.out = True, (hand or table.hands + 1, stack)

    def hand_over(self, users, net_of, now):
        """`net_of` gives what a user wins with a bet."""
        table = self._table_of(users[0])
        play_off = self._regular_play_is_over(table, users)
        table.hands += 1
        table.play_off_hands += bool(play_off)
        self._before = {user: self.players[user].stack for user in users}
        for player in map(self.players.get, users):
            bet, before = self.bets.pop(player.user, None), player.stack
            player.tied_at += [before] if play_off else []
            player.stack += net_of(player.user, bet or LEAST_BET)
            player.missed = 0 if bet else player.missed + 1
            player.has_bet, player.played = player.has_bet or bool(bet), player.played or bool(bet)
            player.quit |= player.missed >= 3 and (now - player.heard >= 90 or table.hands == self.hands)
            if player.quit or player.stack < LEAST_BET:
                player.out = table.hands, before

    def order_of_finish(self):
        """Everyone from first to last, in tied groups, and how many of those groups may have a prize."""
        final = max(self.stages) if len(self._tables) == 1 else None
        through = set() if final else self._through()
        self._expect(len(through) < 2, "ended with {} still to play", through)

        def key(player):
            if player.stage == final:
                return self._group(player), player.stage, self._at_table(player)
            return (
                self._group(player),
                player.stage,
                player.user in through,
                player.results()[0],
            )

        keys = sorted(map(key, self.players.values()), reverse=True)
        distinct = [each for nth, each in enumerate(keys) if each not in keys[:nth]]
        groups = [[p.user for p in self.players.values() if key(p) == each] for each in distinct]
        return groups, sum(each[0] == distinct[0][0] >= 2 for each in distinct)
