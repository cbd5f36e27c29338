"""Who won a week or a season. The winners are decided once, and stored."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.records.store import badges
from bot.records.store.grading import SKILL_SCALE
from bot.records.store.periods import Span, season_period, span_of
from bot.records.store.remarkable import Win
from bot.store import moderator_bans
from bot.store.books import Books
from bot.tournaments.store.results import PLAYERS_FOR_POINTS

TITLE_ROUNDS = 20
SEASON_RIVALS = 3
"""How many members must have played `TITLE_ROUNDS` rounds before a season gives a title."""
TIE_DECISIONS = 20
"""How many decisions a member needs for their skill to break a tie on points."""
_MANY_RIVALS = 500
_ANYONE = "{board}.guild = ?1"
_MOST_CHECKED = 40
_MOST_TOURNAMENT_WINNERS = 10


class Award(StrEnum):
    """What a recap or an announcement names a member for."""

    POINTS = auto()
    SKILL = auto()
    PROFIT = auto()
    TOURNAMENT = auto()
    HAND = auto()


class Winner(NamedTuple):
    """One member's award. Only the award for points has places below first."""

    award: Award
    account: int
    user: int
    name: str
    place: int
    value: int
    hand: str | None = None

    @property
    def win(self) -> Win:
        assert self.hand
        return Win.from_json(self.value, self.hand)


class Result(NamedTuple):
    """The result of a settled week or season.

    The count in `champions` includes champions who have since deleted their data.
    """

    period: int
    players: int
    rounds: int
    champions: int
    winners: list[Winner]

    def of(self, award: Award) -> list[Winner]:
        return [each for each in self.winners if each.award is award]


def leading(books: Books, period: int) -> list[Winner]:
    """Who would have each award if the period were settled now."""
    is_season = span_of(period) is Span.SEASON
    seasoned = f"rounds >= {TITLE_ROUNDS}"
    sql = f"SELECT account FROM scores WHERE guild = ? AND period = ? AND listed AND {seasoned} LIMIT ?"
    rivals = [account for (account,) in books.db.execute(sql, (books.guild, period, _MANY_RIVALS))]
    if is_season and len(rivals) < SEASON_RIVALS:
        return []
    # A plus keeps SQLite from searching an index by that term. If few have played enough, going down a
    # board to find them could mean reading all of it.
    few = f"+{{board}}.guild = ?1 AND account IN ({', '.join(map(str, rivals))})"
    enough = few if len(rivals) < _MANY_RIVALS else f"{_ANYONE} AND {seasoned}"
    among = enough if is_season else _ANYONE
    found = [
        *_podium(books, period, enough),
        *_best(books, period, Award.SKILL, "skill", f"{among} AND skill IS NOT NULL"),
        *_best(books, period, Award.PROFIT, "profit", f"{among} AND +profit > 0"),
    ]
    if is_season:
        return found
    hand = _best(books, period, Award.HAND, "hand_rating", f"{_ANYONE} AND hand IS NOT NULL")[:1]
    return [*found, *hand, *_tournament_winners(books, period)]


def contenders(books: Books, period: int) -> dict[int, str]:
    """Whom to look for in the server before the period is settled: its leaders, and its players who had left.

    Those who had left have no name here, so that any who is back counts as news.
    """
    away = books.db.execute(
        """SELECT user FROM players INDEXED BY players_absent CROSS JOIN scores USING (account)
           LEFT JOIN points USING (account, period)
           WHERE players.guild = ? AND absent_at > 0 AND period = ? ORDER BY points DESC LIMIT ?""",
        (books.guild, period, _MOST_CHECKED),
    )
    leaders = leading(books, period)[:_MOST_CHECKED]
    return {user: "" for (user,) in away} | {each.user: each.name for each in leaders}


def settle(books: Books, period: int) -> Result:
    """Stores the period's winners and totals."""
    db, found = books.db, leading(books, period)
    players, rounds = db.execute(
        "SELECT count(*), ifnull(sum(rounds), 0) FROM scores WHERE guild = ? AND period = ? AND listed",
        (books.guild, period),
    ).fetchone()
    for each in found:
        has_badges = span_of(period) is Span.SEASON and each.award is Award.POINTS
        earned = badges.for_place("season", each.place, beat_someone=True) if has_badges else ""
        row = each.account, period, each.award, books.guild, each.place, each.value, each.hand, earned
        db.execute("INSERT INTO winners VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
    champions = sum(each.award is Award.POINTS and each.place == 1 for each in found)
    db.execute(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?)", (books.guild, period, players, rounds, champions)
    )
    return Result(period, players, rounds, champions, found)


def result(books: Books, period: int) -> Result | None:
    sql = "SELECT period, players, rounds, champions FROM results WHERE guild = ? AND period = ?"
    if not (totals := books.db.execute(sql, (books.guild, period)).fetchone()):
        return None
    rows = books.db.execute(
        """SELECT award, account, user, name, place, value, hand FROM winners JOIN players USING (account)
           WHERE winners.guild = ? AND period = ? ORDER BY place, value DESC, account""",
        (books.guild, period),
    )
    return Result._make([*totals, [Winner(Award(award), *rest) for award, *rest in rows]])


def crowned(books: Books) -> list[Winner]:
    """The champions of the last week that was settled, whether or not they are still here."""
    week = books.db.execute("SELECT crowned FROM scoreboards WHERE guild = ?", (books.guild,)).fetchone()
    found = result(books, week[0]) if week else None
    return [each for each in found.of(Award.POINTS) if each.place == 1] if found else []


def reigning(books: Books) -> list[Winner]:
    """The champions who have neither left the server nor been banned by an admin."""
    sql = "SELECT listed FROM players WHERE account = ?"
    return [each for each in crowned(books) if books.db.execute(sql, (each.account,)).fetchone()[0]]


def rounds_played(books: Books, user: int, period: int) -> int:
    sql = """SELECT total(rounds) FROM players JOIN scores USING (account)
             WHERE user = ? AND players.guild = ? AND period = ?"""
    return int(books.db.execute(sql, (user, books.guild, period)).fetchone()[0])


def may_win(books: Books, user: int, period: int) -> bool:
    return bool(
        books.db.execute(f"SELECT {_may_win(books, period)} FROM (SELECT ? AS user)", (user,)).fetchone()[0]
    )


def _may_win(books: Books, period: int) -> str:
    """The SQL condition on a `user` that no ban of their own making keeps them from winning the period."""
    if span_of(period) is Span.SEASON:
        return f"user NOT IN ({moderator_bans.kept_from_winning(books, 'season', period - season_period(0))})"
    return f"user NOT IN ({moderator_bans.kept_from_winning(books, 'week', period)})"


def _podium(books: Books, period: int, among: str) -> list[Winner]:
    """Everyone in the top three places by points. Skill breaks a tie."""
    eligible = f"""FROM points CROSS JOIN scores USING (account, period) CROSS JOIN players USING (account)
                   WHERE {among.format(board="points")} AND period = ?2 AND points.listed
                   AND {_may_win(books, period)}"""
    third = f"SELECT points {eligible} ORDER BY points DESC LIMIT 1 OFFSET {badges.PODIUM - 1}"
    skill = f"iif(decisions >= {TIE_DECISIONS}, -round(given_up * {SKILL_SCALE} / decisions), NULL)"
    rows = books.db.execute(
        f"""SELECT account, user, name, rank() OVER (ORDER BY points DESC, {skill} DESC) AS place, points
            {eligible} AND points >= ifnull(({third}), 0) ORDER BY place, account""",
        (books.guild, period),
    )
    return [each for row in rows if (each := Winner(Award.POINTS, *row)).place <= badges.PODIUM]


def _best(books: Books, period: int, award: Award, column: str, needs: str) -> list[Winner]:
    """Everyone who shares the highest figure in a column of `scores`, as the winners of `award`."""
    eligible = f"""FROM scores CROSS JOIN players USING (account)
                   WHERE {needs.format(board="scores")} AND period = ?2 AND scores.listed
                   AND {_may_win(books, period)}"""
    rows = books.db.execute(
        f"""SELECT account, user, name, {column}, hand {eligible}
            AND {column} = (SELECT {column} {eligible} ORDER BY {column} DESC LIMIT 1)
            ORDER BY rounds DESC, account""",
        (books.guild, period),
    )
    return [
        Winner(award, account, user, name, 1, value, hand if award is Award.HAND else None)
        for account, user, name, value, hand in rows
    ]


def _tournament_winners(books: Books, week: int) -> list[Winner]:
    """The members who won tournaments in the week, those with the most wins first.

    Only a tournament that could give points counts. Otherwise a moderator could win many against a spare
    account.
    """
    rows = books.db.execute(
        f"""SELECT account, user, name, count(*) AS wins
           FROM tournaments CROSS JOIN entrants ON tournament = id CROSS JOIN players USING (account)
           WHERE tournaments.guild = ? AND week = ? AND instr(badges, 'tournament-win') AND listed
           AND (by_admin OR entered >= {PLAYERS_FOR_POINTS}) AND {_may_win(books, week)}
           GROUP BY account ORDER BY wins DESC, max(entered) DESC, account LIMIT ?""",
        (books.guild, week, _MOST_TOURNAMENT_WINNERS),
    )
    return [Winner(Award.TOURNAMENT, account, user, name, 1, wins) for account, user, name, wins in rows]
