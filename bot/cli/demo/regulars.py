"""Members who play some rounds before the page opens, so that the boards and charts are not empty."""

from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from simcord import Env, GuildHandle, MemberActor

from bot.app import Casino
from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP
from bot.blackjack.refusal import Refusal
from bot.blackjack.view import view
from bot.economy.store.gifts import MIN_AGE_DAYS
from bot.store import ledger
from bot.store.players import Member
from bot.store.settings import Place
from bot.strategy.coach import options, spot_of
from bot.tables import playing
from bot.tables.seating import betting, leaving

_HOUR = 3600
_EVENINGS = 3


class _Regular(NamedTuple):
    name: str
    bet: int
    slips: float
    """The chance that this regular picks a move at random."""


REGULARS = (_Regular("Shark", 20, 0.02), _Regular("Lucky", 25, 0.15), _Regular("Rookie", 10, 0.4))
_ROUNDS_AN_EVENING = 32


async def seat_regulars(env: Env, casino: Casino, guild: GuildHandle, chance: Random) -> list[MemberActor]:
    """Adds the regulars to the server, and has them play for a few evenings.

    Enough time passes that everyone who was already in the server is then old enough to give chips.
    """
    members = [guild.add_member(env.create_user(regular.name)) for regular in REGULARS]
    lounge = Place(guild.id, guild.create_text_channel("lounge").id)
    await env.advance_time((MIN_AGE_DAYS * 24 - 4) * _HOUR)
    for _ in range(_EVENINGS):
        await env.advance_time((24 - len(members) / 2) * _HOUR)
        for member, regular in zip(members, REGULARS, strict=True):
            with suppress(Refusal):  # the regular has run out of chips
                for _ in range(_ROUNDS_AN_EVENING):
                    await _play_round(casino, lounge, Member(member.id, member.name), regular, chance)
            await casino.tables.table(lounge).apply(leaving.close)
            await env.advance_time(_HOUR / 2)
    return members


async def _play_round(
    casino: Casino, lounge: Place, member: Member, regular: _Regular, chance: Random
) -> None:
    """Plays one round straight on the table, since simcord would take 50 ms over each click."""
    table = casino.tables.table(lounge)
    await table.apply(partial(betting.bet, member=member, amount=Amount(chips=regular.bet * CHIP)))
    while deal := table.state.live:
        rules = deal.round.rules
        balance = await casino.store.read(lounge.guild, ledger.balance, deal.players[0].account)
        moves = list(options(rules, await casino.odds.get(rules), spot_of(view(deal.round, 0), 0, balance)))
        move = chance.choice(moves) if chance.random() < regular.slips else moves[0]
        await table.apply(partial(playing.move, user=member.user, number=deal.number, move=move))
