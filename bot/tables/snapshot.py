"""A table's state as the bytes that are saved, with every card spelled out."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from bot.blackjack.cards import POINTS
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import Phase, Round
from bot.blackjack.rules import Rules
from bot.store.formats import codec
from bot.store.formats.rounds import Stored, StoredDecision, StoredResult, StoredSeat, StoredStep, load_cards
from bot.store.formats.tables import (
    StoredDeal,
    StoredGuest,
    StoredHeat,
    StoredNotice,
    StoredPayout,
    StoredPlayer,
    StoredRuleSet,
    StoredSitter,
    StoredSnapshot,
    StoredTable,
    StoredTerms,
)
from bot.store.rule_sets import RuleSet, parse_stored
from bot.store.settings import Place, Terms
from bot.tables.model import TableHeat, TableModel
from bot.tables.state import Cause, Deal, Dealt, Guest, Notice, Payout, Posted, Sitter, Timers

_GROUPS: dict[str, Any] = {"place": Place, "timers": Timers, "posted": Posted}
"""The parts of the model whose fields are stored directly in the table."""


def encode(state: TableModel) -> bytes:
    # Fields are copied by name, so a field that only one of the two types has is an error at once.
    fields: dict[str, Any] = vars(state) | {
        "terms": _stored_terms(state.terms),
        "rule_set": stored_rule_set(*state.rule_set),
        "sitters": [StoredSitter(**sitter._asdict()) for sitter in state.sitters],
        "guests": tuple(StoredGuest(**guest._asdict()) for guest in state.guests),
        "deal": state.deal and _stored_deal(state.deal),
        "notices": tuple(StoredNotice(**notice._asdict()) for notice in state.notices),
        "untold": tuple(StoredNotice(**notice._asdict()) for notice in state.untold),
        "heat": state.heat and state.heat.stored(),
    }
    for name in _GROUPS:
        fields |= fields.pop(name)._asdict()
    return codec.SNAPSHOT.encode(StoredSnapshot(version=2, table=StoredTable(**fields)))


def decode(snapshot: bytes, load_heat: Callable[[StoredHeat], TableHeat]) -> TableModel | None:
    """The saved state, or None if it cannot be read or played on."""
    try:
        state = _load_table(codec.SNAPSHOT.decode(snapshot).table, load_heat)
    except ValueError:
        return None
    return state if state.deal is None or (_playable(state.deal) and _can_finish(state)) else None


@lru_cache(maxsize=256)
def stored_rule_set(name: str, rules: Rules) -> StoredRuleSet:
    return StoredRuleSet(name=name, rules=rules.model_dump())


@lru_cache(maxsize=256)
def _stored_terms(terms: Terms) -> StoredTerms:
    return StoredTerms(**terms._asdict())


def _stored_deal(deal: Deal) -> StoredDeal:
    round = deal.round
    return StoredDeal(
        number=deal.number,
        rule_set=stored_rule_set(deal.rule_name, round.rules),
        players=[StoredPlayer(**player._asdict()) for player in deal.players],
        shoe=" ".join(round.shoe),
        dealer=" ".join(round.dealer),
        seats=[StoredSeat.of(seat) for seat in round.seats],
        phase=round.phase,
        steps=[StoredStep.of(step) for step in round.steps],
        ran_dry=round.ran_dry,
        shuffled=deal.shuffled,
        decisions=[StoredDecision.of(decision) for decision in deal.decisions],
        payouts=[_stored_payout(p) for p in deal.payouts],
    )


def _stored_payout(payout: Payout) -> StoredPayout:
    fields: dict[str, Any] = payout._asdict() | {"result": StoredResult.of(payout.result)}
    return StoredPayout(**fields)


def fields_of(stored: Stored, **converted: object) -> dict[str, Any]:
    return {name: getattr(stored, name) for name in stored.__slots__} | converted


def load_rule_set(stored: StoredRuleSet) -> RuleSet:
    # The rules are cached, so tables share one object.
    return RuleSet(stored.name, parse_stored(to_json(stored.rules).decode()))


def _load_table(table: StoredTable, load_heat: Callable[[StoredHeat], TableHeat]) -> TableModel:
    fields = fields_of(
        table,
        terms=Terms(**fields_of(table.terms)),
        rule_set=load_rule_set(table.rule_set),
        sitters=tuple(Sitter(**fields_of(sitter)) for sitter in table.sitters),
        guests=tuple(Guest(**fields_of(guest)) for guest in table.guests),
        deal=table.deal and _load_deal(table.deal),
        notices=tuple(map(_load_notice, table.notices)),
        untold=tuple(map(_load_notice, table.untold)),
        heat=table.heat and load_heat(table.heat),
    )
    groups = {name: group(*map(fields.pop, group._fields)) for name, group in _GROUPS.items()}
    return TableModel(**fields, **groups)


def _load_notice(notice: StoredNotice) -> Notice:
    # Earlier releases stored a break or a ban as a cause of its own, which no table may show.
    return Notice(**fields_of(notice, cause=Cause.LEFT if notice.cause == "barred" else Cause(notice.cause)))


def _load_deal(deal: StoredDeal) -> Deal:
    round = Round(
        rules=load_rule_set(deal.rule_set).rules,
        shoe=load_cards(deal.shoe),
        dealer=load_cards(deal.dealer),
        seats=tuple(seat.load() for seat in deal.seats),
        phase=Phase(deal.phase),
        steps=tuple(step.load() for step in deal.steps),
        ran_dry=deal.ran_dry,
    )
    return Deal(
        number=deal.number,
        rule_name=deal.rule_set.name,
        players=tuple(Dealt(**fields_of(player)) for player in deal.players),
        round=round,
        shuffled=deal.shuffled,
        decisions=tuple(decision.load() for decision in deal.decisions),
        payouts=tuple(Payout(**fields_of(p, result=p.result.load())) for p in deal.payouts),
    )


def _playable(deal: Deal) -> bool:
    round = deal.round
    return (
        len(round.dealer) >= 2
        and len(deal.players) == len(round.seats)
        and all(seat.hands and all(hand.cards for hand in seat.hands) for seat in round.seats)
        and POINTS.keys() >= {*round.shoe, *round.on_table()}
    )


def _can_finish(state: TableModel) -> bool:
    """Whether someone seated can still move. If not, the round's timer would fire for ever."""
    if not (deal := state.live):
        return True
    seated = {sitter.user for sitter in state.sitters}
    try:
        to_act = [seat for seat in range(len(deal.players)) if legal_moves(deal.round, seat)]
    except ValueError:  # a hand in play has only one card
        return False
    return bool(to_act) and all(player.user in seated for player in deal.players)
