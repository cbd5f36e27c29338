"""The demo's regulars in a duel: one accepts each invitation, and plays its hands."""

from random import Random

from bot.app import Casino
from bot.duels import ids
from bot.duels.store import views
from bot.strategy.coach import options, spot_of

_SIZES = ("25", "100", "100", "250", "max")


async def duel_button(casino: Casino, guild: int, user: int, chance: Random) -> str | None:
    """The button that this regular presses next in a duel of theirs, if they have one to play."""
    for each in (await casino.store.read(guild, views.all_own, user)).duels:
        if not each.run or each.run.is_finished:
            continue
        duel, own = each.duel, await casino.store.read(guild, views.own, each.duel.id, user)
        if not own.hand or own.hand.result:
            return ids.BET(duel.id, own.run.played, chance.choice(_SIZES) if own.run.stack > 250_00 else "25")
        (seat,), rules = own.hand.round.seats, duel.rule_set.rules
        spot = spot_of(
            own.hand.round, 0, own.run.stack - sum(hand.stake for hand in seat.hands) - seat.insurance
        )
        best = next(iter(options(rules, await casino.odds.get(rules), spot)))
        return ids.MOVE(duel.id, own.run.played, own.hand.steps, best)
    return None
