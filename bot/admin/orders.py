"""Changes that affect every table of a server, such as a ban or the end of a season.

Once a change is committed, neither a cancelled caller nor a busy table can stop the rest of its work.
"""

from collections.abc import Iterable
from functools import partial

from bot.admin.store import configuring, moderation
from bot.casino.casino import Casino
from bot.competition.store import seasons
from bot.imports.store import imports
from bot.store import holds
from bot.store.actions import Order
from bot.store.players import Member
from bot.store.settings import Place
from bot.tournaments.store.rows import Tournament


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


async def forget_channels(casino: Casino, guild: int, deleted: Iterable[int]) -> None:
    """Takes deleted channels out of the server's settings."""
    for channel in deleted:
        await casino.write(guild, None, configuring.forget_channel, channel)
        casino.competition.advance(guild)
