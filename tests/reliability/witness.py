"""Remembers all that players were shown, and holds the database to it after a restart."""

import re
from collections import Counter, defaultdict

from bot.blackjack.chips import CHIP
from bot.blackjack.round import Phase
from tests.support.process.sight import cards_in, seats_in

_NAME = re.compile(r"\S+ (\w+)")
_STAKE = re.compile(r"^[👉✋].*?(?: bet| ·) (\d+)$")
_NET = re.compile(r"(Won |Lost |Broke even| \+| −)([\d.]*)")
_BET = re.compile(r"(\w+) bets \d+ on the next deal|^\S+ (\w+) .*☑️", re.MULTILINE)


class Witness:
    def __init__(self, discord):
        self.counts = Counter()
        self.unwatched = set()
        """Servers that have checks of their own."""
        self.leavers = set()
        """Who has pressed Leave, which may have taken a bet back."""
        self._pictures = []
        self._unfinished = []
        self._asked = Counter()
        self._paid = Counter()
        self._errands = defaultdict(set)
        discord.watch(self._see)

    def _see(self, message):
        if message.channel.guild in self.unwatched:
            return
        if message.embeds:
            self._pictures.append((message.channel, message.embeds[0]))
        elif kind := {"🎁": "gift", "🪙": "daily"}.get(message.content[:1]):
            self._paid[message.member, kind] += 1
            self.counts[f"{kind} payments shown"] += 1

    def asks(self, member, kind):
        self._asked[member, kind] += 1
        self._errands[kind].add(member)

    def note_hidden_cards(self, truth, channels):
        """While the bot is down: the hole cards and shoes that it must come back with."""
        for channel in channels:
            if (state := truth.table(channel)) and state.live:
                self._unfinished.append((channel, state.live))
                self.counts["rounds cut by a kill"] += 1

    def check(self, truth):
        truth.db.execute("BEGIN")
        states = {}
        for channel, embed in self._pictures:
            state = states[channel] = states.get(channel) or truth.table(channel)
            _check_picture(truth, channel, state, embed, self.leavers)
        self.counts["pictures checked"] += len(self._pictures)
        self._pictures.clear()
        self._unfinished = [each for each in self._unfinished if not _check_hidden_cards(truth, *each)]
        for kind, members in self._errands.items():
            for member in members:
                most = 1 if kind == "daily" else self._asked[member, kind]
                made = truth.transfers(member, kind)
                assert self._paid[member, kind] <= made <= most, f"{made} of {kind} for {member}"
        self._errands.clear()
        truth.db.rollback()


def _round(truth, channel, state, number):
    """The live Round or the finished one's Facts. Both have a dealer, seats and steps."""
    live = state and state.live
    round = live.round if live and live.number == number else truth.finished(channel.guild, number)
    assert round, f"round {number} of {channel.name} is gone"
    return round


def _check_hidden_cards(truth, channel, deal):
    """True once the round has finished."""
    then, now = deal.round, _round(truth, channel, truth.table(channel), deal.number)
    where = f"round {deal.number} of {channel.name}: {then} became {now}"
    assert now.dealer[:2] == then.dealer, where
    assert [seat.dealt for seat in now.seats] == [seat.dealt for seat in then.seats], where
    assert now.steps[: len(then.steps)] == then.steps, where
    drawn = (*(step.drawn for step in now.steps[len(then.steps) :] if step.drawn), *now.dealer[2:])
    assert drawn[: len(then.shoe)] == then.shoe[: len(drawn)], where
    return hasattr(now, "results")


def _check_picture(truth, channel, state, embed, leavers):
    number = int(embed["title"].rpartition("Round ")[2])
    round = _round(truth, channel, state, number)
    where = f"{channel.name} showed {embed}, but has {round}"
    (dealer, seats), status = seats_in(embed), embed.get("fields", [{"name": "", "value": ""}])[-1]
    unfinished = None in dealer or "hole card" in status["name"]
    assert _fits(dealer, round.dealer[:2] if unfinished else round.dealer), where
    accounts = getattr(round, "accounts", None) or [player.account for player in state.deal.players]
    for lines in seats:
        head = lines[0]
        index = accounts.index(truth.account(_member(channel, _NAME.match(head)[1])))
        if stake := _STAKE.search(head):
            assert sum(hand.stake for hand in round.seats[index].hands) >= int(stake[1]) * CHIP, where
        assert _seat_holds(round, index, head, lines, insuring="Insurance" in status["name"]), where
    for name in map("".join, _BET.findall(f"{embed['description']}\n{status['value']}".replace("**", ""))):
        member = _member(channel, name)
        sitter = state.sitter(member.id)
        last = truth.one("SELECT max(number) FROM plays WHERE account = ?", truth.account(member)) or 0
        dealt = last > number or (state.playing(member.id) and state.deal.number > number)
        assert dealt or member in leavers or (sitter and sitter.bet), f"{name}'s bet is gone: {where}"


def _seat_holds(round, index, head, lines, *, insuring):
    """Whether the seat has been where these lines show it, or has gone on from there."""
    seat = round.seats[index]
    hands = [line for line in lines if cards_in(line)]
    held = {step.held for step in round.steps if step.seat == index} | {hand.cards for hand in seat.hands}
    if not all(any(_fits(cards_in(hand), cards) for cards in held) for hand in hands):
        return False
    if net := _NET.search(head):
        shown = float(net[2] or 0) * CHIP * (-1 if net[1] in ("Lost ", " −") else 1)
        return hasattr(round, "results") and round.results[index].net == shown
    if "insured" in lines[-1] and not seat.insurance:
        return False
    if not insuring and getattr(round, "phase", None) is Phase.INSURANCE:
        return False
    if head.startswith("✋") and not hasattr(round, "results"):
        return seat.insurance is not None if insuring else seat.in_play is None
    return True


def _fits(shown, cards):
    return len(shown) == len(cards) and all(a in (None, b) for a, b in zip(shown, cards, strict=True))


def _member(channel, name):
    return next(member for member in channel.guild.members.values() if member.name == name)
