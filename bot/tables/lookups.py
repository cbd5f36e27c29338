"""What other features ask about the table in a member's channel."""

from bot.store import rule_sets
from bot.store.rule_sets import RuleSet
from bot.store.settings import public_locale
from bot.tables.registry import TableRegistry
from bot.tables.turn import saved_rule_set
from bot.text.language import Language, language, rule_set_named
from bot.ui.interactions.visit import Visit


async def table_words(tables: TableRegistry, visit: Visit) -> Language:
    """The member's language, with buttons named as this channel's table shows them, or will once they sit."""
    table = tables.in_memory(visit.place.channel)
    if table and table.state.sitters:
        return visit.say.at_table_in(language(table.state.language))
    set_by_admin = await visit.read(lambda books: books.settings.language)
    return visit.say.at_table_in(language(public_locale(set_by_admin, visit.chosen_locale, visit.say.code)))


async def rule_set_of(tables: TableRegistry, visit: Visit, typed: str | None) -> RuleSet:
    """The rule set that was typed or, if none was, the one that this channel's table plays."""
    if typed:
        return await visit.read(rule_sets.require, rule_set_named(typed))
    table = tables.in_memory(visit.place.channel)
    if table and (live := table.state.live):
        return RuleSet(live.rule_name, live.round.rules)
    return await visit.read(saved_rule_set, tables.setup.heats, visit.place, visit.member.user)


def words_in_play(tables: TableRegistry, visit: Visit) -> Language:
    """The member's language, with buttons named as they are on the table that is in play here."""
    if not (table := tables.in_memory(visit.place.channel)):
        return visit.say
    say = visit.say if visit.in_private else visit.say.at_table_in(language(table.state.language))
    return say.variant(table.state.policy.wording)
