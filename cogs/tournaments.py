"""`/tournament`, its message's buttons, and the bets at its tables."""

from dataclasses import dataclass

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.blackjack.amounts import Amount
from bot.blackjack.refusal import Refusal
from bot.tables.message.clicks import TableClicks
from bot.tables.message.presenter import TablePresenter
from bot.tables.registry import TableRegistry
from bot.tables.seating import leaving
from bot.tables.turn import Turn
from bot.text.language import chips, moment, rule_set_named
from bot.tournaments import ids, secret_bets
from bot.tournaments.heat_policy import heat_of
from bot.tournaments.plans import new_plan
from bot.tournaments.presenter import TournamentPresenter, leaves_no_trace
from bot.tournaments.rules.heat import MIN_BET
from bot.tournaments.runner import TournamentRunner
from bot.tournaments.screens.tournament import own_place_words, withdraw_button
from bot.tournaments.store import rows, sign_up
from bot.tournaments.store.repeats import DAYS
from bot.tournaments.store.sign_up import NoTournament, Plan
from bot.ui.controls import Button, Form, Screen
from bot.ui.interactions import permissions
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.options import BadOption, amount_of, chips_or_none, delay_of, order, start_of
from bot.ui.interactions.permissions import Lacking
from bot.ui.interactions.suggestions import suggest_moments, suggest_rule_sets
from bot.ui.interactions.visit import Visit
from bot.ui.screens.paging import confirm_row
from bot.ui.screens.refusals import refusal_words


@dataclass(eq=False)
class Tournaments(commands.Cog):
    """Running, joining and betting in a tournament. Its hands are played with the table's own buttons."""

    runner: TournamentRunner
    presenter: TournamentPresenter
    tables: TableRegistry
    displays: TablePresenter
    clicks: TableClicks

    @slash("tournament start", rules=suggest_rule_sets, repeat=list(DAYS), at=suggest_moments)
    async def start(
        self,
        visit: Visit,
        buy_in: str | None = None,
        prize: str | None = None,
        hands: app_commands.Range[int, 3, 30] = 10,
        rules: str | None = None,
        starts_in: str | None = None,
        repeat: str | None = None,
        at: str | None = None,
        ping_role: discord.Role | None = None,
    ) -> None:
        await permissions.require_moderator(visit)
        permissions.require_membership(visit)
        permissions.require_can_post_later(visit, Lacking.CANNOT_SHOW_TABLE)
        if at is not None and starts_in is not None:
            raise Refusal(BadOption.TWO_STARTS)
        if ping_role:
            permissions.require_may_ping(visit, ping_role)
        zone, starts_at = await visit.read(lambda books: books.settings.time_zone), None
        if at is not None:
            starts_at, repeat = start_of(at, repeat, zone, visit.store.clock.now())
        plan = new_plan(visit, visit.interaction.channel, visit.interaction.app_permissions)._replace(
            buy_in=chips_or_none(buy_in),
            prize=chips_or_none(prize),
            hands=hands,
            rules=rules and rule_set_named(rules),
            starts_in=Plan().starts_in if starts_in is None else delay_of(starts_in),
            repeat=repeat,
            starts_at=starts_at,
            ping_role=ping_role.id if ping_role else None,
        )
        admin = permissions.is_admin(visit)
        made = await visit.write(sign_up.create, order(visit, None), visit.place, plan, admin=admin)
        await self._repost(visit, made.id)

    @slash("tournament show")
    async def show(self, visit: Visit) -> None:
        tournament = await visit.read(rows.latest_in, visit.place.channel)
        if not tournament or leaves_no_trace(tournament):
            raise Refusal(NoTournament.TOURNAMENT_NONE)
        permissions.require_can_post(visit, Lacking.CANNOT_SHOW_TABLE)
        await self._repost(visit, tournament.id)

    async def _repost(self, visit: Visit, id_: int) -> None:
        try:
            await self.presenter.repost(visit, id_)
        finally:
            self.runner.advance(visit.guild, id_)

    @slash("tournament cancel")
    async def cancel(self, visit: Visit) -> None:
        await permissions.require_moderator(visit)
        admin = permissions.is_admin(visit)
        ended = await visit.write(sign_up.cancel, order(visit, None), visit.place.channel, admin=admin)
        self.runner.advance(visit.guild, ended.id)
        lines = ["tournament-cancel-done"]
        lines += ["tournament-cancel-repeats"] if ended.repeat else []
        lines += ["tournament-refunded"] if ended.buy_in and ended.entered else []
        others = await visit.read(rows.unfinished_in, visit.place.channel)
        still_on = [visit.say("tournament-cancel-other", when=moment(each.starts_at)) for each in others[:1]]
        await visit.tell(" ".join([*map(visit.say, lines), *still_on]))

    @handles(ids.JOIN)
    async def join(self, visit: Visit, id_: int) -> None:
        permissions.require_can_post_later(visit, Lacking.CANNOT_SHOW_TABLE)
        if (found := await visit.read(rows.find, id_)) and not permissions.can_see(visit, found.channel):
            raise Refusal(NoTournament.TOURNAMENT_OUT_OF_REACH)
        tournament = await visit.write(sign_up.join, id_, visit.member)
        self.presenter.changed(visit.guild, id_)
        lines = [visit.say("tournament-joined", when=moment(tournament.starts_at))]
        lines += [visit.say("tournament-paid", chips=chips(tournament.buy_in))] if tournament.buy_in else []
        await visit.tell(Screen(" ".join(lines), rows=[[withdraw_button(visit.say, tournament)]]))

    @handles(ids.WITHDRAW)
    async def withdraw(self, visit: Visit, id_: int) -> None:
        buy_in = (await visit.write(sign_up.withdraw, id_, visit.member.user)).buy_in
        self.presenter.changed(visit.guild, id_)
        await visit.show(visit.say("tournament-withdrawn", chips=chips(buy_in)))

    @handles(ids.START_NOW, moderator=True)
    async def start_now(self, visit: Visit, id_: int) -> None:
        try:
            await self._start_now(visit, id_, confirmed=False)
        except Refusal as refusal:
            if refusal.reason is not NoTournament.TOURNAMENT_FAR_OFF:
                raise
            start = Button(visit.say("button-start-now"), ids.CONFIRM_START(id_), ButtonStyle.danger)
            await visit.tell(Screen(refusal_words(visit.say, refusal), rows=[confirm_row(visit.say, start)]))

    @handles(ids.CONFIRM_START, moderator=True)
    async def confirm_start(self, visit: Visit, id_: int) -> None:
        await self._start_now(visit, id_, confirmed=True)
        await visit.show(visit.say("tournament-started"))

    async def _start_now(self, visit: Visit, id_: int, *, confirmed: bool) -> None:
        admin = permissions.is_admin(visit)
        await visit.write(sign_up.start_now, order(visit, None), id_, admin=admin, confirmed=confirmed)
        self.runner.advance(visit.guild, id_)

    @handles(ids.MY_PLACE)
    async def my_place(self, visit: Visit, id_: int) -> None:
        if not (overview := await visit.read(rows.overview, id_)):
            raise Refusal(NoTournament.TOURNAMENT_ENDED)
        await visit.tell(own_place_words(visit.say, overview, visit.member.user))

    @handles(ids.HEAT_BET)
    async def bet(self, visit: Visit, heat: int, size: str) -> None:
        await self._bet(visit, heat, secret_bets.amount_on_button(size))

    @handles(ids.HEAT_CHANGE_BET)
    async def change_bet(self, visit: Visit, heat: int) -> None:
        say, state = visit.say, (await self.tables.open(visit.place)).state
        sitter, most = secret_bets.sitter_in(state, heat, visit.member.user)
        label = say("form-bet.label", least=chips(MIN_BET), most=chips(most))
        help_ = say("form-heat-bet.help", chips=chips(sitter.bet))
        await visit.ask(
            Form(ids.HEAT_BET_FORM(heat), say("form-bet"), label, help_, say("form-heat-bet.example"))
        )

    @handles(ids.HEAT_BET_FORM)
    async def new_bet(self, visit: Visit, heat: int) -> None:
        await self._bet(visit, heat, amount_of(visit.typed))

    async def _bet(self, visit: Visit, heat: int, amount: Amount | None) -> None:
        """Places a secret bet, and confirms it to its owner, since the table cannot show it."""
        notes: list[str] = []

        def bet(turn: Turn) -> None:
            secret_bets.bet(turn, heat, visit.member.user, amount)
            # At a face-down table, the player's private hand already shows the bet.
            if not turn.policy.rules(turn.state).rules.cards_face_down:
                sitter, _ = secret_bets.sitter_in(turn.state, heat, visit.member.user)
                hand = heat_of(turn.state).contest.played + 1
                notes.append(visit.say("heat-bet-confirmed", chips=chips(sitter.bet), hand=hand))

        await self.clicks.apply_click(visit, bet)
        for words in notes:
            await self.displays.of(self.tables.table(visit.place)).bet_notes.tell(visit, words)

    @handles(ids.HEAT_LEAVE)
    async def leave(self, visit: Visit, heat: int) -> None:
        def leave(turn: Turn) -> None:
            secret_bets.sitter_in(turn.state, heat, visit.member.user)
            leaving.leave(turn, visit.member.user)

        await self.tables.change(visit.place, leave, visit.id)
        await visit.show(visit.say("heat-left"))
