"""Telling a player what became of a hand in which their time ran out."""

from bot.records import ids
from bot.records.store import history
from bot.tables.table import Table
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
        say = visit.say.variant("in-heat") if past and past.facts.tournament else visit.say
        words, rows = say(f"told-{notice.cause}", number=str(notice.round)), []
        if past:  # the round has a result only once it is over
            net = past.facts.results[past.facts.accounts.index(notice.account)].net
            words += " " + say("told-result", result=net_words(say, net))
            rows.append([Button(say("button-see-round"), ids.ROUND(notice.round, 0))])
        await visit.tell_aside(Screen(words, rows=rows))
