"""All that `/stats` shows of a player, read in one go."""

from typing import NamedTuple

from bot.store.admin.settings import ServerSettings
from bot.store.db.books import Books
from bot.store.economy import players
from bot.store.economy.players import Member, Player
from bot.store.records import boards, careers, grading
from bot.store.records.boards import Standing
from bot.store.records.careers import Career, CurvePoint
from bot.store.records.grading import Habit


class Stats(NamedTuple):
    """A player's balance, career, rank, worst habit and curve of profit."""

    player: Player
    career: Career
    rank: int | None
    habits: list[Habit]
    curve: list[CurvePoint]
    settings: ServerSettings
    skill: Standing | None = None
    """On the skill board of all time."""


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
