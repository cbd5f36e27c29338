"""How much each server uses the bot, for the operator."""

from typing import NamedTuple

from bot.store.db.connection import Sql

_WEEK = 7 * 86400


class Usage(NamedTuple):
    """One server's players, its rounds in the last week, and when it removed the bot, if it has."""

    guild: int
    players: int
    rounds: int
    removed_at: int | None


def by_server(db: Sql, now: float) -> list[Usage]:
    """Each stored server, the busiest first."""
    # HISTORY_DAYS drops rows of `rounds`, and a deletion drops rows of `plays`, so both are counted.
    rows = db.execute(
        """SELECT abs(guild), ifnull(people, 0), ifnull(played, 0), removed_at FROM servers
           LEFT JOIN (SELECT guild, count(*) AS people FROM players GROUP BY guild) USING (guild)
           LEFT JOIN (SELECT guild, count(*) AS played FROM (
               SELECT guild, number FROM rounds WHERE at >= ?1
               UNION SELECT guild, number FROM plays JOIN players USING (account) WHERE at >= ?1
               UNION SELECT guild, number FROM tournament_plays JOIN players USING (account) WHERE at >= ?1
           ) GROUP BY guild) USING (guild)
           WHERE erased_through IS NULL ORDER BY 3 DESC, 2 DESC, 1""",
        (now - _WEEK,),
    )
    return [Usage(*row) for row in rows]
