"""The advice that `/strategy`, **Why?** and the questions of `/rules` share."""

from dataclasses import dataclass
from functools import partial

from bot.blackjack.cards import Cards
from bot.blackjack.refusal import Refusal
from bot.blackjack.rules import Rules
from bot.learning.screens.coach import DRILL_BET, hint_screen
from bot.learning.screens.typed import asked_words, row_sentence
from bot.learning.screens.why import why_screen
from bot.learning.typed_hands import BadHand, TypedHand, deals_for
from bot.records.store import history
from bot.store import players
from bot.store.rule_sets import RuleSet
from bot.store.settings import Place
from bot.strategy.coach import Spot, by_chart, covers, options
from bot.strategy.drill import drill_spot
from bot.strategy.odds import Odds
from bot.tables import playing
from bot.tables.registry import TableRegistry
from bot.tables.store import saved_tables
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Screen, panel
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.visit import Visit

_UP_RANKS = "23456789TA"


@dataclass
class Adviser:
    """Tells a member the best move for a hand, or why a round of theirs ended as it did."""

    tables: TableRegistry
    heavy: HeavyJobs
    emojis: CardEmojis

    async def advise(self, visit: Visit, rule_set: RuleSet, hand: TypedHand, up: str | None) -> None:
        """Gives the best move against the dealer's card `up` or, with none, against each."""
        say, rules = visit.say, rule_set.rules
        deals = [deals_for(rules, hand, each) for each in ([up] if up else _UP_RANKS)]
        odds = await self.heavy.odds(rules)
        spots = [_usual_spot(rules, odds, each) for each in deals]
        notes = [
            say("hint-footer") + ".",
            say("answer-rules", rules=say.plain_rule_set(rule_set.name)) + ".",
            *([say("strategy-stand-in")] if up and not hand.cards else []),
            *([say("strategy-counts-as-hint")] if await self._count_as_hint(visit) else []),
        ]
        footer, spot = " ".join(notes), spots[0]
        if up:
            screen = hint_screen(
                say, self.emojis.draw, rules, odds, spot, footer, [asked_words(say, hand, spot)]
            )
        else:
            words = row_sentence(say, hand, spot, [next(iter(options(rules, odds, each))) for each in spots])
            screen = Screen(embed=panel(say("chart-title", rules=say.rule_set(rule_set.name)), words, footer))
        await visit.tell(screen)

    async def last_round(self, visit: Visit, number: int) -> int:
        """Returns `number` if the member played that round, or else their latest, or 0."""
        return await visit.read(
            lambda books: history.own_round(books, players.look_up(books, visit.member).account, number)
        )

    async def explain(self, visit: Visit, number: int) -> Screen:
        """Says why the member's round ended as it did."""
        account = (await visit.read(players.look_up, visit.member)).account
        if not (past := await visit.read(history.find, number)):
            return Screen(visit.say("history-dropped", number=str(number)))
        if account not in past.facts.accounts:
            return Screen(visit.say("why-not-yours"))
        odds = None if past.facts.tournament else await self.heavy.odds(past.rule_set.rules)
        if past.verdicts is None:  # it has been marked now that the odds are known
            past = await visit.read(history.find, number) or past
        return why_screen(visit.say, self.emojis.draw, past, past.facts.accounts.index(account), odds)

    async def _count_as_hint(self, visit: Visit) -> bool:
        """Whether the member has a hand in play, in any channel. It refuses where hints are off."""
        user, counted = visit.member.user, False
        for channel in await visit.read(saved_tables.channels, only_awake=True, naming=user):
            table = await self.tables.open(Place(visit.guild, channel))
            counted |= await table.apply(partial(playing.note_advice, user=user), quiet=True)
        return counted


def _usual_spot(rules: Rules, odds: Odds, deals: list[Cards]) -> Spot:
    """Of the deals that make a total, one that is no exception to the chart."""
    spots = [drill_spot(rules, cards)._replace(bet=DRILL_BET, spare=DRILL_BET) for cards in deals]
    if not covers(rules, spots[0]):
        raise Refusal(BadHand.TOO_MANY_ALIKE, count=rules.decks)
    usual = (each for each in spots if next(iter(options(rules, odds, each))) in by_chart(rules, odds, each))
    return next(usual, spots[0])
