"""`/break` and `/privacy`."""

from discord import ButtonStyle

from bot.casino import orders
from bot.store import erasure
from bot.store.export import export
from bot.ui.controls import Attachment, Button, Screen, control_id
from bot.ui.language import moment
from bot.ui.visit import Visit
from cogs.options import duration_of, suggest_durations
from cogs.topic import Topic, control, slash

_CONFIRM_WITHIN = 15 * 60


class Wellbeing(Topic):
    @slash("break", duration=suggest_durations)
    async def ask_break(self, visit: Visit, duration: str) -> None:
        await _confirm_break(visit, duration_of(duration))

    @control("break")
    async def take_break(self, visit: Visit, seconds: int, asked_at: int) -> None:
        if visit.arrived > asked_at + _CONFIRM_WITHIN:  # it would end well after the date that was shown
            await _confirm_break(visit, seconds)
            return
        until = await orders.take_break(self.casino, visit.guild, visit.id, visit.member.user, seconds)
        await visit.show(visit.say("break-started", date=moment(until, "f"), when=moment(until)))

    @control("cancel")
    async def cancel(self, visit: Visit) -> None:
        await visit.show(visit.say("cancelled"))

    @slash("privacy export")
    async def export(self, visit: Visit) -> None:
        casino = self.casino
        file = await casino.worker.run(
            export,
            casino.database.path.resolve(),
            visit.member.user,
            casino.clock.now(),
            visit.interaction.filesize_limit,
        )
        await visit.tell(Screen(visit.say("privacy-exported"), attachment=Attachment(*file)))

    @slash("privacy delete")
    async def ask_delete(self, visit: Visit) -> None:
        await visit.read(erasure.require_no_stake, visit.member.user)
        buttons = [Button(visit.say("button-delete-here"), "erase:here", ButtonStyle.danger)]
        if set(await self._servers(visit)) - {visit.guild}:
            buttons.append(
                Button(visit.say("button-delete-everywhere"), "erase:everywhere", ButtonStyle.danger)
            )
        await visit.tell(Screen(visit.say("privacy-confirm"), rows=[[*buttons, cancel_button(visit)]]))

    @control("erase")
    async def delete(self, visit: Visit, scope: str) -> None:
        guilds = await self._servers(visit) if scope == "everywhere" else [visit.guild]
        await orders.erase(self.casino, guilds, visit.member.user)
        await visit.show(visit.say("privacy-deleted"))

    async def _servers(self, visit: Visit) -> list[int]:
        return await visit.read(lambda books: erasure.servers_of(books.db, visit.member.user))


async def _confirm_break(visit: Visit, seconds: int) -> None:
    say, until = visit.say, visit.arrived + seconds
    id_ = control_id("break", seconds, int(visit.arrived))
    words = say("break-confirm", date=moment(until, "f"), when=moment(until))
    confirm = Button(say("button-start-break"), id_, ButtonStyle.danger)
    await visit.show(Screen(words, rows=[[confirm, cancel_button(visit)]]))


def cancel_button(visit: Visit) -> Button:
    return Button(visit.say("button-cancel"), "cancel")
