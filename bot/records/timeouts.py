"""Telling a player what became of a hand in which their time ran out."""

from bot.records import ids as records_ids
from bot.records.store import history
from bot.tables.table import Table
from bot.text.language import Language
from bot.ui.controls import Button, Screen
from bot.ui.interactions.visit import Visit
from bot.ui.screens.hands import net_words


async def tell_of_timeout(visit: Visit, table: Table) -> None:
    """Tells a returning player, once, that their time ran out here. This message is never deleted."""
    user = visit.member.user
    if not any(notice.user == user for notice in table.state.untold):
        return
    if notice := await table.apply(lambda turn: turn.take_untold(user), quiet=True):
        past = await visit.read(history.find, notice.round)
        net = past.facts.results[past.facts.accounts.index(notice.account)].net if past else None
        say = visit.say.variant("in-heat") if past and past.facts.tournament else visit.say
        await visit.tell_aside(timeout_note(say, notice.cause, notice.round, net))


def timeout_note(say: Language, cause: str, number: int, net: int | None) -> Screen:
    """What a player is told in private of a timeout. `net` is None while that round is still being played."""
    words = say(f"told-{cause}", number=str(number))
    if net is None:
        return Screen(words)
    look = Button(say("button-see-round"), records_ids.ROUND(number, 0))
    return Screen(f"{words} {say('told-result', result=net_words(say, net))}", rows=[[look]])
