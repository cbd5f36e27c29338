"""Changes that reach every table of the server.

Once one is committed, neither a cancelled caller nor a table that is busy can stop the rest of it.
"""

from functools import partial

from bot.casino.casino import Casino
from bot.store import erasure, holds, moderation, seasons
from bot.store.actions import Order
from bot.store.books import read_books
from bot.store.database import Sql
from bot.store.players import Member
from bot.store.settings import Place
from bot.tables import seating


async def take_break(casino: Casino, guild: int, once: int | None, user: int, seconds: int) -> int:
    """Returns when the break ends."""

    async def begin() -> int:
        ends = casino.clock.now() + seconds
        until = await casino.write(guild, once, holds.place, user, holds.Hold.BREAK, ends)
        await casino.floor.catch_up(guild)
        return until

    return await casino.clock.see_through(begin())


async def ban(casino: Casino, guild: int, once: int | None, order: Order, member: Member) -> None:
    async def begin() -> None:
        await casino.write(guild, once, moderation.ban, order, member)
        await casino.floor.catch_up(guild)

    await casino.clock.see_through(begin())


async def end_season(casino: Casino, place: Place, once: int | None, order: Order, season: int) -> None:
    """Undealt bets go back now. The season ends with its last live round."""

    async def end() -> None:
        await casino.write(place.guild, once, seasons.begin_ending, order, season, place.channel)
        await casino.floor.catch_up(place.guild)
        casino.seasons.nudge(place.guild)

    await casino.clock.see_through(end())


async def erase(casino: Casino, guilds: list[int], user: int) -> None:
    now = casino.clock.now()

    def erase_all(db: Sql) -> list[int]:
        return [guild for guild in guilds if erasure.erase_player(read_books(db, guild, now), user)]

    async def finish() -> None:
        erased = await casino.database.write(erase_all)
        # They may have played a whole round since the tables were cleared.
        for guild in erased:
            await casino.floor.catch_up(guild)
        if erased:  # it holds up every table, so asking again must not repeat it
            await casino.upkeep.scrub()

    for guild in guilds:
        await casino.read(guild, erasure.require_no_stake, user)
    # Tables first: once the player's row is gone, nothing would lead back to those that are asleep.
    for guild in guilds:
        await casino.floor.each(guild, partial(seating.forget, user=user), asleep_too=True)
    await casino.clock.see_through(finish())
