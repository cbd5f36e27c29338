"""One table of a tournament: its stacks, who is out, the ranking, and when it ends."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from bot.blackjack.chips import CHIP, Cents

STACK = 1000 * CHIP
MIN_BET = 25 * CHIP
MAX_BET = 500 * CHIP
PLAY_OFF_HANDS = 3
MISSED_HANDS = 3
SILENT_SECONDS = 90


class Out(StrEnum):
    """Why a player is out."""

    BROKE = auto()
    LEFT = auto()
    SILENT = auto()


class Tier(IntEnum):
    """The first thing that ranks a player, from lowest to highest. No stack makes up for a lower tier."""

    BANNED = auto()
    NEVER_PLAYED = auto()
    GONE = auto()
    """The player played, and then left or fell silent."""
    IDLE = auto()
    """The player came through an earlier stage, and has not bet at this table."""
    STAYED = auto()
    """The player played, and is still in or ran out of chips."""


def tier_of(*, played: bool, out: Out | None, banned: bool) -> Tier:
    if banned:
        return Tier.BANNED
    if not played:
        return Tier.NEVER_PLAYED
    return Tier.GONE if out in (Out.LEFT, Out.SILENT) else Tier.STAYED


class Contender(NamedTuple):
    """A player at a tournament's table. Stacks are tournament chips, and change only as a hand is settled."""

    account: int
    stack: Cents = STACK
    before: Cents = STACK
    """The player's stack before their last hand."""
    played: bool = False
    """Whether a bet of their own has been dealt at this table."""
    missed: int = 0
    """How many hands in a row the player has not bet on."""
    heard_at: float = 0
    out: Out | None = None
    out_in: int = 0
    """The number of the hand in which the player went out, or 0 if they are still in."""
    tied_on: tuple[int, ...] = ()
    """The player's scores before each play-off hand.

    They keep the player ranked between those who finished above and below the tie.
    """
    qualified: bool = False
    """Whether they came through an earlier stage."""
    banned: bool = False

    @property
    def tier(self) -> Tier:
        tier = tier_of(played=self.played or self.qualified, out=self.out, banned=self.banned)
        return Tier.IDLE if tier is Tier.STAYED and not self.played else tier

    @property
    def tied_stack(self) -> Cents:
        """The player's stack at the start of a play-off, which ranks them against those outside it."""
        return self.tied_on[2] if self.tied_on and self.tier is Tier.STAYED else 0

    @property
    def score(self) -> tuple[int, ...]:
        """The key by which the player is ranked at this table. Higher is better."""
        now = (0, self.out_in, self.before) if self.out else (1, 0, self.stack)
        return (self.tier, *(self.tied_on if self.tied_stack else ()), *now)


class Heat(NamedTuple):
    """The contest at one table. The last table of a tournament is its `final` heat."""

    contenders: tuple[Contender, ...]
    """The players, in an order drawn by lot. That order settles a tie that a play-off does not."""
    hands: int
    seats: int
    """How many players go through to the next stage. At the final it is 1, for the winner."""
    final: bool
    played: int = 0
    """How many hands have been played, including those of a play-off."""
    play_off_from: int | None = None
    """How many hands had been played when a play-off began, or None if there has been no play-off."""
    next_up: tuple[int, ...] = ()
    """The accounts that play the next hand. There are none once the heat is over."""

    def contender(self, account: int) -> Contender:
        return next(each for each in self.contenders if each.account == account)

    def with_contenders(self, changed: Iterable[Contender]) -> "Heat":
        new = {each.account: each for each in changed}
        return self._replace(contenders=tuple(new.get(each.account, each) for each in self.contenders))

    def ranking(self) -> list[Contender]:
        return sorted(self.contenders, key=lambda each: each.score, reverse=True)

    def rank(self, account: int) -> int:
        """The player's rank at this table, counting from 1. Tied players share a rank."""
        own = self.contender(account).score
        return 1 + sum(each.score > own for each in self.contenders)

    def going_through(self) -> list[Contender]:
        """The players who would go through if the heat ended now."""
        return self._eligible()[: self.seats]

    def before_last_hand(self) -> "Heat":
        """The heat as it stood when the last hand was dealt, with the stacks and who was out at that time."""
        earlier = (
            each._replace(stack=each.before, out=None)
            for each in self.contenders
            if each.out_in in (0, self.played)
        )
        heat = self.with_contenders(earlier)
        # If a play-off hand is next, the last hand's result caused that tie, so the tie is undone too.
        untied = (each._replace(tied_on=each.tied_on[:-3]) for each in map(heat.contender, self.next_up))
        return heat.with_contenders(untied)._replace(played=self.played - 1)

    def _eligible(self) -> list[Contender]:
        return [each for each in self.ranking() if each.tier is Tier.STAYED]

    def tied(self) -> Sequence[Contender]:
        """The players who are tied for the last place that goes through or, at the final, for first place."""
        eligible = self._eligible()
        if len(eligible) <= self.seats or eligible[self.seats - 1].score != eligible[self.seats].score:
            return ()
        return [each for each in eligible if each.score == eligible[self.seats].score]


def begin(
    accounts: Sequence[int], hands: int, seats: int, now: float, *, final: bool, qualified: bool
) -> Heat:
    """A table's first state. Its players have `qualified` if they came through an earlier stage."""
    contenders = tuple(Contender(account, qualified=qualified, heard_at=now) for account in accounts)
    return _go_on(Heat(contenders, hands, seats, final))


def close_bets(heat: Heat, betting: Iterable[int]) -> Heat:
    """Notes who has bet on the hand that is being dealt, and who has missed it."""
    present = set(betting)
    return heat.with_contenders(
        each._replace(played=True, missed=0)
        if each.account in present
        else each._replace(missed=each.missed + 1)
        for each in map(heat.contender, heat.next_up)
    )


def settle(heat: Heat, nets: Mapping[int, Cents], leaving: Iterable[int], now: float) -> Heat:
    """The table after a hand, from what each account won or lost in it."""
    number, gone = heat.played + 1, set(leaving)

    def after(each: Contender) -> Contender:
        stack = each.stack + nets.get(each.account, 0)
        # A quick table can run out of hands before `SILENT_SECONDS` have passed.
        too_long = now - each.heard_at >= SILENT_SECONDS or number == heat.hands
        silent = each.account in nets and each.missed >= MISSED_HANDS and too_long
        left = each.account in gone or each.banned
        causes = {Out.LEFT: left, Out.SILENT: silent, Out.BROKE: stack < MIN_BET}
        out = next((cause for cause, holds in causes.items() if holds), None)
        return each._replace(stack=stack, before=each.stack, out=out, out_in=number if out else 0)

    changed = (after(each) for each in heat.contenders if not each.out)
    return _go_on(heat.with_contenders(changed)._replace(played=number))


def leave(heat: Heat, account: int) -> Heat:
    """The table after a player has left between two hands."""
    each = heat.contender(account)
    return _go_on(
        heat.with_contenders([each._replace(before=each.stack, out=Out.LEFT, out_in=heat.played + 1)])
    )


def ban(heat: Heat, accounts: Collection[int]) -> Heat:
    """Ranks these players last, for good.

    A player who is still seated must then leave or finish their hand.
    """
    return heat.with_contenders(c._replace(banned=True) for c in heat.contenders if c.account in accounts)


def _go_on(heat: Heat) -> Heat:
    """Decides who plays next, if anyone."""
    left = tuple(each.account for each in heat.contenders if not each.out)
    # The table goes on for a player who has yet to bet, or has stopped, until they bet or fall silent.
    in_doubt = any(not each.played or each.missed >= MISSED_HANDS for each in map(heat.contender, left))
    contested = len(left) > heat.seats or in_doubt
    if heat.play_off_from is None and heat.played < heat.hands and contested:
        return heat._replace(next_up=left)
    began, tied = heat.played if heat.play_off_from is None else heat.play_off_from, heat.tied()
    if not tied or tied[0].out or heat.played - began >= PLAY_OFF_HANDS:
        return heat._replace(next_up=())
    level = heat.with_contenders(each._replace(tied_on=each.score[1:]) for each in tied)
    return level._replace(play_off_from=began, next_up=tuple(each.account for each in tied))
