"""All that `/stats` shows of a player, read in one go."""

from typing import NamedTuple

from bot.records.store import boards, careers, goals, grading, progress
from bot.records.store.boards import Standing
from bot.records.store.careers import Career, CurvePoint
from bot.records.store.grading import Habit
from bot.records.store.periods import Span
from bot.store import players
from bot.store.books import Books
from bot.store.players import Member, Player
from bot.store.settings import ServerSettings
from bot.strategy.coach import Situation
from bot.tournaments.store.rows import trophies


class Stats(NamedTuple):
    """A player's balance, career, rank, worst habit and curve of profit."""

    player: Player
    career: Career
    rank: int | None
    habits: list[Habit]
    curve: list[CurvePoint]
    settings: ServerSettings
    skill: Standing | None = None
    """The player's standing on the all-time skill board."""


def read_stats(books: Books, member: Member) -> Stats | None:
    player = players.look_up(books, member)
    career = careers.career(books, player.account)
    if career is None:
        return None
    standing = boards.standing(books, boards.Board(), member.user)
    return Stats(
        player._replace(name=member.name),
        career,
        standing.rank if standing else None,
        grading.habits(books, player.account, 1),
        careers.profit_curve(books, player.account, career.rounds),
        books.settings,
        boards.standing(books, boards.Board(boards.By.SKILL), member.user),
    )


class Profile(NamedTuple):
    """What `/stats` shows of anyone with an account, whether or not they have played a round."""

    member: Member
    player: Player
    rank: int | None
    week_points: int
    points: int
    trophies: int
    learning: progress.Learning
    missed: set[Situation]
    stats: Stats | None
    """The player's statistics, or None until they have finished a round outside a tournament."""


def read_profile(books: Books, member: Member) -> Profile | None:
    if not (player := players.find(books, member.user)):
        return None
    stats = read_stats(books, member)
    standing = None if stats else boards.standing(books, boards.Board(), member.user)
    return Profile(
        member,
        player,
        stats.rank if stats else standing and standing.rank,
        goals.points(books, player.account, Span.WEEK),
        goals.points(books, player.account, Span.ALL),
        trophies(books, member.user),
        progress.of(books, player.account),
        grading.missed_situations(books, player.account),
        stats,
    )
