"""The Hint and Why? buttons, `/strategy` and `/practice`."""

import re
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import partial
from random import Random

from discord.ext import commands

from bot.blackjack.cards import Cards, parse_cards
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.learning import ids
from bot.learning.advice import Adviser
from bot.learning.drawing import chart_picture, chart_text
from bot.learning.screens.chart import charlie_lines
from bot.learning.screens.coach import hint_screen, verdict_words
from bot.learning.screens.drill import practice_screen, practice_summary
from bot.learning.screens.why import why_screen
from bot.learning.store import practice
from bot.learning.typed_hands import BadHand, named_in, parse_hand, parse_up_card
from bot.records import ids as records_ids
from bot.records.store import grading, history, progress
from bot.runtime.worker import Worker
from bot.store import players
from bot.store.books import Books
from bot.store.players import Member
from bot.store.rule_sets import RuleSet
from bot.strategy.coach import Spot, judge
from bot.strategy.drill import SET, Focus, drill_spot, next_spot
from bot.strategy.mastery import Mastery, states
from bot.tables import ids as table_ids
from bot.tables import playing
from bot.tables.lookups import rule_set_of
from bot.tables.registry import TableRegistry
from bot.tables.screens.seats import goal_words
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Button, Screen, panel, picture
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit
from bot.ui.screens.rule_summary import edge_words

_CHARTS_KEPT = 4


@dataclass(eq=False)
class Coach(commands.Cog):
    """Hints, the strategy chart and the drill."""

    tables: TableRegistry
    heavy: HeavyJobs
    worker: Worker
    emojis: CardEmojis
    notes: Notes
    adviser: Adviser
    _chance: Random = field(default_factory=Random)
    _charts: OrderedDict[tuple[Rules, str], tuple[bytes, list[str]]] = field(default_factory=OrderedDict)

    @handles(table_ids.HINT)
    async def hint(self, visit: Visit) -> None:
        table = await self.tables.open(visit.place)
        rules, spot = await table.apply(partial(playing.take_hint, user=visit.member.user), quiet=True)
        odds = await self.heavy.odds(rules)
        screen = hint_screen(visit.say, self.emojis.draw, rules, odds, spot, visit.say("hint-footer"))
        await self.notes.tell(visit, screen)

    @slash("strategy", rules=suggest_rule_sets)
    async def strategy(
        self, visit: Visit, rules: str | None = None, hand: str | None = None, dealer: str | None = None
    ) -> None:
        rule_set = await rule_set_of(self.tables, visit, rules)
        if hand is None and dealer is None:
            await self._show_chart(visit, rule_set)
        elif hand is None:
            raise Refusal(BadHand.NEEDS_HAND)
        elif dealer is not None:
            await self.adviser.advise(visit, rule_set, parse_hand(hand), parse_up_card(dealer))
        elif both := named_in(hand):
            await self.adviser.advise(visit, rule_set, *both)
        else:
            parse_hand(hand)  # a fault in the hand itself comes first
            raise Refusal(BadHand.NEEDS_UP_CARD)

    @handles(table_ids.WHY)
    async def why(self, visit: Visit) -> None:
        deal = (await self.tables.open(visit.place)).state.deal
        account = (await visit.read(players.look_up, visit.member)).account
        if number := await visit.read(history.own_round, account, deal.number if deal else 0):
            await self.notes.tell(visit, await self._explanation(visit, number))
        else:
            await self.notes.tell(visit, visit.say("why-no-round"))

    @handles(records_ids.WHY_ROUND)
    async def why_round(self, visit: Visit, number: int) -> None:
        await visit.show(await self._explanation(visit, number))

    async def _explanation(self, visit: Visit, number: int) -> Screen:
        account = (await visit.read(players.look_up, visit.member)).account
        if not (past := await visit.read(history.find, number)):
            return Screen(visit.say("history-dropped", number=str(number)))
        if account not in past.facts.accounts:
            return Screen(visit.say("why-not-yours"))
        odds = None if past.facts.tournament else await self.heavy.odds(past.rule_set.rules)
        if past.verdicts is None:  # it has been marked now that the odds are known
            past = await visit.read(history.find, number) or past
        return why_screen(visit.say, self.emojis.draw, past, past.facts.accounts.index(account), odds)

    async def _show_chart(self, visit: Visit, rule_set: RuleSet) -> None:
        say, (name, played) = visit.say, rule_set
        odds = await self.heavy.odds(played)
        drawn = self._charts.get((played, say.code))
        if drawn is None:
            with self.heavy.slot(visit):
                drawn = await self.worker.run(chart_picture, played, odds, say.code)
            self._charts[played, say.code] = drawn
            if len(self._charts) > _CHARTS_KEPT:
                self._charts.popitem(last=False)
        png, exceptions = drawn
        lines = [say("chart-about"), *charlie_lines(say, played), *exceptions, "", edge_words(say, odds.ev)]
        embed = panel(say("chart-title", rules=say.rule_set(name)), "\n".join(lines))
        as_text = Button(say("button-chart-text"), ids.CHART_TEXT(name))
        await visit.tell(picture(embed, png, "strategy.png", say("chart-alt"))._replace(rows=[[as_text]]))

    @handles(ids.CHART_TEXT)
    async def chart_in_words(self, visit: Visit, rules: str) -> None:
        say, (name, played) = visit.say, await rule_set_of(self.tables, visit, rules)
        odds = await self.heavy.odds(played)
        with self.heavy.slot(visit):
            lines = await self.worker.run(chart_text, played, odds, say.code)
        words = "\n".join([say("chart-text-about"), *charlie_lines(say, played), *lines])
        await visit.tell(Screen(embed=panel(say("chart-title", rules=say.rule_set(name)), words)))

    @slash("practice", rules=suggest_rule_sets)
    async def practice(self, visit: Visit, rules: str | None = None) -> None:
        await self.begin_set(visit, Focus.ALL, rules or "")

    @handles(ids.PRACTICE_FOCUS)
    async def pick_focus(self, visit: Visit, rules: str) -> None:
        await self.begin_set(visit, Focus(visit.typed), rules)

    @handles(ids.PRACTICE)
    async def begin_set(self, visit: Visit, focus: Focus, rules: str) -> None:
        rule_set = await rule_set_of(self.tables, visit, rules)
        await self._go_on(visit, rule_set, focus, "", [visit.say("practice-intro")])

    @handles(ids.ANSWER)
    async def answer(
        self, visit: Visit, move: Move, cards: str, marks: str, focus: int, question: int, rules: str
    ) -> None:
        say, rule_set, narrowed = visit.say, await rule_set_of(self.tables, visit, rules), list(Focus)[focus]
        spot = drill_spot(rule_set.rules, parse_cards(re.sub("..", r"\g<0> ", cards)))
        if move not in spot.moves:
            await self._go_on(visit, rule_set, narrowed, marks, [say("practice-rules-changed")])
            return
        verdict = judge(rule_set.rules, await self.heavy.odds(rule_set.rules), spot, move, spot.bet)
        finished = await visit.write(practice.answer, visit.member, question, spot, move, verdict)
        lines = [verdict_words(say, self.emojis.draw, spot, move, verdict)]
        lines += [goal_words(say, len(finished))] if finished else []
        await self._go_on(visit, rule_set, narrowed, marks + str(int(not verdict.cost)), lines, spot)

    @handles(ids.DRILL)
    async def answer_drill(
        self, visit: Visit, move: Move, cards: str, right: int, hands: int, rules: str
    ) -> None:
        """Takes the answer on a drill from before there were sets, as the first of a set."""
        assert visit.interaction.message
        await self.answer(visit, move, cards, "", 0, visit.interaction.message.id + hands, rules)

    async def _go_on(
        self,
        visit: Visit,
        rule_set: RuleSet,
        focus: Focus,
        marks: str,
        lines: list[str],
        last: Spot | None = None,
    ) -> None:
        """Shows the set's next hand or, after the tenth, its summary."""
        say, odds = visit.say, await self.heavy.odds(rule_set.rules)
        missed, record = await visit.read(_what_to_practise, visit.member)
        if len(marks) >= SET:
            await visit.show(practice_summary(say, rule_set, focus, marks, lines, len(missed)))
            return
        if focus is Focus.MISTAKES and not missed:
            focus, lines = Focus.ALL, [*lines, say("practice-no-mistakes")]
        unmastered = [cell for cell, state in states(record, ()).items() if state is not Mastery.MASTERED]
        spot = next_spot(rule_set.rules, odds, missed, self._chance, last, focus, unmastered)
        await visit.show(
            practice_screen(say, self.emojis.draw, rule_set, focus, marks, lines, spot, visit.id)
        )


def _what_to_practise(books: Books, member: Member) -> tuple[list[Cards], str]:
    account = players.look_up(books, member).account
    return grading.missed_hands(books, account), progress.of(books, account).chart
