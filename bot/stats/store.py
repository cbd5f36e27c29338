"""All that `/stats` shows of a player, read in one go."""

from typing import NamedTuple

from bot.competition.store import champions
from bot.duels.store.rows import DuelScore
from bot.duels.store.views import record as duel_record
from bot.records.store import boards, careers, points, progress
from bot.records.store.boards import Standing
from bot.records.store.careers import Career, CurvePoint
from bot.records.store.habits import Habit, open_habits
from bot.records.store.periods import Span
from bot.store import players
from bot.store.books import Books
from bot.store.players import Member, Player
from bot.store.settings import ServerSettings
from bot.tournaments.store.rows import trophies


class Profile(NamedTuple):
    """What `/stats` shows of anyone with an account, whether or not they have played a round."""

    member: Member
    player: Player
    rank: int | None
    week_points: int
    points: int
    trophies: int
    titles: tuple[int, int]
    """The weeks, and the seasons, that they have won."""
    duels: DuelScore
    duels_against_viewer: DuelScore
    learning: progress.Learning
    career: Career | None
    """The player's lifetime totals, or None until they have finished a round outside a tournament."""
    curve: list[CurvePoint]
    habits: list[Habit]
    skill: Standing | None
    """The player's standing on the all-time skill board."""
    settings: ServerSettings


def read_profile(books: Books, member: Member, viewer: int) -> Profile | None:
    if not (player := players.find(books, member.user)):
        return None
    career = careers.career(books, player.account)
    standing = boards.standing(books, boards.Board(), member.user)
    return Profile(
        member,
        player,
        standing.rank if standing else None,
        points.of(books, player.account, Span.WEEK),
        points.of(books, player.account, Span.ALL),
        trophies(books, member.user),
        champions.won_by(books, player.account),
        *duel_record(books, player.account, viewer),
        progress.of(books, player.account),
        career,
        careers.profit_curve(books, player.account, career.rounds) if career else [],
        open_habits(books, player.account),
        boards.standing(books, boards.Board(boards.By.SKILL), member.user),
        books.settings,
    )
