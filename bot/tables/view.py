"""What may be seen of a table. Screens are drawn from this, so they cannot show a hidden card."""

from typing import NamedTuple

from bot.blackjack.round import Phase
from bot.blackjack.view import RoundView, view
from bot.store.admin.rule_sets import RuleSet
from bot.store.admin.settings import Terms
from bot.tables.state import Deal, Payout, Sitter, TableState


class DealView(NamedTuple):
    """What may be seen of the round that is being played, or was last played."""

    number: int
    rule_set: RuleSet
    names: tuple[str | None, ...]
    round: RoundView
    shuffled: bool
    payouts: tuple[Payout, ...]


class TableView(NamedTuple):
    """A table as everyone sees it, or as one member does."""

    terms: Terms
    rule_set: RuleSet
    """For the next deal."""
    locale: str
    sitters: tuple[Sitter, ...]
    deal: DealView | None
    deadline: float | None
    deal_at: float | None
    voided: bool
    viewer: Sitter | None
    viewer_seat: int | None
    """Where the viewer was dealt in."""

    @property
    def live(self) -> DealView | None:
        return self.deal if self.deal and self.deal.round.phase is not Phase.OVER else None


def table_view(state: TableState, user: int | None = None) -> TableView:
    """With `user`, it includes that player's own face-down cards."""
    seat = state.deal.seat_of(user) if state.deal and user is not None else None
    return TableView(
        state.terms,
        state.rule_set,
        state.locale,
        state.sitters,
        _deal_view(state.deal, seat) if state.deal else None,
        state.deadline(),
        state.deal_at(),
        state.voided,
        None if user is None else state.sitter(user),
        seat,
    )


def _deal_view(deal: Deal, seat: int | None) -> DealView:
    return DealView(
        deal.number,
        RuleSet(deal.rule_name, deal.round.rules),
        tuple(player.name for player in deal.players),
        view(deal.round, seat),
        deal.shuffled or deal.round.ran_dry,
        deal.payouts,
    )
