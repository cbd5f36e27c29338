"""`/casino rules`: a server's own rule sets."""

import re

import discord

from bot.blackjack import rule_file
from bot.blackjack.refusal import Refusal
from bot.store.admin import configuring, rule_sets
from bot.store.admin.presets import DEFAULT, PRESETS
from bot.store.admin.rule_sets import MAX_HOUSE_RULES, RuleSet
from bot.ui.controls import Attachment, Screen, panel
from bot.ui.interactions.base_cog import BaseCog, slash
from bot.ui.interactions.options import Why, content_of, order, rule_key_of, rule_set_of
from bot.ui.interactions.suggestions import (
    suggest_house_rules,
    suggest_rule_keys,
    suggest_rule_sets,
    suggest_rule_values,
)
from bot.ui.interactions.visit import Visit
from bot.ui.screens.admin import rule_set_screen
from bot.ui.text.language import rule_set_named


class HouseRules(BaseCog):
    """Making, changing and deleting a server's rule sets."""

    @slash("casino rules create", base=suggest_rule_sets)
    async def create(self, visit: Visit, name: str, base: str = DEFAULT, reason: Why | None = None) -> None:
        names = rule_set_named(name), rule_set_named(base)
        made = await visit.write(configuring.create_rules, order(visit, reason), *names)
        await self._show(visit, made, "house-rules-created")

    @slash("casino rules change", name=suggest_house_rules, key=suggest_rule_keys, value=suggest_rule_values)
    async def change(self, visit: Visit, name: str, key: str, value: str, reason: Why | None = None) -> None:
        made = await visit.write(
            configuring.change_rule, order(visit, reason), rule_set_named(name), rule_key_of(key), value
        )
        await self._show(visit, made, "house-rules-saved")

    @slash("casino rules upload")
    async def upload(
        self, visit: Visit, name: str, file: discord.Attachment, reason: Why | None = None
    ) -> None:
        rule_file.check_size(file.size)
        with self.router.heavy.slot(visit):
            rules = await self.casino.worker.run(rule_file.parse_rules, await content_of(file))
        made = await visit.write(configuring.upload_rules, order(visit, reason), rule_set_named(name), rules)
        await self._show(visit, made, "house-rules-saved")

    @slash("casino rules download", rules=suggest_rule_sets)
    async def download(self, visit: Visit, rules: str) -> None:
        name, played = await rule_set_of(visit, rules)
        stem = re.sub(r"[^\w-]", "", rule_sets.key_of(name)) or "rules"
        file = Attachment(f"{stem}.toml", rule_file.to_toml(played).encode())
        await visit.tell(
            Screen(visit.say("house-rules-file", rules=visit.say.rule_set(name)), attachment=file)
        )

    @slash("casino rules delete", name=suggest_house_rules)
    async def delete(self, visit: Visit, name: str, reason: Why | None = None) -> None:
        name = await visit.write(configuring.delete_rules, order(visit, reason), rule_set_named(name))
        await self.casino.tables.apply_outside_changes(visit.guild)
        await visit.tell(visit.say("house-rules-deleted", rules=visit.say.rule_set(name)))

    @slash("casino rules list")
    async def list(self, visit: Visit) -> None:
        say, offered = visit.say, await visit.read(rule_sets.offered)
        footer = say("house-rules-count", count=len(offered) - len(PRESETS), most=MAX_HOUSE_RULES)
        lines = "\n".join(f"- {say.rule_set(name)}" for name, _ in offered)
        await visit.tell(Screen(embed=panel(say("house-rules-title"), lines, footer)))

    async def _show(self, visit: Visit, made: RuleSet, note: str) -> None:
        await self.casino.tables.apply_outside_changes(visit.guild)
        try:
            odds = await self.router.heavy.odds(made.rules)
        except Refusal:  # the change stands, so it must not read as refused
            await visit.tell(visit.say(note))
        else:
            await visit.tell(rule_set_screen(visit.say, made, odds.ev, visit.say(note)))
