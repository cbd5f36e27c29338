"""`/help` and `/rules`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import discord
from discord import ButtonStyle
from discord.ext import commands

from bot.admin import ids as admin_ids
from bot.blackjack.presets import PRESETS, preset
from bot.blackjack.refusal import Refusal
from bot.help import ids, store
from bot.help.questions import hand_asked_about, matches, suggest_questions
from bot.help.screens import answers, rules_help
from bot.help.screens.answers import QUESTIONS, AnswerFacts
from bot.help.screens.help import help_words
from bot.learning.advice import Adviser
from bot.runtime.limits import RateLimiter
from bot.runtime.settings import Settings
from bot.store import holds, players
from bot.store.rule_sets import RuleSet
from bot.strategy import results
from bot.tables import ids as table_ids
from bot.tables.lookups import rule_set_of, table_words
from bot.tables.policy import alone_seconds
from bot.tables.registry import TableRegistry
from bot.text.literal import literal
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import FELT, Button, Screen
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.permissions import is_admin, is_moderator
from bot.ui.interactions.router import NotHandled
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit
from bot.ui.screens.links import with_links

_SHARES, _SHARE_SECONDS = 3, 600
_OFFERED = 3
_WORTH_OFFERING = 0.01
"""The least likelihood of a question that is offered on a button."""


@dataclass(eq=False)
class Help(commands.Cog):
    """The help, the rules' pages, and the answers to questions."""

    tables: TableRegistry
    heavy: HeavyJobs
    emojis: CardEmojis
    notes: Notes
    adviser: Adviser
    settings: Settings
    command_ids: Mapping[str, int]
    _shares: RateLimiter = field(default_factory=lambda: RateLimiter(_SHARES, _SHARE_SECONDS))

    @slash("help")
    async def help(self, visit: Visit) -> None:
        say, member = await table_words(self.tables, visit), visit.member
        staff = "admin" if is_admin(visit) else "moderator" if await is_moderator(visit) else None
        player, held, settings = await visit.read(
            lambda books: (players.look_up(books, member), holds.holds(books, member.user), books.settings)
        )
        words = help_words(say, player, held, settings, self.command_ids, staff, self._in_tournament(visit))
        # On a phone, a command's link works only outside an embed. The operator's links may not fit there.
        links = with_links(say, self.settings, "").strip()
        text = f"## {say('help-title')}\n{words}\n-# {say('help-footer')}"
        set_up = (
            [Button(say("button-set-up"), admin_ids.SET_UP(), ButtonStyle.primary)]
            if staff == "admin"
            else []
        )
        await visit.tell(
            Screen(text, discord.Embed(description=links, colour=FELT) if links else None, [set_up])
        )

    @slash("rules", topic=rules_help.TOPICS, rules=suggest_rule_sets, question=suggest_questions)
    async def rules(
        self,
        visit: Visit,
        topic: str = rules_help.OVERVIEW,
        rules: str | None = None,
        question: str | None = None,
    ) -> None:
        rule_set = await rule_set_of(self.tables, visit, rules)
        if question is None:
            await visit.tell(await self._screen(visit, rule_set, topic))
        elif hand := hand_asked_about(question):
            await self.adviser.advise(visit, rule_set, *hand)
        else:
            await visit.tell(await self._best_answer(visit, rule_set, question))

    @handles(table_ids.RULES)
    async def rules_button(self, visit: Visit) -> None:
        await self.rules(visit)

    @handles(ids.HOW_TO_PLAY)
    async def how_to_play(self, visit: Visit) -> None:
        await visit.tell(await self._answer(visit, await rule_set_of(self.tables, visit, None), "goal"))

    @handles(ids.TOPIC)
    async def pick_topic(self, visit: Visit, rules: str) -> None:
        await self.read_more(visit, visit.typed, rules)

    @handles(ids.READ_MORE)
    async def read_more(self, visit: Visit, topic: str, rules: str) -> None:
        await visit.show(await self._screen(visit, await self._named_rule_set(visit, rules), topic))

    @handles(ids.QUESTION)
    async def pick_question(self, visit: Visit, id_: str, rules: str) -> None:
        await visit.show(await self._answer(visit, await self._named_rule_set(visit, rules), id_))

    @handles(ids.SHARE_ANSWER)
    async def share_answer(self, visit: Visit, id_: str, rules: str) -> None:
        facts = await self._facts(visit, await self._named_rule_set(visit, rules), id_)
        if not self._shares.try_acquire((visit.place.channel, visit.member.user), visit.arrived):
            await self.notes.tell(visit, visit.say("answer-shared-lately"))
            return
        say = visit.public_language(facts.settings)
        words = say("answer-shared-by", name=literal(visit.member.name))
        await visit.announce(Screen(words, answers.answer_embed(say, id_, facts)))

    async def _best_answer(self, visit: Visit, rule_set: RuleSet, question: str) -> Screen:
        found = matches(question)
        near = [each.id for each in found[:_OFFERED] if each.likelihood >= _WORTH_OFFERING]
        if not (found and found[0].sure):
            return answers.no_answer_screen(await table_words(self.tables, visit), rule_set, near)
        return await self._answer(visit, rule_set, near[0], near[1:])

    async def _answer(self, visit: Visit, rule_set: RuleSet, id_: str, others: Sequence[str] = ()) -> Screen:
        say = await table_words(self.tables, visit)
        if id_ == "why-lost" and (number := await self.adviser.last_round(visit, 0)):
            screen = await self.adviser.explain(visit, number)
            return screen._replace(rows=[*screen.rows, *answers.question_rows(say, others, rule_set.name)])
        return answers.answer_screen(say, id_, await self._facts(visit, rule_set, id_), others)

    async def _facts(self, visit: Visit, rule_set: RuleSet, id_: str) -> AnswerFacts:
        if id_ not in QUESTIONS:
            raise Refusal(NotHandled.UNKNOWN_CONTROL)
        in_tournament = self._in_tournament(visit)
        settings, records = await visit.read(lambda books: (books.settings, store.read(books, visit.member)))
        terms = settings.terms(visit.place)
        facts = AnswerFacts(
            rule_set, settings, terms, alone_seconds(terms.move_timer), records, in_tournament
        )
        if id_ == "bad-run":
            return facts._replace(shares=await self.heavy.prepared(results.shares, rule_set.rules))
        if id_ == "house-edge":
            return facts._replace(ev=(await self.heavy.odds(rule_set.rules)).ev)
        return facts

    async def _screen(self, visit: Visit, rule_set: RuleSet, topic: str) -> Screen:
        say, odds = await table_words(self.tables, visit), self.heavy.odds
        if topic in rules_help.EXAMPLES:
            return rules_help.topic_screen(say, self.emojis.draw, rule_set, topic)
        if topic == rules_help.TOURNAMENTS:
            return rules_help.tournaments_screen(say, rule_set)
        if topic == rules_help.COMPARE:
            sets = dict.fromkeys([*(RuleSet(name, preset(name)) for name in PRESETS), rule_set])
            return rules_help.compare_screen(say, rule_set, [(s, (await odds(s.rules)).ev) for s in sets])
        return rules_help.overview_screen(say, rule_set, (await odds(rule_set.rules)).ev)

    def _in_tournament(self, visit: Visit) -> bool:
        table = self.tables.in_memory(visit.place.channel)
        return bool(table and table.state.running_heat)

    async def _named_rule_set(self, visit: Visit, name: str) -> RuleSet:
        """The rule set that a control names. A round in play keeps its own, even if that has been changed."""
        here = await rule_set_of(self.tables, visit, None)
        return here if here.name == name else await rule_set_of(self.tables, visit, name)
