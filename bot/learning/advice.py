"""The best move for a hand that a member has typed, for `/strategy` and for a question that names one."""

from dataclasses import dataclass
from functools import partial

from bot.blackjack.refusal import Refusal
from bot.learning.screens.coach import DRILL_BET, hint_screen
from bot.learning.typed_hands import BadHand, TypedHand, deals_for
from bot.store.rule_sets import RuleSet
from bot.store.settings import Place
from bot.strategy.coach import by_chart, covers, options
from bot.strategy.drill import drill_spot
from bot.tables import playing
from bot.tables.registry import TableRegistry
from bot.tables.store import saved_tables
from bot.ui.card_emojis import CardEmojis
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.visit import Visit


@dataclass
class Adviser:
    """Tells a member the best move for a hand."""

    tables: TableRegistry
    heavy: HeavyJobs
    emojis: CardEmojis

    async def advise(self, visit: Visit, rule_set: RuleSet, hand: TypedHand, up: str) -> None:
        say, rules = visit.say, rule_set.rules
        spots = [
            drill_spot(rules, cards)._replace(bet=DRILL_BET, spare=DRILL_BET)
            for cards in deals_for(rules, hand, up)
        ]
        if not covers(rules, spots[0]):
            raise Refusal(BadHand.TOO_MANY_ALIKE, count=rules.decks)
        odds = await self.heavy.odds(rules)
        # For a total, cards that are no exception to the chart.
        usual = (
            each for each in spots if next(iter(options(rules, odds, each))) in by_chart(rules, odds, each)
        )
        notes = [
            say("hint-footer") + ".",
            say("answer-rules", rules=say.plain_rule_set(rule_set.name)) + ".",
            *([] if hand.cards else [say("strategy-stand-in")]),
            *([say("strategy-counts-as-hint")] if await self._count_as_hint(visit) else []),
        ]
        spot = next(usual, spots[0])
        await visit.tell(hint_screen(say, self.emojis.draw, rules, odds, spot, " ".join(notes)))

    async def _count_as_hint(self, visit: Visit) -> bool:
        """Whether the member has a hand in play, in any channel. It refuses where hints are off."""
        user, counted = visit.member.user, False
        for channel in await visit.read(saved_tables.channels, only_awake=True, naming=user):
            table = await self.tables.open(Place(visit.guild, channel))
            counted |= await table.apply(partial(playing.note_advice, user=user), quiet=True)
        return counted
