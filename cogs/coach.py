"""The Hint button, `/strategy` and `/practice`."""

import re
from collections import OrderedDict
from functools import partial
from random import Random
from typing import Any

from discord import app_commands

from bot.blackjack.cards import Cards, parse_cards
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.store.admin.rule_sets import RuleSet
from bot.store.db.books import Books
from bot.store.economy import players
from bot.store.economy.players import Member
from bot.store.records import grading
from bot.store.rewards import goals
from bot.strategy.coach import Spot, Verdict, judge
from bot.strategy.drill import drill_spot, next_spot
from bot.tables import playing
from bot.ui import control_ids
from bot.ui.controls import panel, picture
from bot.ui.drawing import chart_picture
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import rule_set_of
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit
from bot.ui.screens.learning.coach import drill_screen, hint_screen, verdict_words
from bot.ui.screens.learning.rule_summary import edge_words

_CHARTS_KEPT = 4


class Coach(BaseCog):
    """Hints, the strategy chart and the drill."""

    def __init__(self, desk: InteractionRouter, tree: app_commands.CommandTree[Any]) -> None:
        super().__init__(desk, tree)
        self._chance = Random()
        self._charts: OrderedDict[tuple[Rules, str], tuple[bytes, list[str]]] = OrderedDict()

    @handles(control_ids.HINT)
    async def hint(self, visit: Visit) -> None:
        table = await self.casino.tables.open(visit.place)
        rules, spot = await table.apply(partial(playing.take_hint, user=visit.member.user), quiet=True)
        odds = await self.router.heavy.odds(rules)
        await self.router.presenter.notes.tell(
            visit, hint_screen(visit.say, self.router.emojis.draw, rules, odds, spot)
        )

    @slash("strategy", rules=suggest_rule_sets)
    async def strategy(self, visit: Visit, rules: str | None = None) -> None:
        say, (name, played) = visit.say, await rule_set_of(visit, rules)
        odds = await self.router.heavy.odds(played)
        drawn = self._charts.get((played, say.code))
        if drawn is None:
            with self.router.heavy.slot(visit):
                drawn = await self.casino.worker.run(chart_picture, played, odds, say.code)
            self._charts[played, say.code] = drawn
            if len(self._charts) > _CHARTS_KEPT:
                self._charts.popitem(last=False)
        png, exceptions = drawn
        lines = [say("chart-about"), *exceptions, "", edge_words(say, odds.ev)]
        embed = panel(say("chart-title", rules=say.rule_set(name)), "\n".join(lines))
        await visit.tell(picture(embed, png, "strategy.png"))

    @slash("practice", rules=suggest_rule_sets)
    async def practice(self, visit: Visit, rules: str | None = None) -> None:
        await self._next_hand(visit, await rule_set_of(visit, rules), (0, 0), "")

    @handles(control_ids.DRILL)
    async def answer_drill(
        self, visit: Visit, move: Move, cards: str, right: int, hands: int, rules: str
    ) -> None:
        rule_set = await rule_set_of(visit, rules)
        spot = drill_spot(rule_set.rules, parse_cards(re.sub("..", r"\g<0> ", cards)))
        if move not in spot.moves:
            await self._next_hand(visit, rule_set, (right, hands), visit.say("practice-rules-changed"))
            return
        verdict = judge(rule_set.rules, await self.router.heavy.odds(rule_set.rules), spot, move, spot.bet)
        await visit.write(_note_answer, visit.member, spot, move, verdict)
        last = verdict_words(visit.say, self.router.emojis.draw, spot, move, verdict)
        await self._next_hand(visit, rule_set, (right + (not verdict.cost), hands + 1), last, spot)

    async def _next_hand(
        self, visit: Visit, rule_set: RuleSet, score: tuple[int, int], last: str, before: Spot | None = None
    ) -> None:
        odds = await self.router.heavy.odds(rule_set.rules)
        missed: list[Cards] = await visit.read(
            lambda books: grading.missed_hands(books, _account(books, visit.member))
        )
        spot = next_spot(rule_set.rules, odds, missed, self._chance, before)
        await visit.show(drill_screen(visit.say, self.router.emojis.draw, rule_set, spot, score, last))


def _note_answer(books: Books, member: Member, spot: Spot, move: Move, verdict: Verdict) -> None:
    if verdict.cost:
        grading.note_mistake(books, _account(books, member), spot, move, verdict.best, 0)
    else:
        grading.note_put_right(books, _account(books, member), spot)
        goals.note_drill(books, _account(books, member))


def _account(books: Books, member: Member) -> int:
    return players.look_up(books, member).account
