"""A table's state as the bytes that are saved, with every card spelled out."""

from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from bot.blackjack.cards import POINTS
from bot.blackjack.chips import Cents
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import Phase, Round
from bot.blackjack.rules import Rules
from bot.store.admin.rule_sets import RuleSet, parse_stored
from bot.store.admin.settings import Place, Terms
from bot.store.db.formats import codec
from bot.store.db.formats.rounds import (
    Stored,
    StoredDecision,
    StoredResult,
    StoredSeat,
    StoredStep,
    load_cards,
)
from bot.store.db.formats.tables import (
    StoredContender,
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
from bot.tables.state import Cause, Deal, Dealt, Guest, Notice, Payout, Sitter, TableHeat, TableState
from bot.tournament.heat import Contender, Heat, Out


def encode(state: TableState) -> bytes:
    # By name, so a field that only one of the two types has is an error at once.
    table = StoredTable(
        **state.place._asdict(),
        account=state.account,
        terms=_stored_terms(state.terms),
        rule_set=_stored_rule_set(*state.rule_set),
        locale=state.locale,
        sitters=[StoredSitter(**sitter._asdict()) for sitter in state.sitters],
        deal=_stored_deal(state.deal) if state.deal else None,
        since=state.since,
        first_bet_at=state.first_bet_at,
        message=state.message,
        moving=state.moving,
        voided=state.voided,
        due=state.due,
        warned=state.warned,
        guests=tuple(StoredGuest(**guest._asdict()) for guest in state.guests),
        notices=tuple(StoredNotice(**notice._asdict()) for notice in state.notices),
        chosen_by=state.chosen_by,
        shared_language=state.shared_language,
        reserved_for=state.reserved_for,
        heat=_stored_heat(state.heat) if state.heat else None,
    )
    return codec.SNAPSHOT.encode(StoredSnapshot(version=2, table=table))


def decode(snapshot: bytes) -> TableState | None:
    """The saved state, or None if it cannot be read or played on."""
    try:
        state = _load_table(codec.SNAPSHOT.decode(snapshot).table)
    except ValueError:
        return None
    return state if state.deal is None or (_playable(state.deal) and _can_finish(state)) else None


def stakes_in(snapshot: bytes) -> dict[int, Cents] | None:
    """The stakes that a saved table shows, by account. None if it cannot be read."""
    state = decode(snapshot)
    return state.stakes() if state else None


@lru_cache(maxsize=256)
def _stored_rule_set(name: str, rules: Rules) -> StoredRuleSet:
    return StoredRuleSet(name=name, rules=rules.model_dump())


@lru_cache(maxsize=256)
def _stored_terms(terms: Terms) -> StoredTerms:
    return StoredTerms(**terms._asdict())


def _stored_deal(deal: Deal) -> StoredDeal:
    round = deal.round
    return StoredDeal(
        number=deal.number,
        rule_set=_stored_rule_set(deal.rule_name, round.rules),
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


def _stored_heat(heat: TableHeat) -> StoredHeat:
    fields = heat._asdict() | heat.contest._asdict()
    del fields["contest"]
    fields["rule_set"] = _stored_rule_set(*heat.rule_set)
    fields["players"] = [StoredPlayer(**player._asdict()) for player in heat.players]
    fields["contenders"] = [StoredContender(**each._asdict()) for each in heat.contest.contenders]
    return StoredHeat(**fields)


def _stored_payout(payout: Payout) -> StoredPayout:
    fields = payout._asdict()
    fields["result"] = StoredResult.of(payout.result)
    return StoredPayout(**fields)


def _fields(stored: Stored, **converted: object) -> dict[str, Any]:
    return {name: getattr(stored, name) for name in stored.__slots__} | converted


def _load_rules(stored: StoredRuleSet) -> Rules:
    return parse_stored(to_json(stored.rules).decode())  # cached, so tables share one object


def _load_table(table: StoredTable) -> TableState:
    return TableState(
        place=Place(guild=table.guild, channel=table.channel, parent=table.parent),
        account=table.account,
        terms=Terms(**_fields(table.terms)),
        rule_set=RuleSet(name=table.rule_set.name, rules=_load_rules(table.rule_set)),
        locale=table.locale,
        sitters=tuple(Sitter(**_fields(sitter)) for sitter in table.sitters),
        deal=_load_deal(table.deal) if table.deal else None,
        since=table.since,
        first_bet_at=table.first_bet_at,
        message=table.message,
        moving=table.moving,
        voided=table.voided,
        due=table.due,
        warned=table.warned,
        guests=tuple(Guest(**_fields(guest)) for guest in table.guests),
        notices=tuple(Notice(**_fields(notice, cause=Cause(notice.cause))) for notice in table.notices),
        chosen_by=table.chosen_by,
        shared_language=table.shared_language,
        reserved_for=table.reserved_for,
        heat=_load_heat(table.heat) if table.heat else None,
    )


def _load_heat(heat: StoredHeat) -> TableHeat:
    fields = _fields(
        heat,
        rule_set=RuleSet(heat.rule_set.name, _load_rules(heat.rule_set)),
        players=tuple(Dealt(**_fields(player)) for player in heat.players),
        contenders=tuple(Contender(**_fields(c, out=c.out and Out(c.out))) for c in heat.contenders),
    )
    contest = Heat(**{name: fields.pop(name) for name in Heat._fields})
    return TableHeat(contest=contest, **fields)


def _load_deal(deal: StoredDeal) -> Deal:
    round = Round(
        rules=_load_rules(deal.rule_set),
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
        players=tuple(Dealt(**_fields(player)) for player in deal.players),
        round=round,
        shuffled=deal.shuffled,
        decisions=tuple(decision.load() for decision in deal.decisions),
        payouts=tuple(Payout(**_fields(p, result=p.result.load())) for p in deal.payouts),
    )


def _playable(deal: Deal) -> bool:
    round = deal.round
    return (
        len(round.dealer) >= 2
        and len(deal.players) == len(round.seats)
        and all(seat.hands and all(hand.cards for hand in seat.hands) for seat in round.seats)
        and POINTS.keys() >= {*round.shoe, *round.on_table()}
    )


def _can_finish(state: TableState) -> bool:
    """Whether someone seated can still move. If not, the round's timer would fire for ever."""
    if not (deal := state.live):
        return True
    seated = {sitter.user for sitter in state.sitters}
    try:
        to_act = [seat for seat in range(len(deal.players)) if legal_moves(deal.round, seat)]
    except ValueError:  # a hand in play with one card
        return False
    return bool(to_act) and all(player.user in seated for player in deal.players)
