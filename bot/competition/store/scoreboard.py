"""What the scoreboard shows, and what is known of its message."""

from datetime import date
from typing import NamedTuple

from bot.competition.store import weeks, winners
from bot.learning.store import challenges
from bot.records.store import boards, goals, points
from bot.records.store.boards import Board, BoardPage, By, Standing
from bot.records.store.periods import Span, first_day, this_week
from bot.store import actions, holds, players, posts
from bot.store.books import Books
from bot.store.db.connection import Sql
from bot.store.posts import Shown
from bot.store.settings import ServerSettings
from bot.tournaments.store import rows
from bot.tournaments.store.rows import Tournament

BOARDS = (Board(By.POINTS, Span.WEEK), Board(By.SKILL, Span.WEEK), Board(By.CHIPS, Span.WEEK))
_TOP = 5
_DAY = 86400


class Scoreboard(NamedTuple):
    """All that the scoreboard shows."""

    settings: ServerSettings
    season: int
    monday: date
    week_ends: int
    leaders: dict[By, list[Standing]]
    champions: list[str]
    challenge_scores: list[int]
    """How many have finished today's challenge with each score."""
    challenge_ends: int
    tournaments: list[Tournament]
    """The unfinished ones, with the next to take entrants first."""
    counts_every_day: bool


class ScoreboardRow(NamedTuple):
    """What is stored about the scoreboard's message, in a row of `scoreboards`."""

    channel: int | None = None
    message: int | None = None
    digest: str = ""
    edited_at: float = 0
    reposted_at: float = 0


class PointsOutlook(NamedTuple):
    """What a member can still earn today."""

    week: points.WeekSoFar
    goals_left: int
    answers_left: int


class OwnRanks(NamedTuple):
    """A member's place on each of the scoreboard's boards, and their rounds this week."""

    pages: list[BoardPage]
    rounds: int
    may_win: bool
    outlook: PointsOutlook | None
    """None for a member who is on a break or banned, whom nothing should urge to play."""


def read(books: Books) -> Scoreboard:
    week, challenge = this_week(books), challenges.current(books)
    return Scoreboard(
        books.settings,
        books.season,
        first_day(week),
        weeks.ends_at(books, week),
        {board.by: boards.page(books, board, 0)[0][:_TOP] for board in BOARDS},
        [each.name for each in winners.reigning(books)],
        challenges.without_the_banned(books, challenge).scores if challenge else [],
        challenge.ends_at if challenge else books.settings.midnight(books.now, days_on=1),
        sorted(rows.unfinished(books), key=lambda each: (not each.takes_entrants, each.starts_at)),
        points.counts_every_day(books),
    )


def named(books: Books) -> dict[int, str]:
    """The members who are on the scoreboard's boards, would move up onto them, or are its champions."""
    on_boards = {each.user: each.name for board in BOARDS for each in boards.page(books, board, 0)[0]}
    return on_boards | {each.user: each.name for each in winners.reigning(books)}


def own_ranks(books: Books, user: int) -> OwnRanks:
    pages = [boards.read_page(books, board, 0, user) for board in BOARDS]
    week = this_week(books)
    rounds, may_win = winners.rounds_played(books, user, week), winners.may_win(books, user, week)
    return OwnRanks(
        pages, rounds, may_win, None if holds.bar_on_betting(books, user) else _outlook(books, user)
    )


def _outlook(books: Books, user: int) -> PointsOutlook:
    account = player.account if (player := players.find(books, user)) else 0
    left = sum(count < goals.TARGETS[goal] for goal, count in goals.today(books, account))
    return PointsOutlook(points.week_so_far(books, account), left, challenges.answers_left(books, user))


def posted(books: Books) -> ScoreboardRow:
    sql = f"SELECT {', '.join(ScoreboardRow._fields)} FROM scoreboards WHERE guild = ?"
    return ScoreboardRow(*books.db.execute(sql, (books.guild,)).fetchone() or ())


def message_of(books: Books, _: int) -> Shown:
    was = posted(books)
    return Shown(was.channel or 0, was.message, was.digest)


def note_message(books: Books, _: int, shown: Shown) -> None:
    sql = "UPDATE scoreboards SET channel = ?, message = ?, digest = ?, edited_at = ? WHERE guild = ?"
    books.db.execute(sql, (*shown, books.now, books.guild))


def may_repost(books: Books) -> bool:
    """Whether the scoreboard may be posted again: its message is missing, and was not reposted for a day."""
    was = posted(books)
    is_missing = not was.message or was.channel != books.settings.scoreboard_channel
    return is_missing and books.now >= was.reposted_at + _DAY and not is_moving(books)


def repost(books: Books) -> None:
    if may_repost(books):
        books.db.execute("UPDATE scoreboards SET reposted_at = ? WHERE guild = ?", (books.now, books.guild))
        move_down(books, books.settings.scoreboard_channel)


def is_moving(books: Books) -> bool:
    """Whether a post is waiting that will replace the scoreboard's current message."""
    return posts.is_waiting(books, posts.PostKind.SCOREBOARD) or posts.is_waiting(books, posts.PostKind.RECAP)


def move_down(books: Books, channel: int | None) -> None:
    """Queues a new scoreboard message at the bottom of the channel, if the scoreboard is in that channel."""
    if books.settings.scoreboard and channel and channel == books.settings.scoreboard_channel:
        posts.add(books, posts.PostKind.SCOREBOARD, 0, channel)


def note_stuck(books: Books, kind: str) -> None:
    """Says in the admin log, once a day at most, that the bot may not post in the scoreboard's channel."""
    channel = str(books.settings.scoreboard_channel)
    if not actions.is_logged(books, kind, "channels", channel, since=int(books.now) - _DAY + 1):
        actions.record(books, None, kind, channels=channel)


def servers(db: Sql) -> list[int]:
    """The servers that have a scoreboard, or have had one."""
    return [guild for (guild,) in db.execute("SELECT DISTINCT abs(guild) FROM scoreboards")]
