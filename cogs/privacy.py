"""`/break` and `/privacy`."""

from dataclasses import dataclass

from discord import ButtonStyle
from discord.ext import commands

from bot.admin.orders import Orders
from bot.economy import ids as economy_ids
from bot.privacy import ids
from bot.privacy.deletions import Deletions
from bot.privacy.store import erasure
from bot.privacy.store.export import export
from bot.runtime.settings import Settings
from bot.runtime.worker import Worker
from bot.store import holds
from bot.text.language import moment
from bot.ui import control_ids
from bot.ui.controls import Attachment, Button, Screen
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.options import duration_of
from bot.ui.interactions.suggestions import suggest_durations
from bot.ui.interactions.visit import Visit
from bot.ui.screens.links import with_links
from bot.ui.screens.paging import confirm_row

_CONFIRM_WITHIN = 15 * 60


@dataclass(eq=False)
class Privacy(commands.Cog):
    """Breaks from betting, and a member's own data."""

    orders: Orders
    deletions: Deletions
    heavy: HeavyJobs
    worker: Worker
    settings: Settings

    @slash("break", duration=suggest_durations)
    async def ask_break(self, visit: Visit, duration: str) -> None:
        await _confirm_break(visit, duration_of(duration))

    @handles(economy_ids.BREAK)
    async def take_break(self, visit: Visit, seconds: int, asked_at: int) -> None:
        # A break that is confirmed this late would end well after the date that was shown.
        if visit.arrived > asked_at + _CONFIRM_WITHIN:
            await _confirm_break(visit, seconds)
            return
        until = await self.orders.take_break(visit.guild, visit.id, visit.member.user, seconds)
        longer = until > visit.store.clock.now() + seconds + 1
        await visit.show(
            visit.say(
                "break-already" if longer else "break-started", date=moment(until, "f"), when=moment(until)
            )
        )

    @handles(control_ids.CANCEL)
    async def cancel(self, visit: Visit) -> None:
        await visit.show(visit.say("cancelled"))

    @slash("privacy export")
    async def export(self, visit: Visit) -> None:
        store, limit = visit.store, visit.interaction.filesize_limit
        with self.heavy.slot(visit):
            file = await self.worker.run_long(export, store.path, visit.member.user, store.clock.now(), limit)
        words = with_links(visit.say, self.settings, visit.say("privacy-exported"))
        await visit.tell(Screen(words, attachment=Attachment(*file)))

    @slash("privacy delete")
    async def ask_delete(self, visit: Visit) -> None:
        await visit.read(erasure.require_no_stake, visit.member.user)
        buttons = [Button(visit.say("button-delete-here"), ids.ERASE("here"), ButtonStyle.danger)]
        if set(await self.deletions.servers_of(visit.member.user)) - {visit.guild}:
            buttons.append(
                Button(visit.say("button-delete-everywhere"), ids.ERASE("everywhere"), ButtonStyle.danger)
            )
        say, settings = visit.say, self.settings
        words = f"{say('privacy-confirm')}\n\n{say('privacy-backups', days=settings.backup_days)}"
        await visit.tell(Screen(with_links(say, settings, words), rows=[confirm_row(say, *buttons)]))

    @handles(ids.ERASE)
    async def delete(self, visit: Visit, scope: str) -> None:
        user = visit.member.user
        guilds = await self.deletions.servers_of(user) if scope == "everywhere" else [visit.guild]
        await self.deletions.erase(guilds, user)
        await visit.show(visit.say("privacy-deleted"))


async def _confirm_break(visit: Visit, seconds: int) -> None:
    say, until = visit.say, visit.arrived + seconds
    if (ends := (await visit.read(holds.holds, visit.member.user)).get(holds.Hold.BREAK, 0)) >= until:
        await visit.show(say("break-already", date=moment(ends, "f"), when=moment(ends)))
        return
    id_ = economy_ids.BREAK(seconds, int(visit.arrived))
    words = say("break-confirm", date=moment(until, "f"), when=moment(until))
    confirm = Button(say("button-start-break"), id_, ButtonStyle.danger)
    await visit.show(Screen(words, rows=[confirm_row(say, confirm)]))
