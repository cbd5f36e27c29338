"""A tournament's heat at a table: its seats, secret bets and stacks. `playing.py` plays its hands."""

from enum import auto

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.settlement import settle
from bot.store.economy import holds
from bot.store.economy.amounts import Amount
from bot.store.records import history
from bot.store.tournaments import progress, rows
from bot.tables import paying
from bot.tables.state import Cause, Deal, Dealt, Payout, Sitter, TableHeat, TableState
from bot.tables.turn import Turn
from bot.tournament import heat as contest_rules
from bot.tournament.heat import MAX_BET, MIN_BET, Heat
from bot.tournament.stages import seats_from_each


class NotInHeat(Reason):
    """Why a tournament's table refuses something."""

    TABLE_RESERVED = auto()
    CLOSE_TOURNAMENT_TABLE = auto()
    HEAT_OVER = auto()
    HEAT_SPECTATOR = auto()
    HEAT_OUT = auto()
    HEAT_NOT_IN_PLAY_OFF = auto()
    HEAT_HAND_LIVE = auto()
    HEAT_BET_RANGE = auto()


def follow(turn: Turn) -> None:
    """Reserves the table for the heat that the tournament has put here, or gives it up. Safe to repeat."""
    row = rows.heat_in(turn.books, turn.state.place.channel)
    wanted = row.id if row and (row.ended_at is None or row.id == turn.state.reserved_for) else 0
    if wanted == turn.state.reserved_for:
        return
    if heat := turn.state.running_heat:
        cancelled = heat._replace(contest=heat.contest._replace(next_up=()), cancelled=True)
        turn.update(heat=cancelled, deal=None, sitters=(), notices=(), due=0)
    turn.update(reserved_for=wanted)


def follow_bans(turn: Turn) -> None:
    """Ranks last whoever has been banned from the tournament, even if this table has finished."""
    heat = turn.state.heat
    if heat and heat.id == turn.state.reserved_for and (contest := _contest(turn)) != heat.contest:
        _set_contest(turn, contest)


def is_banned(state: TableState, sitter: Sitter) -> bool:
    """Whether the player is banned from the heat's tournament. Lifting their ban does not undo that."""
    return state.heat is not None and state.heat.contest.contender(sitter.account).banned


def begin(turn: Turn) -> None:
    """Seats the heat that the table is reserved for."""
    books = turn.books
    row = rows.heat_in(books, turn.state.place.channel)
    tournament = rows.find(books, row.tournament) if row else None
    if not (row and tournament and row.id == turn.state.reserved_for):
        follow(turn)
        return
    tables = len(rows.heats(books, tournament))
    drawn = [e for e in rows.entrants(books, tournament.id) if (e.stage, e.heat) == (row.stage, row.number)]
    contest = contest_rules.begin(
        [each.account for each in drawn],
        tournament.hands,
        seats_from_each(tables),
        books.now,
        final=tables == 1,
        qualified=row.stage > 1,
    )
    players = tuple(Dealt(each.user, each.name, each.account, each.title) for each in drawn)
    heat = TableHeat(row.id, tournament.id, row.stage, row.number, tournament.rule_set, players, contest)
    turn.update(
        heat=heat, deal=None, sitters=(), since=books.now, voided=False, moving=True, locale=tournament.locale
    )
    _set_contest(turn, _contest(turn))


def sitter_in(state: TableState, id_: int, user: int) -> tuple[Sitter, Cents]:
    """A player who is to be dealt the heat's next hand, and the most that they may bet."""
    heat = state.running_heat
    if not heat or heat.id != id_:
        raise Refusal(NotInHeat.HEAT_OVER)
    if sitter := state.sitter(user):
        return sitter, min(heat.contest.contender(sitter.account).stack // CHIP * CHIP, MAX_BET)
    account = next((player.account for player in heat.players if player.user == user), None)
    if account is None:
        raise Refusal(NotInHeat.HEAT_SPECTATOR)
    raise Refusal(
        NotInHeat.HEAT_OUT if heat.contest.contender(account).out else NotInHeat.HEAT_NOT_IN_PLAY_OFF
    )


def bet(turn: Turn, id_: int, user: int, amount: Amount | None) -> None:
    """Places or changes a secret bet. With no amount, repeats the last as far as the stack allows."""
    sitter, most = sitter_in(turn.state, id_, user)
    if turn.state.live:
        raise Refusal(NotInHeat.HEAT_HAND_LIVE)
    stack = _heat(turn).contest.contender(sitter.account).stack
    chips = amount.resolve(stack, MIN_BET, most) if amount else sitter.bet or min(sitter.last_bet, most)
    if not MIN_BET <= chips <= most:
        raise Refusal(NotInHeat.HEAT_BET_RANGE, chips=MIN_BET, limit=most)
    turn.update_sitter(user, bet=chips)
    note_present(turn, user)


def note_present(turn: Turn, user: int) -> None:
    """Notes that a player has pressed something, so that they are waited for again."""
    if (heat := turn.state.running_heat) and (sitter := turn.state.sitter(user)):
        heard = heat.contest.contender(sitter.account)._replace(heard_at=turn.books.now)
        turn.update(heat=heat._replace(contest=heat.contest.with_contenders([heard])))
        turn.update_sitter(user, away=False)


def close_bets(turn: Turn) -> None:
    """Stakes the minimum for those who have not bet."""
    sitters = turn.state.sitters
    for sitter in sitters:
        if not sitter.bet:
            turn.tell(sitter, Cause.MISSED_BET)
    contest = contest_rules.close_bets(_contest(turn), (s.account for s in sitters if s.bet))
    turn.update(
        heat=_heat(turn)._replace(contest=contest),
        sitters=tuple(
            s._replace(last_bet=s.bet) if s.bet else s._replace(bet=MIN_BET, away=True) for s in sitters
        ),
    )


def absent(state: TableState) -> list[Sitter]:
    """Those who missed the bet on the live hand, and are not back."""
    heat = state.running_heat
    return [s for s in state.sitters if s.away and heat.contest.contender(s.account).missed] if heat else []


def pay(turn: Turn, deal: Deal) -> tuple[Payout, ...]:
    """Settles a finished hand in the stacks, and records it."""
    books, results = turn.books, settle(deal.round)
    history.add_tournament_round(books, paying.past_round(books, deal, results, _heat(turn).tournament))
    nets = {player.account: result.net for player, result in zip(deal.players, results, strict=True)}
    leaving = (sitter.account for sitter in turn.state.sitters if sitter.leaving)
    contest = contest_rules.settle(_contest(turn), nets, leaving, books.now)
    _set_contest(turn, contest)
    return tuple(
        Payout(r, contest.contender(account).stack) for account, r in zip(nets, results, strict=True)
    )


def put_out(turn: Turn, sitter: Sitter) -> None:
    """Puts out a player who leaves between two hands."""
    _set_contest(turn, contest_rules.leave(_contest(turn), sitter.account))


def give_up(turn: Turn) -> None:
    """Cancels the tournament, since its players cannot be shown this table."""
    turn.tournament_changed = _heat(turn).tournament
    progress.give_up(turn.books, turn.tournament_changed, progress.Cause.NO_TABLE)
    follow(turn)


def _heat(turn: Turn) -> TableHeat:
    assert turn.state.heat
    return turn.state.heat


def _contest(turn: Turn) -> Heat:
    """The heat's contest, with every ban that has been committed."""
    heat = _heat(turn)
    return contest_rules.ban(heat.contest, rows.banned_from(turn.books, heat.tournament))


def _set_contest(turn: Turn, contest: Heat) -> None:
    """Takes up new standings, and seats those who play next."""
    heat, state = _heat(turn), turn.state
    # A member who was banned or took a break while they had no seat here must not be given one.
    barred = [
        account
        for user, _, account, _ in heat.players
        if user
        and not state.sitter(user)
        and (contest.contender(account).banned or holds.bar_on_betting(turn.books, user))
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
    turn.tournament_changed = heat.tournament
