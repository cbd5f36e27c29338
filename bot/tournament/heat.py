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
    """They played, and then left or fell silent."""
    IDLE = auto()
    """They came through an earlier stage, and have not bet at this table."""
    STAYED = auto()
    """They played, and are still in or ran out of chips."""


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
    """The stack before their last hand."""
    played: bool = False
    """Whether a bet of their own has been dealt at this table."""
    missed: int = 0
    """Hands in a row."""
    heard_at: float = 0
    out: Out | None = None
    out_in: int = 0
    """The number of the hand."""
    tied_on: tuple[int, ...] = ()
    """Their scores before each play-off hand, which keep them between those above and below."""
    qualified: bool = False
    """Whether they came through an earlier stage."""
    banned: bool = False

    @property
    def tier(self) -> Tier:
        tier = tier_of(played=self.played or self.qualified, out=self.out, banned=self.banned)
        return Tier.IDLE if tier is Tier.STAYED and not self.played else tier

    @property
    def tied_stack(self) -> Cents:
        """The stack with which they began a play-off, which ranks them against those who were not in it."""
        return self.tied_on[2] if self.tied_on and self.tier is Tier.STAYED else 0

    @property
    def score(self) -> tuple[int, ...]:
        """What ranks them. Higher is better."""
        now = (0, self.out_in, self.before) if self.out else (1, 0, self.stack)
        return (self.tier, *(self.tied_on if self.tied_stack else ()), *now)


class Heat(NamedTuple):
    """The contest at one table. The last table of a tournament is its `final` heat."""

    contenders: tuple[Contender, ...]
    """In an order drawn by lot, which settles a tie that a play-off does not."""
    hands: int
    seats: int
    """How many go through. At the final, one."""
    final: bool
    played: int = 0
    """Hands, those of a play-off included."""
    play_off_from: int | None = None
    """The hands that had been played when a play-off began."""
    next_up: tuple[int, ...] = ()
    """The accounts to be dealt the next hand. None once it is over."""

    def contender(self, account: int) -> Contender:
        return next(each for each in self.contenders if each.account == account)

    def with_contenders(self, changed: Iterable[Contender]) -> "Heat":
        new = {each.account: each for each in changed}
        return self._replace(contenders=tuple(new.get(each.account, each) for each in self.contenders))

    def ranking(self) -> list[Contender]:
        return sorted(self.contenders, key=lambda each: each.score, reverse=True)

    def rank(self, account: int) -> int:
        """From 1. Tied players share one."""
        own = self.contender(account).score
        return 1 + sum(each.score > own for each in self.contenders)

    def going_through(self) -> list[Contender]:
        """Those who would go through if it ended now."""
        return self._eligible()[: self.seats]

    def before_last_hand(self) -> "Heat":
        """The stacks, and who was out, as the last hand was dealt."""
        earlier = (
            each._replace(stack=each.before, out=None)
            for each in self.contenders
            if each.out_in in (0, self.played)
        )
        heat = self.with_contenders(earlier)
        # That hand's result is what sent those who play next into a hand of a play-off.
        untied = (each._replace(tied_on=each.tied_on[:-3]) for each in map(heat.contender, self.next_up))
        return heat.with_contenders(untied)._replace(played=self.played - 1)

    def _eligible(self) -> list[Contender]:
        return [each for each in self.ranking() if each.tier is Tier.STAYED]

    def tied(self) -> Sequence[Contender]:
        """Those who are level for the last place that goes through, or for first place."""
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
        # A quick table can run out of hands before the seconds have passed.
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
    """Ranks these players last, for good. One who is still seated must then leave, or finish their hand."""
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
