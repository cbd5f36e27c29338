"""`/help` and `/rules`."""

from discord import app_commands

from bot.store.admin.presets import PRESETS, preset
from bot.store.admin.rule_sets import RuleSet
from bot.store.economy import players
from bot.ui import control_ids
from bot.ui.controls import Screen, panel
from bot.ui.interactions.base_cog import ADMIN_GROUP, BaseCog, handles, slash
from bot.ui.interactions.options import rule_set_of, table_words
from bot.ui.interactions.permissions import is_admin, is_moderator
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit
from bot.ui.screens.learning import rules_help
from bot.ui.screens.links import with_links
from bot.ui.text.language import chips


class Learning(BaseCog):
    """The help and the rules' pages."""

    @slash("help")
    async def help(self, visit: Visit) -> None:
        say, player = await table_words(visit), await visit.read(players.look_up, visit.member)
        broke = not player.balance and await visit.read(lambda books: books.settings.daily > 0)
        key = "help-no-chips" if broke else "help-balance" if player.account else "help-newcomer"
        staff = await is_moderator(visit)
        lines = [
            f"**/{say(f'command-{command.name}')}** · {say(f'command-{command.name}.about')}"
            for command in self.tree.get_commands()
            if not isinstance(command, app_commands.ContextMenu) and (command.name != ADMIN_GROUP or staff)
        ]
        words = [
            say("help-start", balance=say(key, chips=chips(player.balance))),
            f"### {say('help-commands')}",
            *lines,
        ]
        words += [say("help-admin")] if is_admin(visit) else []
        text = with_links(say, self.router.settings, "\n".join(words))
        await visit.tell(Screen(embed=panel(say("help-title"), text, say("help-footer"))))

    @slash("rules", topic=rules_help.TOPICS, rules=suggest_rule_sets)
    async def rules(self, visit: Visit, topic: str = rules_help.OVERVIEW, rules: str | None = None) -> None:
        await visit.tell(await self._screen(visit, await rule_set_of(visit, rules), topic))

    @handles(control_ids.RULES)
    async def rules_button(self, visit: Visit) -> None:
        await self.rules(visit)

    @handles(control_ids.TOPIC)
    async def pick_topic(self, visit: Visit, rules: str) -> None:
        here = await rule_set_of(visit, None)
        rule_set = here if here.name == rules else await rule_set_of(visit, rules)
        await visit.show(await self._screen(visit, rule_set, visit.typed))

    async def _screen(self, visit: Visit, rule_set: RuleSet, topic: str) -> Screen:
        say, odds = await table_words(visit), self.router.heavy.odds
        if topic in rules_help.EXAMPLES:
            return rules_help.topic_screen(say, self.router.emojis.draw, rule_set, topic)
        if topic == rules_help.TOURNAMENTS:
            return rules_help.tournaments_screen(say, rule_set)
        if topic == rules_help.COMPARE:
            sets = dict.fromkeys([*(RuleSet(name, preset(name)) for name in PRESETS), rule_set])
            return rules_help.compare_screen(say, rule_set, [(s, (await odds(s.rules)).ev) for s in sets])
        return rules_help.overview_screen(say, rule_set, (await odds(rule_set.rules)).ev)
