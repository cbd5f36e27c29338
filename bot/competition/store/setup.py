"""An admin's choices for the scoreboard and seasons, and what happens if the channel or role is deleted."""

from datetime import date
from enum import auto

from bot.blackjack.refusal import Reason, Refusal
from bot.competition.store import champion_roles
from bot.competition.store.seasons import next_season_begins
from bot.records.store.periods import this_week
from bot.shop.store import roles
from bot.store import actions, posts
from bot.store.actions import Order
from bot.store.books import Books, save_settings
from bot.store.posts import PostKind
from bot.store.settings import SeasonLength, ServerSettings


class BadSetup(Reason):
    """Why a choice for the scoreboard or the seasons is refused."""

    SCOREBOARD_NEEDS_CHANNEL = auto()
    SEASONS_USE_SCOREBOARD = auto()
    SEASONS_NEED_SCOREBOARD = auto()
    PRIZE_IS_FOR_SALE = auto()
    PRIZE_IS_MODERATORS = auto()
    RESET_UNCONFIRMED = auto()


def require_may_be_prize(books: Books, role: int) -> None:
    if role == books.settings.moderator_role:
        raise Refusal(BadSetup.PRIZE_IS_MODERATORS)
    if roles.is_sold(books, role):
        raise Refusal(BadSetup.PRIZE_IS_FOR_SALE)


def set_scoreboard(
    books: Books, order: Order, channel: int | None, role: int | None, enabled: bool | None
) -> None:
    """Changes the scoreboard's settings.

    An argument that is None leaves its setting as it is. A `role` of 0 removes the champion role. Giving a
    channel turns the scoreboard on, unless `enabled` is false.
    """
    before = books.settings
    is_on = enabled if enabled is not None else before.scoreboard or channel is not None
    if role:
        require_may_be_prize(books, role)
    if (is_on or role) and not (channel or before.scoreboard_channel):
        raise Refusal(BadSetup.SCOREBOARD_NEEDS_CHANNEL)
    if not is_on and before.season_length != "manual":
        raise Refusal(BadSetup.SEASONS_USE_SCOREBOARD)
    save_settings(
        books,
        scoreboard=is_on,
        scoreboard_channel=channel or before.scoreboard_channel,
        champion_role=before.champion_role if role is None else role or None,
    )
    if role is not None:
        actions.record(books, order, "champion-role" if role else "no-champion-role", role=str(role))
    if is_on and (channel or not before.scoreboard):
        _post_scoreboard(books, order, before)
    elif before.scoreboard and not is_on:
        actions.record(books, order, "scoreboard-off")
    _follow(books, before)


def stop_scoreboard(books: Books, order: Order) -> None:
    """Turns the scoreboard off, and with it the seasons that end by themselves."""
    if books.settings.season_ends:
        set_season(books, order, "manual", None)
    set_scoreboard(books, order, None, None, False)


def planned_season(books: Books, length: SeasonLength | None, resets: bool | None) -> ServerSettings:
    """The settings as they would be with these choices for seasons. A choice of None changes nothing."""
    books.require_season()
    settings = books.settings
    length = length or settings.season_length
    if length != "manual" and not settings.scoreboard:
        raise Refusal(BadSetup.SEASONS_NEED_SCOREBOARD)
    is_same = length == settings.season_length
    next_season: date | None = settings.next_season if is_same else next_season_begins(books, length)
    resets = settings.season_resets_chips if resets is None else resets
    return settings.model_copy(
        update={"season_length": length, "season_resets_chips": resets, "next_season": next_season}
    )


def set_season(
    books: Books, order: Order, length: SeasonLength | None, resets: bool | None, confirmed: int = 0
) -> None:
    """Sets how seasons end. If that gives the reset of chips a new date, the date must equal `confirmed`."""
    planned = planned_season(books, length, resets)
    if planned.chips_reset_at not in (None, books.settings.chips_reset_at, confirmed):
        raise Refusal(BadSetup.RESET_UNCONFIRMED)
    save_settings(
        books,
        season_length=planned.season_length,
        season_resets_chips=planned.season_resets_chips,
        next_season=planned.next_season,
    )
    for key in ("season_length", "season_resets_chips"):
        actions.record(books, order, "setting", key=key, value=getattr(planned, key))


def forget_channel(books: Books, channel: int) -> None:
    """Turns off the scoreboard and automatic seasons if the deleted channel was the scoreboard's.

    Seasons become manual so that no chips are reset without an announcement.
    """
    before = books.settings
    if channel == before.scoreboard_channel:
        save_settings(
            books, scoreboard=False, scoreboard_channel=None, season_length="manual", next_season=None
        )
        if before.scoreboard:
            actions.record(books, None, "scoreboard-channel-deleted")
        _follow(books, before)


def forget_role(books: Books, role: int) -> None:
    """Stops giving a champion role that has been deleted."""
    if role == (before := books.settings).champion_role:
        save_settings(books, champion_role=None)
        actions.record(books, None, "champion-role-deleted")
        _follow(books, before)


def _post_scoreboard(books: Books, order: Order, before: ServerSettings) -> None:
    channel = books.settings.scoreboard_channel
    assert channel
    if not before.scoreboard:  # no week that ended while it was off gets a recap
        books.db.execute(
            """INSERT INTO scoreboards (guild, week) VALUES (?1, ?2)
               ON CONFLICT DO UPDATE SET crowned = iif(week < ?2, 0, crowned), week = max(week, ?2)""",
            (books.guild, this_week(books)),
        )
    for kind in (PostKind.RECAP, PostKind.SEASON):
        posts.redirect(books, kind, before.scoreboard_channel, channel)
    posts.discard(books, PostKind.SCOREBOARD)
    posts.add(books, PostKind.SCOREBOARD, 0, channel)
    actions.record(books, order, "scoreboard-on", channel=channel)


def _follow(books: Books, before: ServerSettings) -> None:
    """Updates the champion role and the unsent posts to match the new settings."""
    after = books.settings
    if (before.scoreboard, before.champion_role) != (after.scoreboard, after.champion_role):
        champion_roles.assign(books)
    if not after.scoreboard:
        posts.discard(books, PostKind.RECAP)
        posts.discard(books, PostKind.SCOREBOARD)
