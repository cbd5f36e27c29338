"""The Hint and Why? buttons, `/strategy` and `/practice`."""

import re
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import partial
from random import Random

from discord.ext import commands

from bot.blackjack.cards import parse_cards
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import INSURANCE_MOVES, Move
from bot.help import ids as help_ids
from bot.learning import ids
from bot.learning.advice import Adviser
from bot.learning.drawing import chart_picture, chart_text
from bot.learning.screens.chart import charlie_lines
from bot.learning.screens.coach import hint_screen, verdict_words, why_words
from bot.learning.screens.drill import practice_screen, practice_summary
from bot.learning.store import practice
from bot.learning.typed_hands import BadHand, named_in, parse_hand, parse_up_card
from bot.records import ids as records_ids
from bot.records.store import careers, habits, progress
from bot.records.store.habits import Answer, Habit
from bot.store import players
from bot.store.books import Books
from bot.store.players import Member
from bot.store.rule_sets import RuleSet
from bot.strategy.coach import Spot, judge, stake_for
from bot.strategy.drill import SET, Focus, drill_spot, next_spot
from bot.strategy.mastery import Mastery, states
from bot.tables import ids as table_ids
from bot.tables import playing
from bot.tables.lookups import rule_set_of
from bot.tables.registry import TableRegistry
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Button, Screen, panel, picture
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit
from bot.ui.screens.rule_summary import edge_words

_SETS_KEPT = 2000
_BAD_RUN = 5


@dataclass(eq=False)
class Coach(commands.Cog):
    """Hints, the strategy chart and the drill."""

    tables: TableRegistry
    heavy: HeavyJobs
    emojis: CardEmojis
    notes: Notes
    adviser: Adviser
    _chance: Random = field(default_factory=Random)
    _recent: OrderedDict[tuple[int, int], list[Spot]] = field(default_factory=OrderedDict)
    """The hands so far of each member's set of practice."""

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
        else:
            await self.adviser.advise(visit, rule_set, *named_in(hand) or (parse_hand(hand), None))

    @handles(table_ids.WHY)
    async def why(self, visit: Visit) -> None:
        deal = (await self.tables.open(visit.place)).state.deal
        if not (number := await self.adviser.last_round(visit, deal.number if deal else 0)):
            await self.notes.tell(visit, visit.say("why-no-round"))
            return
        screen = await self.adviser.explain(visit, number)
        if await visit.read(_losses_in_a_row, visit.member) >= _BAD_RUN:
            more = Button(visit.say("question-bad-run"), help_ids.QUESTION("bad-run", ""))
            screen = screen._replace(rows=[*screen.rows, [more]])
        await self.notes.tell(visit, screen)

    @handles(records_ids.WHY_ROUND)
    async def why_round(self, visit: Visit, number: int) -> None:
        await visit.show(await self.adviser.explain(visit, number))

    async def _show_chart(self, visit: Visit, rule_set: RuleSet) -> None:
        say, (name, played) = visit.say, rule_set
        odds = await self.heavy.odds(played)
        png, exceptions = await self.heavy.prepared(chart_picture, played, say.code)
        lines = [say("chart-about"), *charlie_lines(say, played), *exceptions, "", edge_words(say, odds.ev)]
        embed = panel(say("chart-title", rules=say.rule_set(name)), "\n".join(lines))
        as_text = Button(say("button-chart-text"), ids.CHART_TEXT(name))
        await visit.tell(picture(embed, png, "strategy.png", say("chart-alt"))._replace(rows=[[as_text]]))

    @handles(ids.CHART_TEXT)
    async def chart_in_words(self, visit: Visit, rules: str) -> None:
        say, (name, played) = visit.say, await rule_set_of(self.tables, visit, rules)
        lines = await self.heavy.prepared(chart_text, played, say.code)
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
        played, dealt = rule_set.rules, parse_cards(re.sub("..", r"\g<0> ", cards))
        spot = drill_spot(played, dealt, move in INSURANCE_MOVES)
        if move not in spot.moves:
            await self._go_on(visit, rule_set, narrowed, marks, [say("practice-rules-changed")])
            return
        odds = await self.heavy.odds(played)
        verdict = judge(played, odds, spot, move, stake_for(played, spot, move) or 0)
        given = Answer(rule_set, odds, spot, move, verdict)
        await visit.write(practice.answer, visit.member, question, given)
        lines = [
            verdict_words(say, self.emojis.draw, spot, move, verdict),
            why_words(say, played, odds, spot, move),
        ]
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
        say, key = visit.say, (visit.guild, visit.member.user)
        mistakes, record = await visit.read(_what_to_practise, visit.member)
        if len(marks) >= SET:
            await visit.show(practice_summary(say, rule_set, focus, marks, lines, len(mistakes)))
            return
        if focus is Focus.MISTAKES and not mistakes:
            focus, lines = Focus.ALL, [*lines, say("practice-no-mistakes")]
        elif focus is Focus.MISTAKES and not any(each.belongs_to(rule_set) for each in mistakes):
            rule_set = mistakes[0].rule_set or rule_set  # a mistake is drilled under its own rules
        missed = [each.miss for each in mistakes if each.belongs_to(rule_set)]
        recent = self._recent[key] = [*self._recent.pop(key, ()), last][-SET:] if last else []
        if len(self._recent) > _SETS_KEPT:
            self._recent.popitem(last=False)
        unmastered = [cell for cell, state in states(record, ()).items() if state is not Mastery.MASTERED]
        odds = await self.heavy.odds(rule_set.rules)
        spot = next_spot(rule_set.rules, odds, missed, self._chance, recent, focus, unmastered)
        await visit.show(
            practice_screen(say, self.emojis.draw, rule_set, focus, marks, lines, spot, visit.id)
        )


def _what_to_practise(books: Books, member: Member) -> tuple[list[Habit], str]:
    account = players.look_up(books, member).account
    return habits.open_habits(books, account), progress.of(books, account).chart


def _losses_in_a_row(books: Books, member: Member) -> int:
    career = careers.career(books, players.look_up(books, member).account)
    return career.losing if career else 0
