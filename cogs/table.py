"""Playing: `/blackjack` and the table's buttons."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.blackjack.legality import require_legal
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.store import allowances
from bot.store.amounts import Amount
from bot.tables import playing, seating
from bot.tables.seating import NoBet
from bot.ui.controls import Form, control_id
from bot.ui.language import chips, rule_set_named
from bot.ui.permissions import Lacking, require_room
from bot.ui.screens.refusals import broke_screen
from bot.ui.visit import Visit
from cogs.options import amount_of, suggest_rule_sets
from cogs.topic import Topic, control, slash


class Tables(Topic):
    @slash("blackjack", rules=suggest_rule_sets)
    async def blackjack(self, visit: Visit, bet: str | None = None, rules: str | None = None) -> None:
        await self._summon(visit, None if bet is None else amount_of(bet), rules and rule_set_named(rules))

    @control("offer")
    async def take_offer(self, visit: Visit, offer: int, rules: str) -> None:
        await self._summon(visit, Amount(chips=offer), rules or None)

    @control("bet")
    async def bet(self, visit: Visit) -> None:
        change = partial(seating.bet, member=visit.member, amount=None)
        await self._betting(visit, lambda: self.desk.stage.press(visit, change, "bet"))

    @control("change-bet")
    async def change_bet(self, visit: Visit) -> None:
        table = await self.casino.floor.open(visit.place)
        await table.apply(partial(seating.require_welcome, member=visit.member), quiet=True)
        say, terms = visit.say, table.state.terms
        label = say("form-bet.label", least=chips(terms.min_bet), most=chips(terms.max_bet))
        await visit.ask(
            Form("new-bet", say("form-bet"), label, say("form-bet.help"), say.amount(terms.min_bet))
        )

    @control("new-bet")
    async def new_bet(self, visit: Visit) -> None:
        change = partial(seating.bet, member=visit.member, amount=amount_of(visit.typed))
        await self._betting(visit, lambda: self.desk.stage.press(visit, change))

    @control("leave")
    async def leave(self, visit: Visit) -> None:
        await self.desk.stage.press(visit, partial(seating.leave, user=visit.member.user), "leave")

    @control("move")
    async def move(self, visit: Visit, number: int, move: Move) -> None:
        change = partial(playing.move, user=visit.member.user, number=number, move=move)
        await self.desk.stage.press(visit, change, control_id("move", number, move))

    @control("less")
    async def ask_for_less(self, visit: Visit, number: int) -> None:
        table = await self.casino.floor.open(visit.place)
        deal, seat = playing.seat_in_round(table.state, visit.member.user, number)
        require_legal(deal.round, seat, Move.DOUBLE)
        say, own = visit.say, deal.round.seats[seat]
        label = say("form-less.label", most=chips(own.bet))
        id_ = control_id("double-for", number, own.in_play)
        await visit.ask(Form(id_, say("form-less"), label, say("form-less.help"), say.amount(own.bet)))

    @control("double-for")
    async def double_for_less(self, visit: Visit, number: int, hand: int) -> None:
        change = partial(
            playing.double_for,
            user=visit.member.user,
            number=number,
            hand=hand,
            amount=amount_of(visit.typed),
        )
        await self.desk.stage.press(visit, change)

    @control("hand")
    async def my_hand(self, visit: Visit) -> None:
        table = await self.casino.floor.open(visit.place)
        playing.seat_in_round(table.state, visit.member.user)
        await self.desk.stage.of(table).hands.show(visit)

    async def _summon(self, visit: Visit, amount: Amount | None, rules: str | None) -> None:
        change = partial(seating.summon, member=visit.member, amount=amount, rules=rules)
        try:
            await self._betting(visit, lambda: self.desk.stage.summon(visit, change))
        except Refusal as refusal:
            if rules and refusal.reason is not NoBet.RULES_IN_USE:
                refusal.facts["wanted"] = rules[:64]
            raise

    async def _betting(self, visit: Visit, bet: Callable[[], Awaitable[None]]) -> None:
        require_room(visit, Lacking.CANNOT_SHOW_TABLE)
        try:
            await bet()
        except Refusal as refusal:
            if refusal.reason is not NoBet.BROKE:
                raise
            lifelines = await visit.read(allowances.lifelines, visit.member, visit.place)
            await visit.tell(broke_screen(visit.say, refusal, lifelines, self.casino.clock.now()))
