"""`/casino settings`, and the panel's controls for plain settings, channels, rules and limits."""

from dataclasses import dataclass
from functools import partial

from discord.ext import commands

from bot.admin import ids
from bot.admin.panel import page_screen, step
from bot.admin.screens.panel import PAGES
from bot.admin.screens.questions import language_question, limits_form, setting_form
from bot.admin.setting_changes import SettingChanges
from bot.admin.store import configuring
from bot.blackjack.refusal import Refusal
from bot.store.settings import SETTINGS
from bot.tournaments.store import rows
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.options import chips_of
from bot.ui.interactions.router import NotHandled
from bot.ui.interactions.visit import Visit


@dataclass(eq=False)
class Panel(commands.Cog):
    """The settings panel. Every press checks that the member is still an admin."""

    changes: SettingChanges

    @slash("casino settings")
    @handles(ids.SET_UP, admin=True)
    async def open(self, visit: Visit) -> None:
        await visit.tell(await page_screen(visit))

    @handles(ids.PAGE, admin=True)
    async def turn_to(self, visit: Visit, page: str) -> None:
        if page not in PAGES:
            raise Refusal(NotHandled.UNKNOWN_CONTROL)
        await visit.show(await page_screen(visit, page))

    @handles(ids.ASK, admin=True)
    async def ask(self, visit: Visit, key: str) -> None:
        _page_of(key)
        settings = await visit.read(lambda books: books.settings)
        if key == "language":
            await visit.show(language_question(visit.say, settings.language))
        else:
            await visit.ask(setting_form(visit.say, key, settings))

    @handles(ids.TYPED, admin=True)
    async def typed(self, visit: Visit, key: str) -> None:
        await self._set(visit, key, next(iter(visit.given), None))

    @handles(ids.SWITCH, admin=True)
    async def switch(self, visit: Visit, key: str, is_on: int) -> None:
        await self._set(visit, key, is_on)

    @handles(ids.TABLE_CHANNELS, admin=True)
    async def table_channels(self, visit: Visit) -> None:
        async with step(visit) as made:
            chosen = list(map(int, visit.given))
            waiting = await visit.read(rows.unfinished) if chosen else []
            kept = {each.parent or each.channel for each in waiting if each.takes_entrants}.difference(chosen)
            change = partial(configuring.set_channels, channels=[*chosen, *kept])
            made.notes.append(await self.changes.make(visit, change))
            made.notes += [visit.say("channel-kept", channel=f"<#{each}>") for each in kept]

    @handles(ids.DEFAULT_RULES, admin=True)
    async def default_rules(self, visit: Visit) -> None:
        async with step(visit, "tables") as made:
            change = partial(configuring.set_default_rules, name=visit.typed, channel=None)
            made.notes.append(await self.changes.make(visit, change))
            await self.changes.restore_rules(visit, None)

    @handles(ids.ASK_LIMITS, admin=True)
    async def ask_limits(self, visit: Visit) -> None:
        await visit.ask(limits_form(visit.say, await visit.read(lambda books: books.settings)))

    @handles(ids.LIMITS, admin=True)
    async def limits(self, visit: Visit) -> None:
        async with step(visit, "tables") as made:
            least, most = map(chips_of, visit.given)
            change = partial(configuring.set_limits, least=least, most=most, channel=None)
            made.notes.append(await self.changes.make(visit, change))

    async def _set(self, visit: Visit, key: str, given: object) -> None:
        async with step(visit, _page_of(key)) as made:
            made.notes.append(await self.changes.set_value(visit, key, given))


def _page_of(key: str) -> str:
    if key not in SETTINGS:
        raise Refusal(NotHandled.UNKNOWN_CONTROL)
    return SETTINGS[key].page
