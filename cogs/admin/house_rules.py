"""`/casino rules`: a server's own rule sets."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from bot.admin.screens.house_rules import deleted_rules_words, rule_set_screen, saved_rules_words
from bot.admin.store import configuring
from bot.blackjack import rule_file
from bot.blackjack.presets import DEFAULT, PRESETS
from bot.blackjack.refusal import Refusal
from bot.runtime.worker import Worker
from bot.store import rule_sets
from bot.store.actions import Order
from bot.store.books import Books
from bot.store.rule_sets import MAX_HOUSE_RULES, RuleSet
from bot.store.settings import ServerSettings
from bot.tables.lookups import rule_set_of
from bot.tables.registry import TableRegistry
from bot.text.keys import key_of
from bot.text.language import rule_set_named
from bot.ui.controls import Attachment, Screen, panel
from bot.ui.interactions.cog_loader import slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.options import Why, content_of, order, rule_key_of, rule_value_of
from bot.ui.interactions.suggestions import (
    suggest_house_rules,
    suggest_rule_keys,
    suggest_rule_sets,
    suggest_rule_values,
)
from bot.ui.interactions.visit import Visit


@dataclass(eq=False)
class HouseRules(commands.Cog):
    """Making, changing and deleting a server's rule sets."""

    tables: TableRegistry
    heavy: HeavyJobs
    worker: Worker

    @slash("casino rules create", base=suggest_rule_sets)
    async def create(self, visit: Visit, name: str, base: str = DEFAULT, reason: Why | None = None) -> None:
        await self._save(visit, reason, name, partial(configuring.create_rules, base=rule_set_named(base)))

    @slash("casino rules change", name=suggest_house_rules, key=suggest_rule_keys, value=suggest_rule_values)
    async def change(self, visit: Visit, name: str, key: str, value: str, reason: Why | None = None) -> None:
        key = rule_key_of(key)
        change = partial(configuring.change_rule, key=key, value=rule_value_of(key, value))
        await self._save(visit, reason, name, change)

    @slash("casino rules upload")
    async def upload(
        self, visit: Visit, name: str, file: discord.Attachment, reason: Why | None = None
    ) -> None:
        rule_file.check_size(file.size)
        with self.heavy.slot(visit):
            rules, keys = await self.worker.run(rule_file.parse_file, await content_of(file))
        await self._save(visit, reason, name, partial(configuring.upload_rules, rules=rules, empty=not keys))

    @slash("casino rules download", rules=suggest_rule_sets)
    async def download(self, visit: Visit, rules: str) -> None:
        name, played = await rule_set_of(self.tables, visit, rules)
        stem = re.sub(r"[^\w-]", "", key_of(name)) or "rules"
        file = Attachment(f"{stem}.toml", rule_file.to_toml(played).encode())
        await visit.tell(
            Screen(visit.say("house-rules-file", rules=visit.say.rule_set(name)), attachment=file)
        )

    @slash("casino rules delete", name=suggest_house_rules)
    async def delete(self, visit: Visit, name: str, reason: Why | None = None) -> None:
        def delete(books: Books) -> tuple[ServerSettings, str, str]:
            before = books.settings
            deleted = configuring.delete_rules(books, order(visit, reason), rule_set_named(name))
            return before, deleted, books.settings.rules

        before, deleted, default = await visit.write(delete)
        await self.tables.apply_outside_changes(visit.guild)
        await visit.tell(deleted_rules_words(visit.say, before, deleted, default))

    @slash("casino rules list")
    async def list(self, visit: Visit) -> None:
        say, offered = visit.say, await visit.read(rule_sets.offered)
        footer = say("house-rules-count", count=len(offered) - len(PRESETS), most=MAX_HOUSE_RULES)
        lines = "\n".join(f"- {say.rule_set(name)}" for name, _ in offered)
        await visit.tell(Screen(embed=panel(say("house-rules-title"), lines, footer)))

    async def _save(
        self, visit: Visit, reason: str | None, typed: str, save: Callable[[Books, Order, str], RuleSet]
    ) -> None:
        def saving(books: Books) -> tuple[RuleSet | None, RuleSet, ServerSettings]:
            name = rule_set_named(typed)
            return rule_sets.find(books, name), save(books, order(visit, reason), name), books.settings

        before, made, settings = await visit.write(saving)
        await self.tables.apply_outside_changes(visit.guild)
        note = saved_rules_words(visit.say, before, made, settings)
        try:
            odds = await self.heavy.odds(made.rules)
        except Refusal:  # the change stands, so it must not read as refused
            await visit.tell(note)
        else:
            await visit.tell(rule_set_screen(visit.say, made, odds.ev, note))
