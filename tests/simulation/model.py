"""What each player should be worth, in hand and on tables together. It shares no code with the bot.

It is told what was committed, in order. It works out the amounts itself, and objects to what should have
been refused.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from math import inf
from zoneinfo import ZoneInfo

from tests.simulation import payouts
from tests.simulation.duel_model import ModelDuel
from tests.simulation.failure import require
from tests.simulation.tournament_model import Contest

DAY = 86400
TITLE_ROUNDS = 2
"""Fewer than in the bot, which the run patches, so that most weeks have a champion."""
CHAMPION_ROLE = 77
DEFAULTS = {
    "starting_chips": 100_000,
    "daily": 20_000,
    "gift_cap": 100_000,
    "gifts": True,
    "top_up": True,
    "time_zone": "UTC",
    "least": 1000,
    "resets": True,
}


def _expect(holds, detail, *values):
    require(holds, "model", detail, *values)


@dataclass
class ModeratorBan:
    """One that no admin has confirmed. `began` and `ended` each hold a week's Monday and a season."""

    moderator: int
    user: int
    began: tuple
    ended: tuple = inf, inf
    last_tournament: float = inf


class Server:
    def __init__(self, outages):
        self.outages = outages
        self.settings = dict(DEFAULTS)
        self.worth = {}
        self.users = {}
        self.holds = defaultdict(dict)
        self.bets = {}
        self.moves = defaultdict(list)
        self.dailies = {}
        self.top_ups = {}
        self.gifts = defaultdict(list)
        self.buy_ins = defaultdict(dict)
        """By tournament and user, while they still count as the user's."""
        self.titled = set()
        self.pools = {}
        """The same, from the start."""
        self.contests = {}
        self.duels = {}
        self.prizes = {}
        self.by_moderator = set()
        self.unconfirmed = []
        self.last_tournament = 0
        self.accounts = {}
        self.claimed = defaultdict(list)
        """Each user's dailies, with their days."""
        self.ends_by_itself = False
        self.held_back = {}
        """When the next day, week and season would have begun, before the last change of zone."""
        self.reset = set()
        self.season = 1
        self.interrupted_day = 0, 0, 0
        """When the day of the last change of zone began, was changed, and would have ended."""
        self.day_of_change = 0
        self.rounds = Counter()
        """By user, and by the week's Monday or the season's negated number."""
        self.last_recap = 0
        self.champions, self.next_champions = set(), set()
        self.months, self.season_ends = 0, None
        self.now = 0

    @property
    def _today(self):
        """The day on which the zone was changed runs its full length, and no earlier one comes back."""
        began, _, ends = self.interrupted_day
        day = min(
            [self._day(self.now), *(first - 1 for first, at in self.held_back.items() if self.now < at)]
        )
        return self.day_of_change if began <= self.now < ends else max(self.day_of_change, day)

    def _begins(self, day):
        held = (at for first, at in self.held_back.items() if first <= day)
        return max(self._midnight(self.now, day - self._day(self.now)), self.interrupted_day[2], *held)

    @property
    def _monday(self):
        return self._today - (self._today - 1) % 7

    def _plan_season(self):
        today = date.fromordinal(self._today)
        firsts = (date(today.year + n // 12, n % 12 + 1, 1) for n in range(0, 13, self.months or 1))
        self.season_ends = next(each for each in firsts if each > today).toordinal() if self.months else None

    def _day(self, at):
        return datetime.fromtimestamp(at, ZoneInfo(self.settings["time_zone"])).toordinal()

    def _midnight(self, at, days_on):
        day = datetime.fromordinal(self._day(at) + days_on)
        return day.replace(tzinfo=ZoneInfo(self.settings["time_zone"])).timestamp()

    def _add(self, user, chips):
        self.worth[user] += chips
        _expect(self.worth[user] >= 0, "user {} is overdrawn", user)

    def under(self, user, kind):
        return self.holds[user].get(kind, 0) > self.now

    def is_banned(self, user):
        return self.under(user, "ban") or self.under(user, "moderator-ban")

    def barred(self, user):
        return self.is_banned(user) or self.under(user, "break")

    def enrolled(self, user, account):
        self.users[account], self.accounts[user] = user, account
        self.worth[user] = 0 if self.under(user, "welcome") else self.settings["starting_chips"]

    def deleted(self, user):
        if user in self.worth:  # else the whole server has just gone
            _expect(self.holds[user].get("welcome", 0) > self.now + 29 * DAY, "{} may start afresh", user)
            for kept in (self.worth, self.dailies, self.claimed, self.top_ups):
                kept.pop(user, None)
            self.titled.discard(user)
            self.gifts.pop(("sent", user), None)
            self.gifts.pop(("received", user), None)

    def held(self, user, kind, until):
        _expect(until >= self.holds[user].get(kind, 0), "the {} of {} was cut short", kind, user)
        self.holds[user][kind] = until
        if kind == "ban":
            self.holds[user].pop("moderator-ban", None)
            self.unconfirmed = [ban for ban in self.unconfirmed if ban.user != user]
            for contest in self.contests.values():
                contest.banned.add(user)

    def unban(self, user):
        del self.holds[user]["moderator-ban" if self.under(user, "moderator-ban") else "ban"]
        for ban in self.unconfirmed:
            if ban.user == user and ban.last_tournament == inf:
                season = self.season + (self._today >= (self.season_ends or inf))
                ban.ended, ban.last_tournament = (self._monday, season), self.last_tournament

    def set(self, key, value):
        if key == "time_zone" and value != self.settings[key]:
            began, _, ends = self.interrupted_day
            coming = (
                day for day in (self._today + 1, self._monday + 7, self.season_ends or 0) if day > self._today
            )
            held_back = {day: self._begins(day) for day in coming}
            today, self.day_of_change, self.held_back = self._midnight(self.now, 0), self._today, held_back
            self.interrupted_day = (
                min(began, today) if self.now < ends else today,
                int(self.now),
                max(ends, self._midnight(self.now, 1)),
            )
        self.settings[key] = value

    def bet(self, user, channel, chips):
        _expect(not self.barred(user), "user {} bet while barred", user)
        self.bets[channel, user] = chips

    def move(self, user, number, move, for_less):
        self.moves[number, user].append((move, for_less))

    def round_over(self, number, channel, facts, rules):
        for user in map(self.users.get, facts["accounts"]):
            bet = self.bets.pop((channel, user), None)
            _expect(bet, "user {} was dealt into round {} without betting", user, number)
            self.rounds.update([(user, self._monday), (user, -self.season)])
            self._add(user, self._net(number, facts, rules, self.moves, user, bet))

    def _net(self, number, facts, rules, asked_for, user, bet):
        seat = [self.users[account] for account in facts["accounts"]].index(user)
        chosen = [step for step in facts["steps"] if "move" in step]
        asked, moves = asked_for.pop((number, user), []), []
        for step, decision in zip(chosen, facts["decisions"], strict=True):
            at, hand, move = step.get("seat", 0), step.get("hand", 0), step["move"]
            if at == seat and decision.get("manner") in ("forced", "timed-out", "left"):
                _expect(move in ("stand", "decline"), "a timeout played {}", move)
            elif at == seat:
                _expect(asked and asked[0][0] == move, "round {} has a stray {}", number, move)
                moves.append((hand, *asked.pop(0)))
        _expect(not asked, "round {} lost the moves {}", number, asked)
        hands = [hand["cards"].split() for hand in facts["seats"][seat]["hands"]]
        return payouts.net(rules, bet, moves, hands, facts["dealer"].split())

    def daily(self, user):
        at, streak = self.dailies.get(user, (0, 0))
        began, changed, ends = self.interrupted_day
        days = self._day(self.now) - self._day(max(at, ends - 1) if began <= at <= changed else at)
        _expect(days > 0, "user {} had two dailies in a day", user)
        streak = streak + 1 if at and all(map(self._was_down, range(1, days))) else 1
        self.dailies[user] = int(self.now), streak  # whole seconds, as a change of zone is noted
        _expect(self.settings["daily"], "user {} had a daily of 0", user)
        chips = self.settings["daily"] + min(2500 * (streak - 1), 20_000)
        self.claimed[user].append((self._today, chips))
        self._add(user, chips)

    def _was_down(self, days_ago):
        start, end = self._midnight(self.now, -days_ago), self._midnight(self.now, 1 - days_ago)
        return sum(max(min(end, ended) - max(start, began), 0) for began, ended in self.outages) >= DAY / 2

    def top_up(self, user):
        _expect(self.settings["top_up"], "user {} had a top-up while they were off", user)
        to = max(10_000, self.settings["least"])
        _expect(self.worth[user] < to, "user {} needed no top-up", user)
        _expect(self.now >= self.top_ups.get(user, 0) + 3600, "user {} had two top-ups in an hour", user)
        self.top_ups[user] = int(self.now)
        self.worth[user] = to

    def gift(self, user, other, chips):
        _expect(user != other, "user {} gave to themselves", user)
        self._count_transfer(("sent", user), chips)
        self._count_transfer(("received", other), chips)
        self._add(user, -chips)
        self._add(other, chips)

    def _count_transfer(self, key, chips, tournament=None):
        _expect(self.settings["gifts"], "{} while gifts were off", key)
        gifts = self.gifts[key] = [gift for gift in self.gifts[key] if gift[0] > self.now - 2 * DAY]
        gifts.append((self.now, chips, tournament))
        today = sum(amount for at, amount, _ in gifts if self._day(at) == self._day(self.now))
        _expect(today <= self.settings["gift_cap"], "{} went over the cap", key)

    def _uncount_buy_in(self, user, tournament):
        self.gifts["sent", user] = [gift for gift in self.gifts["sent", user] if gift[2] != tournament]

    def adjust(self, user, chips):
        self._add(user, chips)

    def title(self, user):
        self._add(user, 0 if user in self.titled else -100_000)
        self.titled.add(user)

    def purchase(self, account, role):
        """In the simulation, a role's id is also its price."""
        self._add(self.users[account], -role)

    def purchase_settled(self, _, account, role, kept):
        self._add(self.users[account], 0 if kept else role)

    def imported(self, balances):
        for user, _, chips in balances:
            if not self.under(user, "welcome"):
                self._add(user, chips)

    def entered(self, tournament, account, buy_in, prize):
        user = self.users[account]
        _expect(not self.barred(user), "user {} entered while barred", user)
        self.last_tournament = max(self.last_tournament, tournament)
        self._expect_no_unconfirmed_ban(user, tournament)
        self.buy_ins[tournament][user], self.prizes[tournament] = buy_in, prize
        if buy_in and tournament in self.by_moderator:
            self._count_transfer(("sent", user), buy_in, tournament)

    def withdrew(self, tournament, account):
        del self.buy_ins[tournament][self.users[account]]
        self._uncount_buy_in(self.users[account], tournament)

    def _expect_no_unconfirmed_ban(self, user, tournament):
        stood = any(ban.moderator == user and tournament <= ban.last_tournament for ban in self.unconfirmed)
        _expect(not stood, "moderator {} is in tournament {} after banning someone", user, tournament)

    def moderator_opened(self, tournament):
        self.by_moderator.add(tournament)

    def moderator_banned(self, moderator, user):
        self.unconfirmed.append(ModeratorBan(moderator, user, (self._monday, self.season)))

    def moderator_started(self, tournament):
        _expect(tournament in self.by_moderator, "a moderator started an admin's tournament {}", tournament)

    def moderator_cancelled(self, tournament):
        _expect(tournament not in self.pools, "a moderator cancelled tournament {}", tournament)

    def drawn(self, tournament, hands, account, *where):
        self.contests.setdefault(tournament, Contest(tournament, hands)).drawn(self.users[account], *where)

    def heat_changed(self, tournament, number, over):
        self.contests[tournament].table_changed(number, over, self.now)

    def heat_bet(self, tournament, user, chips):
        if tournament in self.contests:  # else it is cancelled, and the table has yet to hear of that
            self.contests[tournament].bet(user, chips, self.now)

    def heat_move(self, tournament, *move):
        if tournament in self.contests:
            self.contests[tournament].move(*move, self.now)

    def heat_left(self, tournament, user):
        if tournament in self.contests:
            self.contests[tournament].leave(user)

    def put_out(self, tournament, account, hand):
        """Only the bot knows in which hand a table heard of a break or a ban."""
        user, contest = self.users[account], self.contests[tournament]
        has_cause = contest.players[user].quit or user in contest.banned or "break" in self.holds[user]
        _expect(has_cause, "user {} was put out of tournament {} for no cause", user, tournament)
        contest.leave(user, hand)

    def heat_hand_over(self, number, facts, rules):
        if contest := self.contests.get(facts["tournament"]):
            users = [self.users[account] for account in facts["accounts"]]
            contest.hand_over(users, partial(self._net, number, facts, rules, contest.moves), self.now)

    def tournament_open(self, tournament, *_):
        _expect(tournament not in self.pools, "tournament {} opened after its start", tournament)

    def tournament_playing(self, tournament, *_):
        self.pools[tournament] = self.buy_ins.pop(tournament)
        _expect(len(self.pools[tournament]) >= 2, "tournament {} started with too few", tournament)
        for user, buy_in in self.pools[tournament].items():
            self._expect_no_unconfirmed_ban(user, tournament)
            self._add(user, -buy_in)

    def tournament_cancelled(self, tournament, cause, _):
        contest = self.contests.pop(tournament, None)
        if cause in ("nobody-played", "no-winner"):
            _expect(not contest.order_of_finish()[1], "tournament {} had a winner", tournament)
        for user in (*self.buy_ins.pop(tournament, ()), *self.pools.get(tournament, ())):
            self._uncount_buy_in(user, tournament)
        for user, buy_in in self.pools.pop(tournament, {}).items():
            self._add(user, buy_in)

    def tournament_over(self, tournament, _, results):
        """Only who of those tied for first had the odd chips is taken from the bot."""
        buy_ins, (groups, may_win) = (
            self.pools.pop(tournament),
            self.contests.pop(tournament).order_of_finish(),
        )
        placed = {self.users[account]: place for account, place, _ in results}
        paid = {self.users[account]: prize for account, _, prize in results}
        places = {user: 1 + sum(map(len, groups[:nth])) for nth, tied in enumerate(groups) for user in tied}
        require(may_win, "finish", "tournament {} had no winner", tournament)
        require(placed == places, "finish", "tournament {} placed {}, not {}", tournament, placed, places)
        pool = (sum(buy_ins.values()) + self.prizes[tournament]) // 100
        split = [50, 30, 20] if len(buy_ins) >= 10 else [70, 30] if len(buy_ins) >= 5 else [100]
        shares = [pool * share // 100 for share in split]
        due = {
            user: sum(shares[places[user] - 1 :][: len(tied)]) // len(tied)
            for tied in groups[:may_win]
            for user in tied
        }
        each, odd = divmod(pool - sum(due.values()), len(groups[0]))
        for user in groups[0]:
            due[user] += each
        due[max(groups[0], key=paid.get)] += odd
        for user, chips in due.items():
            self._add(user, chips * 100)

    def duel_joined(self, id_, account, stake, rules):
        user, key = self.users[account], ("duel", id_)
        _expect(not self.barred(user), "user {} began a duel while barred", user)
        duel = self.duels.setdefault(id_, ModelDuel(stake, rules))
        duel.join(user, self.now)
        pairs = [each for each in self.duels.values() if each.stacks.keys() == duel.stacks.keys()]
        _expect(len(duel.stacks) < 2 or len(pairs) == 1, "{} have two duels", duel.stacks.keys())
        self.buy_ins[key][user] = stake
        for way in ("sent", "received") if stake else ():
            self._count_transfer((way, user), stake, key)
        resets_at = self._begins(self.season_ends) if self.season_ends and self.settings["resets"] else inf
        _expect(not stake or duel.due <= resets_at, "a staked duel could outlast the reset")

    def duel_hand(self, id_, account, number, hand):
        self.duels[id_].hand_over(self.users[account], number, hand, self.now)

    def duel_over(self, id_, ending, account):
        """The model takes the bot's word that a duel was called off, and decides every other itself."""
        duel, key, winner = self.duels.pop(id_), ("duel", id_), None
        if len(duel.stacks) == 2 and ending != "called-off":
            winner = duel.winner(partial(self.under, kind="ban"), self.now)
        paid = self.users.get(account)
        require(winner == paid, "duel", "duel {} was won by {}, not {}", id_, paid, winner)
        for user in self.buy_ins.pop(key):
            if winner:
                self._add(user, duel.stake if user == winner else -duel.stake)
            for way in () if winner else ("sent", "received"):
                self.gifts[way, user] = [gift for gift in self.gifts[way, user] if gift[2] != key]

    def ranked(self, account, worth):
        user = self.users[account]
        _expect(worth == self.worth[user], "{} ended the season on {}, not {}", user, worth, self.worth[user])

    def closed_through(self, account):
        """A buy-in that is held stays, and comes out of the new chips."""
        _expect(not (self.duels and self.settings["resets"]), "chips were reset with a duel open")
        for user in self.worth.keys() - self.reset:
            if self.accounts[user] <= account:
                self.reset.add(user)
                due = self.season_ends if self.ends_by_itself else inf
                late = sum(chips for day, chips in self.claimed.pop(user, ()) if day >= due)
                if self.settings["resets"]:
                    self.worth[user] = self.settings["starting_chips"] + late

    def dropped(self, account, buy_in):
        user = self.users[account]
        owed = buy_in + sum(entered.get(user, 0) for entered in self.buy_ins.values())
        _expect(
            self.settings["resets"] and owed > self.settings["starting_chips"], "{} could have paid", user
        )

    def season_over(self):
        _expect(self.reset >= self.worth.keys(), "the season left out {}", self.worth.keys() - self.reset)
        self.reset, self.ends_by_itself = set(), False
        self.season += 1
        self._plan_season()

    def set_season(self, months, resets):
        self.settings["resets"] = resets
        if months != self.months:
            self.months = months
            self._plan_season()

    def season_due(self):
        self.ends_by_itself = True
        _expect(self.season_ends and self._today >= self.season_ends, "a season ended before its date")
        _expect(not self.pools, "a season did not wait for tournaments {}", list(self.pools))

    def placed(self, account, period, place):
        user, (span, number) = self.users[account], divmod(period, 10**6)
        rounds = self.rounds[user, number if span == 2 else -number]
        _expect(
            rounds >= TITLE_ROUNDS and not self.under(user, "ban"), "user {} had no right to a place", user
        )
        which = 0 if span == 2 else 1
        for ban in self.unconfirmed:
            stood = ban.moderator == user and ban.began[which] <= number <= ban.ended[which]
            _expect(not stood, "moderator {} was placed after a ban that nobody confirmed", user)
        if span == 2 and place == 1:
            self.next_champions.add(user)

    def settled(self, period):
        span, monday = divmod(period, 10**6)
        if span == 2:
            _expect(self.last_recap < monday < self._monday, "week {} was settled twice or too soon", monday)
            self.last_recap, self.champions, self.next_champions = monday, self.next_champions, set()


class Model:
    def __init__(self):
        self.outages = []
        self.servers = defaultdict(partial(Server, self.outages))
        self.removed_at = {}
        self.deleted = set()
        self.counts = Counter()

    def tell(self, now, event, guild, *facts):
        self.counts[event] += 1
        if event == "outage":
            self.outages.append(facts)
            return
        if event == "server_deleted":
            _expect(now >= self.removed_at.get(guild, now) + 30 * DAY, "server {} went too soon", guild)
            del self.servers[guild]
            self.deleted.add(guild)
            return
        server = self.servers[guild]
        server.now = now or server.now
        getattr(server, event)(*facts)
