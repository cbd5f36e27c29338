"""How a table plays while a tournament has it: its seats, secret bets and stacks."""

from __future__ import annotations

from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.settlement import settle
from bot.records.rounds import past_round
from bot.records.store import history
from bot.store import holds
from bot.store.formats.tables import StoredContender, StoredHeat, StoredPlayer
from bot.store.rule_sets import RuleSet
from bot.tables import snapshot
from bot.tables.model import TableModel
from bot.tables.policy import RESERVED, Position, TablePolicy, result_shown_at
from bot.tables.state import Cause, Deal, Dealt, Payout, Sitter
from bot.tables.turn import Heats, Turn
from bot.tables.view import TableView
from bot.tournaments.rules import heat as contest_rules
from bot.tournaments.rules.heat import MAX_BET, MIN_BET, Contender, Heat, Out
from bot.tournaments.rules.stages import seats_from_each
from bot.tournaments.store import progress, rows

FIRST_BET_SECONDS = 60
"""The time to place the first bet at a tournament's table."""


class TournamentHeat(NamedTuple):
    """A tournament's heat at a table: which it is, who is in it, and how it stands. It is a `TableHeat`."""

    id: int
    tournament: int
    stage: int
    number: int
    rule_set: RuleSet
    players: tuple[Dealt, ...]
    """The heat's players, in the same order as the contest's contenders."""
    contest: Heat
    cancelled: bool = False

    @property
    def limits(self) -> tuple[Cents, Cents]:
        return MIN_BET, MAX_BET

    @property
    def policy(self) -> TablePolicy | None:
        return HEAT if self.contest.next_up else None

    def with_players(self, players: tuple[Dealt, ...]) -> TournamentHeat:
        return self._replace(players=players)

    def before_last_hand(self) -> TournamentHeat:
        return self._replace(contest=self.contest.before_last_hand())

    def stored(self) -> StoredHeat:
        fields = self._asdict() | self.contest._asdict()
        del fields["contest"]
        fields["rule_set"] = snapshot.stored_rule_set(*self.rule_set)
        fields["players"] = [StoredPlayer(**player._asdict()) for player in self.players]
        fields["contenders"] = [StoredContender(**each._asdict()) for each in self.contest.contenders]
        return StoredHeat(**fields)


class HeatPolicy(TablePolicy):
    """The policy of a table with a heat in play. Its stakes are tournament chips, outside the ledger."""

    is_open = False
    is_casual = False
    wording = "in-heat"

    def rules(self, state: TableModel) -> RuleSet:
        return heat_of(state).rule_set

    def stakes(self, state: TableModel) -> dict[int, Cents]:
        return {}

    def balance(self, turn: Turn, account: int) -> Cents:
        deal = turn.state.live
        assert deal
        seat = [player.account for player in deal.players].index(account)
        return heat_of(turn.state).contest.contender(account).stack - deal.round.seats[seat].staked

    def stake(self, turn: Turn, account: int, amount: Cents, number: int | None) -> None:
        """Does nothing, since a stack changes only when its hand is settled."""

    def give_back(self, turn: Turn, account: int, amount: Cents) -> None:
        """Does nothing, since a bet never leaves the stack."""

    def close_bets(self, turn: Turn) -> None:
        """Stakes the minimum for those who have not bet."""
        sitters = turn.state.sitters
        for sitter in sitters:
            if not sitter.bet:
                turn.tell(sitter, Cause.MISSED_BET)
        contest = contest_rules.close_bets(_contest(turn), (s.account for s in sitters if s.bet))
        dealt = (s._replace(last_bet=s.bet) if s.bet else s._replace(bet=MIN_BET, away=True) for s in sitters)
        turn.update(heat=heat_of(turn.state)._replace(contest=contest), sitters=tuple(dealt))

    def pay(self, turn: Turn, deal: Deal) -> tuple[Payout, ...]:
        books, results = turn.books, settle(deal.round)
        history.add_tournament_round(books, past_round(books, deal, results, heat_of(turn.state).tournament))
        nets = {player.account: result.net for player, result in zip(deal.players, results, strict=True)}
        leaving = (sitter.account for sitter in turn.state.sitters if sitter.leaving)
        contest = contest_rules.settle(_contest(turn), nets, leaving, books.now)
        _set_contest(turn, contest)
        return tuple(map(Payout, results, (contest.contender(account).stack for account in nets)))

    def deal_at(self, state: TableModel) -> float | None:
        if state.awaits_bets() or not any(sitter.bet for sitter in state.sitters):
            return state.timers.since + (state.terms.bet_timer if state.deal else FIRST_BET_SECONDS)
        return result_shown_at(state)

    def idle_at(self, state: TableModel) -> float | None:
        return None

    def position(self, state: TableModel) -> Position | None:
        """Returns what the players have to answer.

        In a heat that includes bets, since a missed bet costs chips.
        """
        heat = heat_of(state)
        betting = Position(-heat.id, heat.contest.played)
        return super().position(state) or (betting if betting.step else betting._replace(late_after=1))

    def time_out_unseen(self, turn: Turn) -> None:
        """Cancels the tournament."""
        turn.contest_changed = heat_of(turn.state).tournament
        progress.give_up(turn.books, turn.contest_changed, progress.Cancellation.NO_TABLE)
        follow(turn)

    def absent(self, state: TableModel) -> list[Sitter]:
        """Returns the players who missed the bet on the live hand, and have not come back."""
        return [s for s in state.sitters if s.away and heat_of(state).contest.contender(s.account).missed]

    def is_missed(self, sitter: Sitter) -> bool:
        return sitter.away

    def note_present(self, turn: Turn, user: int) -> None:
        if sitter := turn.state.sitter(user):
            heat = heat_of(turn.state)
            heard = heat.contest.contender(sitter.account)._replace(heard_at=turn.books.now)
            turn.update(heat=heat._replace(contest=heat.contest.with_contenders([heard])))
            super().note_present(turn, user)

    def note_locale(self, turn: Turn, locale: str) -> None:
        """Does nothing, since a heat keeps its tournament's language."""

    def free_seat(self, turn: Turn, sitter: Sitter, cause: Cause | None) -> None:
        _set_contest(turn, contest_rules.leave(_contest(turn), sitter.account))

    def cause_to_leave(self, turn: Turn, sitter: Sitter) -> Cause | None:
        # Lifting a ban does not undo this mark.
        banned = heat_of(turn.state).contest.contender(sitter.account).banned
        return Cause.LEFT if banned or holds.must_leave_contests(turn.books, sitter.user) else None


HEAT = HeatPolicy()


def follow(turn: Turn) -> None:
    """Reserves the table for its heat or releases it, and ranks banned players last. It is safe to repeat."""
    state, row = turn.state, rows.heat_in(turn.books, turn.state.place.channel)
    wanted = row.id if row and (row.ended_at is None or row.id == state.reserved_for) else 0
    if wanted != state.reserved_for:
        if state.running_heat:
            heat = heat_of(state)
            cancelled = heat._replace(contest=heat.contest._replace(next_up=()), cancelled=True)
            turn.update(heat=cancelled, deal=None, sitters=(), notices=())
            turn.update_timers(due=0)
        turn.update(reserved_for=wanted, notices=() if wanted and not state.live else turn.state.notices)
    is_here = turn.state.heat and turn.state.heat.id == wanted
    if is_here and (contest := _contest(turn)) != heat_of(turn.state).contest:
        _set_contest(turn, contest)


def _begin(turn: Turn) -> None:
    """Seats the heat that the table is reserved for."""
    books, state = turn.books, turn.state
    row = rows.heat_in(books, state.place.channel)
    tournament = rows.find(books, row.tournament) if row else None
    if not (row and tournament and row.id == state.reserved_for):
        follow(turn)
        return
    tables = len(rows.heats(books, tournament))
    drawn = [e for e in rows.entrants(books, tournament.id) if (e.stage, e.heat) == (row.stage, row.number)]
    accounts, seats = [each.account for each in drawn], seats_from_each(tables)
    contest = contest_rules.begin(
        accounts, tournament.hands, seats, books.now, final=tables == 1, qualified=row.stage > 1
    )
    players = tuple(Dealt(each.user, each.name, each.account, each.title) for each in drawn)
    heat = TournamentHeat(row.id, tournament.id, row.stage, row.number, tournament.rule_set, players, contest)
    turn.update(heat=heat, deal=None, sitters=(), voided=False, posted=state.posted._replace(moving=True))
    # Of ordinary play, the heat says only whose bets went back to make room for it.
    notices = tuple(n for n in state.notices if n.cause is Cause.TOURNAMENT and n.account not in accounts)
    turn.update(notices=notices, untold=tuple(n for n in state.untold if n.account not in accounts))
    turn.update_timers(since=books.now)
    RESERVED.note_locale(turn, tournament.locale)
    turn.needs_new_message = True
    _set_contest(turn, _contest(turn))


def _load(heat: StoredHeat) -> TournamentHeat:
    fields = snapshot.fields_of(
        heat,
        rule_set=snapshot.load_rule_set(heat.rule_set),
        players=tuple(Dealt(**snapshot.fields_of(player)) for player in heat.players),
        contenders=tuple(
            Contender(**snapshot.fields_of(c, out=c.out and Out(c.out))) for c in heat.contenders
        ),
    )
    contest = Heat(**{name: fields.pop(name) for name in Heat._fields})
    return TournamentHeat(contest=contest, **fields)


def heat_of(table: TableModel | TableView) -> TournamentHeat:
    assert isinstance(table.heat, TournamentHeat)
    return table.heat


def _contest(turn: Turn) -> Heat:
    """The heat's contest, with every ban that has been committed."""
    heat = heat_of(turn.state)
    return contest_rules.ban(heat.contest, rows.banned_from(turn.books, heat.tournament))


def _set_contest(turn: Turn, contest: Heat) -> None:
    """Takes up new standings, and seats those who play next."""
    heat, state = heat_of(turn.state), turn.state
    # A member who was banned or took a break while they had no seat here must not be given one.
    barred = [
        account
        for user, _, account, _ in heat.players
        if user
        and not state.sitter(user)
        and (contest.contender(account).banned or holds.must_leave_contests(turn.books, user))
    ]
    while leaver := next((account for account in barred if account in contest.next_up), None):
        contest = contest_rules.leave(contest, leaver)
    sitters = tuple(
        state.sitter(user) or Sitter(user, account, name, MIN_BET, title=title)
        for user, name, account, title in heat.players
        if account in contest.next_up and user and name
    )
    turn.update(heat=heat._replace(contest=contest), sitters=sitters)
    rows.note_standings(turn.books, heat.tournament, heat.id, contest)
    turn.contest_changed = heat.tournament


HEATS = Heats(follow, _begin, _load)
