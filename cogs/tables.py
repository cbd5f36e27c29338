"""Playing: `/blackjack` and the table's buttons."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from discord import ButtonStyle
from discord.ext import commands

from bot.blackjack.amounts import Amount
from bot.blackjack.chips import Cents
from bot.blackjack.legality import require_legal
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.economy.screens import broke_screen
from bot.economy.store import allowances
from bot.store import players
from bot.tables import ids, playing
from bot.tables.message.clicks import TableClicks
from bot.tables.message.overflow import Overflow
from bot.tables.message.presenter import TablePresenter
from bot.tables.registry import TableRegistry
from bot.tables.screens.buttons import less_form
from bot.tables.seating import betting, leaving
from bot.tables.seating.betting import NoBet
from bot.tables.turn import Turn
from bot.text.language import chips, rule_set_named
from bot.tournaments import ids as tournament_ids
from bot.tournaments import secret_bets
from bot.ui.controls import Button, Form, Screen
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.options import amount_of
from bot.ui.interactions.permissions import Lacking, require_can_post, require_members_may_write
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit
from bot.ui.screens.paging import confirm_row


@dataclass(eq=False)
class Tables(commands.Cog):
    """Betting and playing."""

    tables: TableRegistry
    presenter: TablePresenter
    clicks: TableClicks
    overflow: Overflow
    notes: Notes

    @slash("blackjack", rules=suggest_rule_sets)
    async def blackjack(self, visit: Visit, bet: str | None = None, rules: str | None = None) -> None:
        await self._summon(visit, None if bet is None else amount_of(bet), rules and rule_set_named(rules))

    @handles(ids.OFFER)
    async def take_offer(self, visit: Visit, offer: int, rules: str) -> None:
        await self._summon(visit, Amount(chips=offer), rules or None)

    @handles(ids.PLAY)
    async def play(self, visit: Visit) -> None:
        # Where tables may not open, the refusal links to a channel in which they may.
        if await visit.read(lambda books: books.settings.allows(visit.place)):
            require_members_may_write(visit)
        await self._summon(visit, None, None)

    @handles(ids.BET)
    async def bet(self, visit: Visit) -> None:
        table = await self.tables.open(visit.place)
        await self._bet(visit, None, 0 if visit.in_private else self.presenter.of(table).publisher.bet_shown)

    @handles(ids.HALF_BET)
    async def bet_half(self, visit: Visit) -> None:
        await self._bet_scaled(visit, Fraction(1, 2))

    @handles(ids.TWICE_BET)
    async def bet_twice(self, visit: Visit) -> None:
        await self._bet_scaled(visit, Fraction(2))

    @handles(ids.CHANGE_BET)
    async def change_bet(self, visit: Visit) -> None:
        def look(turn: Turn) -> tuple[Cents, Cents]:
            betting.require_may_play(turn, visit.member)
            sitter = turn.state.sitter(visit.member.user)
            return players.look_up(turn.books, visit.member).balance, sitter.bet if sitter else 0

        table = await self.tables.open(visit.place)
        balance, staked = await table.apply(look, quiet=True)
        say, terms = visit.say, table.state.terms
        label = say("form-bet.label", least=chips(terms.min_bet), most=chips(terms.max_bet))
        help_ = say("form-bet.help", balance=chips(balance + staked), chips=chips(staked))
        await visit.ask(Form(ids.BET_FORM(), say("form-bet"), label, help_, say("form-bet.example")))

    @handles(ids.BET_FORM)
    async def new_bet(self, visit: Visit) -> None:
        await self._bet(visit, amount_of(visit.typed))

    @handles(ids.LEAVE)
    async def leave(self, visit: Visit) -> None:
        state = (await self.tables.open(visit.place)).state
        if heat := state.running_heat:  # leaving a tournament cannot be undone, so it is confirmed first
            secret_bets.sitter_in(state, heat.id, visit.member.user)
            confirm = Button(
                visit.say("button-leave-tournament"), tournament_ids.HEAT_LEAVE(heat.id), ButtonStyle.danger
            )
            await visit.tell(Screen(visit.say("heat-leave-confirm"), rows=[confirm_row(visit.say, confirm)]))
            return
        await self.clicks.apply_click(visit, partial(leaving.leave, user=visit.member.user))

    @handles(ids.MOVE)
    async def move(self, visit: Visit, number: int, move: Move) -> None:
        change = partial(playing.move, user=visit.member.user, number=number, move=move)
        await self.clicks.apply_click(visit, change)

    @handles(ids.DOUBLE_FOR_LESS)
    async def ask_for_less(self, visit: Visit, number: int) -> None:
        table = await self.tables.open(visit.place)
        deal, seat = playing.seat_in_round(table.state, visit.member.user, number)
        require_legal(deal.round, seat, Move.DOUBLE)
        own = deal.round.seats[seat]
        await visit.ask(less_form(visit.say, ids.DOUBLE_FORM(number, own.in_play or 0), own.bet))

    @handles(ids.DOUBLE_FORM)
    async def double_for_less(self, visit: Visit, number: int, hand: int) -> None:
        user, less = visit.member.user, amount_of(visit.typed)
        await self.clicks.apply_click(visit, lambda turn: playing.double_for(turn, user, number, hand, less))

    @handles(ids.MY_HAND)
    async def my_hand(self, visit: Visit) -> None:
        table = await self.tables.open(visit.place)
        playing.seat_in_round(table.state, visit.member.user)
        await self.presenter.of(table).hands.show(visit)

    async def _bet(self, visit: Visit, amount: Amount | None, shown: Cents = 0) -> None:
        change = partial(betting.bet, member=visit.member, amount=amount, shown=shown)
        async with self._betting(visit, amount, None):
            await self.clicks.apply_click(visit, change)

    async def _bet_scaled(self, visit: Visit, factor: Fraction) -> None:
        table = await self.tables.open(visit.place)
        player = await visit.read(players.look_up, visit.member)
        await self._bet(visit, betting.scaled_bet(table.state, visit.member.user, player, factor))

    async def _summon(self, visit: Visit, amount: Amount | None, rules: str | None) -> None:
        change = partial(betting.bet_and_repost, member=visit.member, amount=amount, rules=rules)
        try:
            async with self._betting(visit, amount, rules):
                await self.clicks.apply_and_repost(visit, change)
        except Refusal as refusal:
            if rules and refusal.reason not in (NoBet.RULES_IN_USE, NoBet.PLAYER_RULES_OFF):
                refusal.facts["wanted"] = rules[:64]
            raise

    @asynccontextmanager
    async def _betting(self, visit: Visit, amount: Amount | None, rules: str | None) -> AsyncIterator[None]:
        """Wraps a bet. It finds another seat if the table is full, and offers chips to a member with none."""
        require_can_post(visit, Lacking.CANNOT_SHOW_TABLE)
        try:
            try:
                yield
            except Refusal as refusal:
                if refusal.reason is not NoBet.TABLE_FULL:
                    raise
                await self.overflow.find_seat(visit, amount, rules)
        except Refusal as refusal:
            if refusal.reason is not NoBet.BROKE:
                raise
            lifelines = await visit.read(allowances.claim_times, visit.member, visit.place)
            await self.notes.tell(visit, broke_screen(visit.say, refusal, lifelines, visit.store.clock.now()))
