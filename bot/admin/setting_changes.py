"""Changing a server's settings, whether by a command or in the panel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.admin.screens.records import action_words
from bot.admin.screens.settings import zone_line
from bot.admin.setting_options import value_of
from bot.admin.store import configuring
from bot.competition.calendar import Calendar
from bot.store import actions
from bot.store.actions import Action, Order
from bot.store.books import Books
from bot.store.settings import SETTINGS, Place
from bot.tables.registry import TableRegistry
from bot.tables.seating import betting
from bot.tables.store import saved_tables
from bot.tables.turn import Turn
from bot.tournaments.runner import TournamentRunner
from bot.tournaments.store import sign_up
from bot.ui.interactions.options import order
from bot.ui.interactions.visit import Visit

Change = Callable[[Books, Order], object]
_MOST_LISTED = 10


@dataclass(eq=False)
class SettingChanges:
    """Stores a change, has the tables, tournaments and scoreboard follow it, and says what it was."""

    tables: TableRegistry
    tournaments: TournamentRunner
    calendar: Calendar

    async def make(
        self, visit: Visit, change: Change, reason: str | None = None, *, last: bool = True
    ) -> str:
        """Returns what changed, in the log's words. Only a `last` change uses up the interaction's id."""
        given = order(visit, reason)

        def apply(books: Books) -> None:
            change(books, given)
            sign_up.follow_settings(books, given)

        def work(books: Books) -> tuple[list[Action], str]:
            return actions.recorded_by(books, apply), books.settings.time_zone

        made, zone = await visit.store.write(visit.guild, visit.id if last else None, work)
        await self.tables.apply_outside_changes(visit.guild)
        await self.tournaments.advance_all(visit.guild)
        self.calendar.advance(visit.guild)
        say, now = visit.say, visit.store.clock.now()
        lines = [
            zone_line(say, zone, now) if each.facts.get("key") == "time_zone" else action_words(say, each)
            for each in made[:_MOST_LISTED]
        ]
        return ("\n" if len(lines) > 1 else " ").join([say("setting-saved"), *lines])

    async def set_value(self, visit: Visit, key: str, given: object, reason: str | None = None) -> str:
        """Changes one of `SETTINGS`."""
        value = value_of(visit, SETTINGS[key], given)
        words = await self.make(visit, partial(configuring.set_value, key=key, value=value), reason)
        return f"{words}\n{visit.say('moderator-role-saved')}" if key == "moderator_role" and value else words

    async def restore_rules(self, visit: Visit, channel: int | None) -> bool:
        """Puts tables at which a player chose the rules back on their default rules.

        An admin may want this even when the default has not changed. Returns False only if it is certain
        that no table had to change.
        """
        changed = finished = False

        def change(turn: Turn) -> None:
            nonlocal changed
            before = turn.state
            betting.restore_rules(turn, channel)
            changed = changed or turn.state is not before

        async def restore() -> None:
            nonlocal finished
            for chosen in await visit.read(saved_tables.with_chosen_rules):
                await self.tables.change(Place(visit.guild, chosen), change)
            finished = True

        await visit.store.clock.scheduler.run_now(restore)
        return changed or not finished
