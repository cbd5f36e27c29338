"""What an answer needs to know of the member who asks, and of their server."""

from itertools import dropwhile, takewhile
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.fairness import Tally
from bot.competition.store import weeks, winners
from bot.economy.store import allowances
from bot.records.store import dealt, habits, history
from bot.records.store.periods import this_week
from bot.store import players
from bot.store.books import Books
from bot.store.players import Member

RECENT_ROUNDS = 200


class RecentPlay(NamedTuple):
    """How a member's latest rounds went."""

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    run: int = 0
    """The latest run of losses. A tie does not break one."""
    is_running: bool = False
    mistakes: Cents = 0
    """What all their mistakes have cost, on average."""


class StoredFacts(NamedTuple):
    """The stored facts that answers draw on."""

    season: int = 1
    tallies: tuple[Tally, Tally] = (Tally(), Tally())
    day_ends: int = 0
    daily_streak: int = 0
    week_ends: int = 0
    champions: tuple[str, ...] = ()
    recent: RecentPlay = RecentPlay()


def read(books: Books, member: Member) -> StoredFacts:
    player = players.look_up(books, member)
    return StoredFacts(
        books.season,
        dealt.tallies(books),
        books.settings.next_day(books.now),
        allowances.live_streak(books, member.user, player),
        weeks.ends_at(books, this_week(books)),
        tuple(each.name for each in winners.reigning(books)),
        _recent_play(books, player.account),
    )


def _recent_play(books: Books, account: int) -> RecentPlay:
    nets = [play.net for play in history.plays(books, account, count=RECENT_ROUNDS) if not play.tournament]
    lost = [net < 0 for net in nets if net]
    run = sum(takewhile(bool, dropwhile(lambda is_loss: not is_loss, lost)))
    cost = round(habits.cost_of_all(books, account))
    return RecentPlay(len(nets), lost.count(False), sum(lost), run, lost[:1] == [True], cost)
