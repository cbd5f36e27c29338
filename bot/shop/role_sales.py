"""Selling roles, so that a buyer pays if and only if they get the role."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from bot.blackjack.refusal import Refusal
from bot.shop.store import roles
from bot.shop.store.roles import Offer, Purchase
from bot.store.players import Member
from bot.store.role_changes import RoleOutcome
from bot.store.servers import Store
from bot.ui.role_keeper import RoleKeeper

LATE_CALL_SECONDS = 30
"""How long a call to Discord that seemed to fail may still take to give the role."""

TellBuyer = Callable[[bool], Awaitable[None]]
"""A callback that tells a buyer the outcome. Its argument is whether the role was given."""


@dataclass(eq=False)
class RoleSales:
    """Takes the payment for a role, has the role given, and gives the payment back if it was not."""

    store: Store
    keeper: RoleKeeper
    on_settled: Callable[[int], None]
    _under_way: set[int] = field(default_factory=set)

    async def resume(self) -> None:
        for purchase in await self.store.database.read(roles.all_pending):
            if purchase.id not in self._under_way:
                self.store.clock.scheduler.schedule(
                    (self, purchase.id), partial(self._look_up, purchase, None)
                )
        for guild in await self.store.database.read(roles.servers_with_timed):
            self.keeper.advance(guild)

    async def sell(
        self, guild: int, quote: int, member: Member, offer: Offer, tell_later: TellBuyer, *, holds_it: bool
    ) -> RoleOutcome:
        """Sells a role. If the outcome is not yet known, `tell_later` is called once it is."""

        async def sell() -> RoleOutcome:
            try:
                bought = await self.store.write(
                    guild, None, roles.buy, quote, member, offer, holds_it=holds_it
                )
                return await self._deliver(bought, tell_later) if bought else RoleOutcome.DONE
            finally:
                self._under_way.discard(quote)
                self.keeper.advance(guild)

        if quote in self._under_way:
            raise Refusal(roles.NoRole.PURCHASE_PENDING)
        self._under_way.add(quote)
        return await self.store.clock.run_to_end(sell())

    async def _deliver(self, purchase: Purchase, tell_later: TellBuyer) -> RoleOutcome:
        scheduler = self.store.clock.scheduler
        if (outcome := await self.keeper.give(purchase.whose)) is RoleOutcome.UNKNOWN:
            look_up = partial(self._look_up, purchase, tell_later)
            scheduler.schedule((self, purchase.id), look_up, self.store.clock.now() + LATE_CALL_SECONDS)
        else:
            await scheduler.run_now(partial(self._settle, purchase, given=outcome is RoleOutcome.DONE))
        return outcome

    async def _look_up(self, purchase: Purchase, tell: TellBuyer | None) -> None:
        given = await self.keeper.has(purchase.whose)
        await self._settle(purchase, given=given)
        if tell:
            await tell(given)

    async def _settle(self, purchase: Purchase, *, given: bool) -> None:
        guild = purchase.whose.guild
        await self.store.update(guild, roles.settle, purchase, given=given)
        self.on_settled(guild)
        self.keeper.advance(guild)
