"""Ending a season.

No chip moves in the server meanwhile, so the work is done in steps that delay no table.
"""

from collections.abc import Callable
from datetime import date
from enum import auto
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.competition.store import season_places, winners
from bot.duels.store.ending import call_off_some
from bot.imports.store import imports
from bot.records.store.boards import Board, BoardPage, index_of, read_page
from bot.records.store.careers import enough_rounds
from bot.records.store.periods import season_period
from bot.shop.store import roles
from bot.store import actions, ledger, players, posts
from bot.store.actions import Order
from bot.store.books import Books, ends_by_itself, save_settings
from bot.store.db.connection import Sql
from bot.store.settings import SeasonLength, ServerSettings
from bot.tables.store import saved_tables
from bot.tournaments.store import progress
from bot.tournaments.store.rows import in_play, under_way

STEP = 250
_RICHEST_KEPT = 100
"""A season keeps the final chips of everyone who played in it, and of this many of the richest."""
CHIPS_KEPT = -2
"""The value used in place of a season's starting chips when everyone keeps their balance."""
_MONTHS = {"monthly": 1, "quarterly": 3}


class NoSeasonEnd(Reason):
    """Why a season cannot be ended."""

    SEASON_ALREADY_ENDED = auto()
    STALE_PREVIEW = auto()


class Progress(NamedTuple):
    """Where a season's end stands after one step.

    If neither `more` nor `ended` is set, the end is waiting for something, such as a live round, or the
    season is not ending.
    """

    more: bool = False
    ended: int = 0
    """The number of the season, if this step has ended it."""
    emptied: int | None = None
    """The tournament from which this step has dropped entrants who cannot pay again."""


class Preview(NamedTuple):
    """What would be affected if the season were ended now."""

    season: int
    players: int
    tables: int
    """How many tables hold a stake."""
    page: BoardPage
    tournaments: int = 0
    """How many tournaments would be cancelled."""
    banned: int = 0
    """How many members would get no place because they are banned."""
    latest_ban: int = 0
    unchecked: int = 0
    """How many imported members would get no place because they are not yet known to be in the server."""
    leading: tuple[winners.Winner, ...] = ()


def preview(books: Books) -> Preview:
    books.require_season()
    page = read_page(books, Board(), 0, None)
    sql = "SELECT count(*) FROM holds JOIN players USING (guild, user) WHERE guild = ? AND kind = 'ban'"
    (banned,) = books.db.execute(sql, (books.guild,)).fetchone()
    return Preview(
        books.season,
        player_count(books),
        saved_tables.in_play(books),
        page,
        under_way(books),
        banned,
        actions.latest_ban(books),
        players.unchecked_count(books),
        tuple(winners.leading(books, season_period(books.season))),
    )


def next_chips(settings: ServerSettings) -> Cents:
    """What everyone starts the next season with, or `CHIPS_KEPT`."""
    return settings.starting_chips if settings.season_resets_chips else CHIPS_KEPT


def next_season_begins(books: Books, length: SeasonLength) -> date | None:
    """The first day of the next month or quarter."""
    if not (months := _MONTHS.get(length)):
        return None
    today = books.settings.board_day(books.now)
    year, month = divmod(((today.year * 12 + today.month - 1) // months + 1) * months, 12)
    return date(year, month + 1, 1)


def is_due(books: Books) -> bool:
    """Whether the season's date has come, and no tournament or import is still to be waited for."""
    return books.season_is_overdue and not (books.ending or in_play(books) or imports.is_running(books))


def note_unannounceable(books: Books, cause: str | None) -> None:
    """Notes why the bot may not announce a reset of chips that is due, or that nothing stops it."""
    if not books.ending:
        books.db.execute("UPDATE servers SET unannounceable = ? WHERE guild = ?", (bool(cause), books.guild))
        if cause:
            actions.record(
                books, None, f"season-waits-{cause}", channels=str(books.settings.scoreboard_channel)
            )


def begin_ending_if_due(books: Books) -> bool:
    if due := is_due(books):
        sql = "UPDATE servers SET ending_in = ?, ending_by_itself = 1 WHERE guild = ?"
        books.db.execute(sql, (books.settings.scoreboard_channel, books.guild))
        actions.record(books, None, "season-due", count=books.season)
        if books.unannounceable:
            actions.record(books, None, "season-unannounced", count=books.season)
    return due


def begin_ending(
    books: Books,
    order: Order,
    season: int,
    channel: int,
    starting_chips: Cents | None = None,
    latest_ban: int | None = None,
) -> None:
    """Starts ending the season, unless the starting chips or the bans have changed since its preview."""
    books.require_season()
    imports.require_none(books)
    if season != books.season:
        raise Refusal(NoSeasonEnd.SEASON_ALREADY_ENDED, count=season)
    if starting_chips not in (None, next_chips(books.settings)) or latest_ban not in (
        None,
        actions.latest_ban(books),
    ):
        raise Refusal(NoSeasonEnd.STALE_PREVIEW)
    books.db.execute("UPDATE servers SET ending_in = ? WHERE guild = ?", (channel, books.guild))
    actions.record(books, order, "end-season", count=season)


def carry_on_ending(books: Books) -> Progress:
    """Does the next step of a season's end. It notes and resets every balance, and then stores the places."""
    if not books.ending or saved_tables.in_play(books) or roles.pending(books):
        return Progress()
    if under_way(books) and not ends_by_itself(books):  # an admin's end cancels them
        return Progress()
    db, guild, period = books.db, books.guild, season_period(books.season)
    chips = CHIPS_KEPT if books.unannounceable and ends_by_itself(books) else next_chips(books.settings)

    def new_chips(account: int) -> Cents:
        """A daily that was claimed after the season's date belongs to the next season."""
        return chips + (ledger.dailies_since(books, account, due_at) if due_at else 0)

    due_at = books.settings.season_ends if ends_by_itself(books) else None
    if chips != CHIPS_KEPT and call_off_some(books):
        return Progress(more=True)
    if chips != CHIPS_KEPT and (emptied := progress.drop_those_who_cannot_pay(books, new_chips)):
        return Progress(more=True, emptied=emptied)
    if _close_some_accounts(books, None if chips == CHIPS_KEPT else new_chips) or season_places.store_some(
        books, STEP
    ):
        return Progress(more=True)
    # After a restore, a season can end for a second time. Its result stands, and has been announced.
    if not winners.result(books, period):
        winners.settle(books, period)
        (channel,) = db.execute("SELECT ending_in FROM servers WHERE guild = ?", (guild,)).fetchone()
        posts.add(books, posts.PostKind.SEASON, books.season, channel, chips)
    db.execute(
        """UPDATE servers SET season = season + 1, ending_in = NULL, ending_after = 0, ending_by_itself = 0,
               unannounceable = 0 WHERE guild = ?""",
        (guild,),
    )
    save_settings(books, next_season=next_season_begins(books, books.settings.season_length))
    return Progress(ended=books.season)


def _close_some_accounts(books: Books, new_chips: Callable[[int], Cents] | None) -> bool:
    """Notes the next players' final chips, and makes any reset. Returns whether there may be more."""
    db, guild, period = books.db, books.guild, season_period(books.season)
    (after,) = db.execute("SELECT ending_after FROM servers WHERE guild = ?", (guild,)).fetchone()
    listed = f"listed AND {enough_rounds(books, 'players.account')}"
    note = f"""INSERT OR IGNORE INTO standings
               SELECT account, {period:d}, guild, {listed}, worth FROM players WHERE"""
    if not after:
        db.execute(f"{note} guild = ? AND {listed} ORDER BY worth DESC LIMIT ?", (guild, _RICHEST_KEPT))
    rows = db.execute(
        """SELECT id, worth, EXISTS (SELECT 1 FROM scores WHERE account = id AND slot = ?)
           FROM accounts CROSS JOIN players ON account = id
           WHERE accounts.guild = ? AND id > ? ORDER BY id LIMIT ?""",
        (period, guild, after, STEP),
    ).fetchall()
    for account, worth, has_played in rows:
        if has_played:
            db.execute(f"{note} account = ?", (account,))
        if new_chips:  # a buy-in that is held counts in `worth`, so it now comes out of the new chips
            ledger.adjust(books, ledger.Kind.SEASON, account, new_chips(account) - worth)
    if rows:
        db.execute("UPDATE servers SET ending_after = ? WHERE guild = ?", (rows[-1][0], guild))
    return len(rows) == STEP


def ending(db: Sql) -> list[int]:
    return [guild for (guild,) in db.execute("SELECT abs(guild) FROM servers WHERE ending_in IS NOT NULL")]


def player_count(books: Books) -> int:
    """How many players are on the chips board."""
    table, _, where = index_of(books, Board())
    return int(books.db.execute(f"SELECT count(*) FROM {table} WHERE {where}").fetchone()[0])
