"""What may be seen of a table. Screens are drawn from this, so they cannot show a hidden card."""

from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.round import Hand, Phase
from bot.blackjack.shoe import cards_until_shuffle
from bot.blackjack.view import RoundView, turned_up, view
from bot.store.rule_sets import RuleSet
from bot.store.settings import Terms
from bot.tables.model import TableHeat, TableModel
from bot.tables.state import Deal, Dealt, Guest, Notice, Payout, Sitter

__all__ = [
    "DealView",
    "Dealt",
    "Guest",
    "Notice",
    "Payout",
    "Sitter",
    "TableView",
    "reveal_view",
    "table_view",
]

_SECRET = 1
"""The value that stands in for a secret bet. It says only that a bet has been made."""


class DealView(NamedTuple):
    """What may be seen of the round that is being played, or was last played."""

    number: int
    rule_set: RuleSet
    names: tuple[str | None, ...]
    round: RoundView
    shuffled: bool
    payouts: tuple[Payout, ...]
    until_shuffle: int
    """How many cards are left until the shuffle. At 0, a shuffle comes before the next round."""
    accounts: tuple[int, ...]
    titles: tuple[str, ...]
    in_heat: bool = False


class TableView(NamedTuple):
    """A table as everyone sees it, or as one member does."""

    terms: Terms
    rule_set: RuleSet
    """The rules of the next deal."""
    language: str
    sitters: tuple[Sitter, ...]
    deal: DealView | None
    deadline: float | None
    deal_at: float | None
    voided: bool
    viewer: Sitter | None
    viewer_seat: int | None
    """The seat in which the viewer was dealt, if they are in the round."""
    warned: bool
    guests: tuple[Guest, ...]
    notices: tuple[Notice, ...]
    lone_bet: Cents
    reserved: bool
    """Whether the table is reserved for a tournament."""
    revealing: bool = False
    """Whether the round is over but the table shows only the dealer's hole card so far."""
    heat: TableHeat | None = None

    @property
    def live(self) -> DealView | None:
        return self.deal if self.deal and self.deal.round.phase is not Phase.OVER else None


def table_view(state: TableModel, user: int | None = None) -> TableView:
    """Returns what may be seen of a table. With `user`, that includes the player's own face-down cards."""
    seat = state.deal.seat_of(user) if state.deal and user is not None else None
    table = TableView(
        state.terms,
        state.rule_set,
        state.language,
        state.sitters,
        _deal_view(state.deal, seat) if state.deal else None,
        state.deadline(),
        state.deal_at(),
        state.voided,
        None if user is None else state.sitter(user),
        seat,
        state.timers.warned,
        state.guests,
        state.notices,
        lone_bet=state.lone_bet,
        reserved=not state.policy.is_open,
    )
    return _of_heat(table, state.heat) if state.heat else table


def reveal_view(state: TableModel) -> TableView:
    """A finished round as it stood when the dealer had just turned the hole card."""
    table = table_view(state)
    assert state.deal
    assert table.deal
    dealer = turned_up(Hand(state.deal.round.dealer[:2], stake=0))
    deal = table.deal._replace(round=table.deal.round._replace(dealer=dealer), payouts=())
    heat = state.heat and state.heat.before_last_hand()
    return table._replace(deal=deal, revealing=True, heat=heat)


def _of_heat(table: TableView, heat: TableHeat) -> TableView:
    """The view of a table that shows a heat, whether it is running or over."""
    return table._replace(
        terms=table.terms._replace(min_bet=heat.limits[0], max_bet=heat.limits[1], hints=False),
        rule_set=heat.rule_set,
        sitters=tuple(sitter._replace(bet=min(sitter.bet, _SECRET)) for sitter in table.sitters),
        deal=table.deal and table.deal._replace(in_heat=True),
        heat=heat,
    )


def _deal_view(deal: Deal, seat: int | None) -> DealView:
    return DealView(
        deal.number,
        RuleSet(deal.rule_name, deal.round.rules),
        tuple(player.name for player in deal.players),
        view(deal.round, seat),
        deal.shuffled or deal.round.ran_dry,
        deal.payouts,
        0 if deal.round.ran_dry else cards_until_shuffle(deal.round.rules, deal.round.shoe),
        accounts=tuple(player.account for player in deal.players),
        titles=tuple(player.title for player in deal.players),
    )
