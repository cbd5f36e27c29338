"""Makes, before anyone asks, what the learning commands would otherwise wait for the helper to make."""

from datetime import UTC, datetime

from bot.blackjack.presets import PRESETS, preset
from bot.learning.drawing import chart_picture, chart_text
from bot.runtime.clock import Clock
from bot.store.odds_cache import OddsCache
from bot.store.prepared import Prepared
from bot.strategy import results
from bot.strategy.challenge import STRIP, pool_for, rules_of
from bot.text.language import CODES

_EVERY = 3600


async def prepare(prepared: Prepared, odds: OddsCache, clock: Clock) -> float:
    """Makes what is missing of the coming challenges and the presets' charts. Returns when to look again."""
    today = datetime.fromtimestamp(clock.now(), UTC).toordinal()
    for day in (today, today + 1, today - 1):  # in some time zone, it is each of these
        await prepared.get(pool_for, rules_of(day), await odds.get(STRIP))
    for rules in map(preset, PRESETS):
        await prepared.get(results.shares, rules)
        for code in CODES:
            await prepared.get(chart_picture, rules, code)
            await prepared.get(chart_text, rules, code)
    return clock.now() + _EVERY
