"""`/balance`, `/daily` and `/give`."""

import discord

from bot.store.economy import allowances, gifts, players
from bot.store.economy.allowances import Claim
from bot.ui import control_ids
from bot.ui.controls import Screen
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import amount_of, person
from bot.ui.interactions.visit import Visit
from bot.ui.text.language import chips, moment
from bot.ui.text.literal import literal


class Chips(BaseCog):
    """A member's balance, free chips and gifts."""

    @slash("balance")
    async def balance(self, visit: Visit, member: discord.User | None = None) -> None:
        who = person(visit, member)
        player = await visit.read(players.look_up, who)
        amounts = {"balance": chips(player.balance), "staked": chips(player.staked)}
        await visit.tell(visit.say("balance", name=literal(who.name), **amounts))

    @slash("daily")
    @handles(control_ids.DAILY)
    async def daily(self, visit: Visit) -> None:
        await _show_claim(visit, "daily-paid", await visit.write(allowances.claim_daily, visit.member))

    @handles(control_ids.TOP_UP)
    async def top_up(self, visit: Visit) -> None:
        await _show_claim(
            visit, "top-up-paid", await visit.write(allowances.claim_top_up, visit.member, visit.place)
        )

    @slash("give")
    async def give(self, visit: Visit, member: discord.User, amount: str) -> None:
        receiver, wanted = person(visit, member, present=True), amount_of(amount)
        gift, settings = await visit.write(
            lambda books: (gifts.give(books, visit.member, receiver, wanted), books.settings)
        )
        names = {"giver": literal(visit.member.name), "receiver": literal(receiver.name)}
        await visit.announce(
            Screen(visit.public_language(settings)("gift-given", chips=chips(gift), **names))
        )


async def _show_claim(visit: Visit, key: str, claim: Claim) -> None:
    amounts = {"chips": chips(claim.amount), "balance": chips(claim.balance)}
    await visit.show(visit.say(key, streak=claim.streak, when=moment(claim.next_at), **amounts))
