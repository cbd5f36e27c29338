"""`/duel`, and the buttons of a duel's invitation, play and result."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.blackjack.amounts import Amount
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.blackjack.shoe import Shuffle
from bot.duels import ids
from bot.duels.refusals import NoDuel
from bot.duels.runner import DuelRunner
from bot.duels.screens.message import comparison_screen
from bot.duels.screens.play import invitations_button, own_duels_screen, play_screen
from bot.duels.store import invitations, playing, rows, views
from bot.duels.store.invitations import Proposal
from bot.store.settings import public_locale
from bot.tables.screens.buttons import less_form
from bot.text.language import chips, rule_set_named
from bot.tournaments.rules.heat import MIN_BET
from bot.tournaments.secret_bets import amount_on_button, most_bet
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Form, Screen, panel
from bot.ui.interactions import permissions
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.options import amount_of, chips_or_none, person
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit
from bot.ui.membership import MembershipChecker
from bot.ui.screens.refusals import refusal_words
from bot.ui.screens.rule_summary import summary_lines


@dataclass(eq=False)
class Duels(commands.Cog):
    """Inviting to a duel, and playing one."""

    runner: DuelRunner
    emojis: CardEmojis
    shuffle: Shuffle
    membership: MembershipChecker

    # Invitations

    @slash("duel", rules=suggest_rule_sets)
    async def duel(
        self,
        visit: Visit,
        member: discord.User | None = None,
        stake: str | None = None,
        rules: str | None = None,
    ) -> None:
        rival = person(visit, member, present=True).user if member else None
        if member and not permissions.may_see_here(member):
            raise Refusal(NoDuel.DUEL_UNAVAILABLE)
        offer = _offer(visit)._replace(
            rival=rival, stake=chips_or_none(stake), rules=rules and rule_set_named(rules)
        )
        async with self._starting(visit):
            await self.play(
                visit, (await visit.write(invitations.invite, visit.member, offer, self.shuffle)).id
            )

    @handles(ids.ACCEPT)
    async def accept(self, visit: Visit, id_: int) -> None:
        async with self._starting(visit):
            await visit.write(invitations.accept, visit.member, id_)
            await self.play(visit, id_)

    @handles(ids.REMATCH)
    async def rematch(self, visit: Visit, id_: int) -> None:
        await self.membership.check(
            visit.guild, lambda books: {each.user: each.name for each in rows.duellists(books, id_)}
        )
        async with self._starting(visit):
            made = await visit.write(invitations.rematch, visit.member, id_, _offer(visit), self.shuffle)
            await self.play(visit, made.id)

    @handles(ids.DECLINE)
    @handles(ids.WITHDRAW)
    async def decline(self, visit: Visit, id_: int) -> None:
        await visit.write(invitations.decline, visit.member.user, id_)
        self.runner.advance(visit.guild)
        if await visit.read(rows.duellist, id_, visit.member.user):
            await self.play(visit, id_)
        else:
            off = invitations_button(visit.say, turns_on=False)
            await visit.tell(Screen(visit.say("duel-you-declined"), rows=[[off]]))

    @handles(ids.MINE)
    async def mine(self, visit: Visit) -> None:
        await visit.show(own_duels_screen(visit.say, await visit.read(views.all_own, visit.member.user)))

    @handles(ids.INVITATIONS)
    async def allow_invitations(self, visit: Visit, is_on: int) -> None:
        await visit.write(invitations.allow, visit.member.user, is_on=bool(is_on))
        await self.mine(visit)

    @asynccontextmanager
    async def _starting(self, visit: Visit) -> AsyncIterator[None]:
        """Wraps the start of a duel. If other duels are in its way, the refusal lists them."""
        try:
            yield
        except Refusal as refusal:
            if refusal.reason not in (NoDuel.DUEL_EXISTS, NoDuel.DUEL_TOO_MANY):
                raise
            own = await visit.read(views.all_own, visit.member.user)
            await visit.tell(own_duels_screen(visit.say, own, refusal_words(visit.say, refusal)))
        finally:
            self.runner.advance(visit.guild)

    # Play

    @handles(ids.PLAY)
    async def play(self, visit: Visit, id_: int) -> None:
        own = await visit.read(views.own, id_, visit.member.user)
        if own.public.duel.ending:
            self.runner.advance(visit.guild)
        await visit.show(play_screen(visit.say, self.emojis.draw, own))

    @handles(ids.BET)
    async def bet(self, visit: Visit, id_: int, played: int, size: str) -> None:
        await self._bet(visit, id_, played, amount_on_button(size))

    @handles(ids.CHANGE_BET)
    async def change_bet(self, visit: Visit, id_: int, played: int) -> None:
        say, own = visit.say, await visit.read(views.own, id_, visit.member.user)
        label = say("form-bet.label", least=chips(MIN_BET), most=chips(most_bet(own.run.stack)))
        stack, example = say("duel-own-stack", chips=chips(own.run.stack)), say("form-heat-bet.example")
        await visit.ask(Form(ids.BET_FORM(id_, played), say("form-bet"), label, stack, example))

    @handles(ids.BET_FORM)
    async def new_bet(self, visit: Visit, id_: int, played: int) -> None:
        await self._bet(visit, id_, played, amount_of(visit.typed))

    @handles(ids.MOVE)
    async def move(self, visit: Visit, id_: int, played: int, steps: int, move: Move) -> None:
        await visit.write(playing.move, visit.member.user, id_, (played, steps), move, self.shuffle)
        await self.play(visit, id_)

    @handles(ids.DOUBLE_FOR_LESS)
    async def ask_for_less(self, visit: Visit, id_: int, played: int, steps: int) -> None:
        if hand := (await visit.read(views.own, id_, visit.member.user)).hand:
            await visit.ask(
                less_form(visit.say, ids.DOUBLE_FORM(id_, played, steps), hand.round.seats[0].bet)
            )

    @handles(ids.DOUBLE_FORM)
    async def double_for_less(self, visit: Visit, id_: int, played: int, steps: int) -> None:
        user, less = visit.member.user, amount_of(visit.typed)
        await visit.write(playing.move, user, id_, (played, steps), Move.DOUBLE, self.shuffle, less)
        await self.play(visit, id_)

    async def _bet(self, visit: Visit, id_: int, played: int, amount: Amount | None) -> None:
        await visit.write(playing.bet, visit.member.user, id_, played, amount, self.shuffle)
        await self.play(visit, id_)

    # Looking

    @handles(ids.RULES)
    async def rules(self, visit: Visit, id_: int) -> None:
        if not (duel := await visit.read(rows.find, id_)):
            raise Refusal(NoDuel.DUEL_OVER)
        say, (name, rules) = visit.say, duel.rule_set
        lines = [say("duel-rules"), "", *(f"- {line}" for line in summary_lines(say, rules))]
        await visit.tell(Screen(embed=panel(say("duel-title", rules=say.rule_set(name)), "\n".join(lines))))

    @handles(ids.COMPARE)
    async def compare(self, visit: Visit, id_: int) -> None:
        if not (view := await visit.read(views.public, id_)) or not view.duel.ending:
            raise Refusal(NoDuel.DUEL_NOT_SETTLED)
        await visit.tell(comparison_screen(visit.say, self.emojis.draw, view))


def _offer(visit: Visit) -> Proposal:
    permissions.require_membership(visit)
    permissions.require_can_post_later(visit, permissions.Lacking.CANNOT_SHOW_TABLE)
    return Proposal(visit.place, public_locale(None, visit.chosen_locale, visit.say.code))
