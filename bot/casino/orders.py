"""Changes that affect every table of a server, such as a ban or the end of a season.

Once a change is committed, neither a cancelled caller nor a busy table can stop the rest of its work.
"""

from collections.abc import Iterable
from functools import partial

from bot.casino.casino import Casino
from bot.store.admin import configuring, moderation
from bot.store.admin.actions import Order
from bot.store.admin.settings import Place
from bot.store.db.books import read_books
from bot.store.db.database import Sql
from bot.store.economy import holds, imports
from bot.store.economy.players import Member
from bot.store.privacy import erasure
from bot.store.records import seasons
from bot.store.tournaments.rows import Tournament
from bot.tables.seating import leaving


async def take_break(casino: Casino, guild: int, once: int | None, user: int, seconds: int) -> int:
    """Starts a member's break, and returns when it ends."""

    async def begin() -> int:
        ends = casino.clock.now() + seconds
        until = await casino.write(guild, once, holds.place, user, holds.Hold.BREAK, ends)
        await casino.tables.apply_outside_changes(guild, naming=user)
        await casino.tournaments.advance_all(guild)
        return until

    return await casino.clock.run_to_end(begin())


async def ban(
    casino: Casino, guild: int, once: int | None, order: Order, member: Member, *, admin: bool = True
) -> list[Tournament]:
    """Bans a member and gives back their undealt bets.

    Returns the tournaments that the ban removed them from.
    """

    async def begin() -> list[Tournament]:
        tournaments = await casino.write(guild, once, partial(moderation.ban, admin=admin), order, member)
        await casino.tables.apply_outside_changes(guild, naming=member.user)
        await casino.tournaments.advance_all(guild)
        return tournaments

    return await casino.clock.run_to_end(begin())


async def end_season(
    casino: Casino,
    place: Place,
    once: int | None,
    order: Order,
    season: int,
    starting_chips: int | None = None,
    latest_ban: int | None = None,
) -> None:
    """Starts ending the season. Undealt bets go back now, and the season ends after its last live round."""

    async def end() -> None:
        await casino.write(
            place.guild, once, seasons.begin_ending, order, season, place.channel, starting_chips, latest_ban
        )
        await casino.tables.apply_outside_changes(place.guild)
        await casino.tournaments.advance_all(place.guild)
        casino.seasons.advance(place.guild)

    await casino.clock.run_to_end(end())


async def import_balances(
    casino: Casino, guild: int, order: Order, preview: int, batch: imports.Batch | None, *, adding: bool
) -> None:
    """Imports the balances that a preview showed. Each preview can be imported only once."""

    async def run() -> None:
        await casino.write(guild, None, imports.begin, order, preview, batch, adding=adding)
        await casino.imports.carry_on(guild)

    await casino.clock.run_to_end(run())


async def erase(casino: Casino, guilds: list[int], user: int) -> None:
    """Deletes a user's data in these servers, at their tables too."""
    now = casino.clock.now()

    def erase_all(db: Sql) -> list[int]:
        return [guild for guild in guilds if erasure.erase_player(read_books(db, guild, now), user)]

    def shorten_history(db: Sql, guild: int) -> bool:
        return erasure.shorten_history(read_books(db, guild, now), user)

    async def finish() -> None:
        erased = await casino.database.write(erase_all)
        # They may have played a whole round since the tables were cleared.
        for guild in erased:
            await casino.tables.apply_outside_changes(guild, naming=user)
        if erased:  # a scrub holds up every table, so a repeated request must not cause one
            await casino.retention.scrub()

    for guild in guilds:
        await casino.read(guild, erasure.require_no_stake, user)
    # Tables first: once the player's row is gone, nothing would lead to idle tables that name them.
    for guild in guilds:
        await casino.tables.change_all(
            guild, partial(leaving.forget, user=user), asleep_too=True, naming=user
        )
    for guild in guilds:
        while await casino.database.write_step(partial(shorten_history, guild=guild)):
            pass
    await casino.clock.run_to_end(finish())


async def forget_channels(casino: Casino, guild: int, deleted: Iterable[int]) -> None:
    """Takes deleted channels out of the server's settings."""
    for channel in deleted:
        await casino.write(guild, None, configuring.forget_channel, channel)
        casino.competition.advance(guild)
