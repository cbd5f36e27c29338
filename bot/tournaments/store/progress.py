"""A tournament's steps: opening, the start, each stage, the prizes, or a cancellation.

Each step is one transaction. `step` works out from the rows which one is due, so none is done twice.
"""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from enum import StrEnum, auto
from random import Random
from zoneinfo import ZoneInfo

from bot.blackjack.chips import Cents
from bot.economy.store.allowances import exceeds_supply
from bot.records.store.periods import this_week
from bot.store import actions, holds, ledger, posts, rule_sets
from bot.store.books import Books, ends_by_itself, open_account
from bot.store.ledger import Kind
from bot.tournaments.rules import stages
from bot.tournaments.rules.heat import STACK
from bot.tournaments.store import reminders, repeats, results, rows
from bot.tournaments.store.rows import OPENS_BEFORE, HeatRow, Tournament, TournamentPhase

MAX_EMPTY_RUNS = 3
_POSTPONED_SECONDS = 60
LATEST_START = 15 * 60
PAUSE_SECONDS = 8
"""The pause after a stage's last hand, in which players can read its result."""


class Cancellation(StrEnum):
    """Why a tournament was cancelled. Its value names the message that says so."""

    ORGANISER = auto()
    MOVED = auto()
    TOO_FEW = "too-few"
    LATE = auto()
    NO_TABLE = "no-table"
    NOBODY_PLAYED = "nobody-played"
    NO_WINNER = "no-winner"
    SEASON = auto()
    SUPPLY = auto()
    NO_CHANNEL = "no-channel"


_ENDS_REPEATS = (Cancellation.ORGANISER, Cancellation.MOVED, Cancellation.NO_CHANNEL)


def step(books: Books, id_: int) -> None:
    """Does the tournament's next step, if one is due."""
    tournament = rows.find(books, id_)
    if not tournament or tournament.ended:
        return
    if tournament.phase is TournamentPhase.SCHEDULED and books.now >= tournament.starts_at - OPENS_BEFORE:
        rules = (rule_sets.find(books, tournament.rule_name) or tournament.rule_set).rules
        tournament = rows.save(
            books, tournament._replace(phase=TournamentPhase.OPEN, rules=rules.model_dump_json())
        )
    if books.removed or not (
        tournament.phase is TournamentPhase.PLAYING or books.settings.allows(tournament.place)
    ):
        cancel(books, tournament, Cancellation.NO_CHANNEL)
    elif books.ending and tournament.is_under_way(books.now) and not ends_by_itself(books):
        cancel(books, tournament, Cancellation.SEASON)
    elif tournament.takes_entrants:
        tournament = _without_the_barred(books, tournament)
        if books.now >= tournament.starts_at:
            start(books, tournament)
        else:
            reminders.store_due(books, tournament)
    elif (due := due_at(tournament, rows.heats(books, tournament))) is not None and books.now >= due:
        _end_stage(books, tournament)


def due_at(tournament: Tournament, heats: list[HeatRow]) -> float | None:
    """When `step` next has something to do. It is None while a table is still playing, and after the end."""
    if tournament.phase is TournamentPhase.SCHEDULED:
        return tournament.starts_at - OPENS_BEFORE
    if tournament.phase is TournamentPhase.OPEN:
        return reminders.due_at(tournament)
    ends = [heat.ended_at for heat in heats if heat.ended_at is not None]
    return max(ends) + PAUSE_SECONDS if not tournament.ended and len(ends) == len(heats) else None


def take_out(books: Books, tournament: Tournament, account: int) -> Tournament:
    """Takes an entrant off the list before the start, and gives their buy-in back."""
    books.db.execute("DELETE FROM entrants WHERE account = ? AND tournament = ?", (account, tournament.id))
    ledger.transfer(
        books, Kind.WITHDRAWN, tournament.pool, account, tournament.buy_in, account, tournament.id
    )
    return rows.save(books, tournament._replace(entered=tournament.entered - 1))


def drop_those_who_cannot_pay(books: Books, new_chips: Callable[[int], Cents]) -> int | None:
    """Before a reset, withdraws those whose buy-ins the `new_chips` of their account would not cover.

    It does so for one tournament, and returns its id, or None if all can pay. The earliest is paid first.
    """
    paid: Counter[int] = Counter()
    for tournament in sorted(rows.unfinished(books), key=lambda each: each.starts_at):
        accounts = [each.account for each in rows.entrants(books, tournament.id) if tournament.takes_entrants]
        paid.update(dict.fromkeys(accounts, tournament.buy_in))
        if short := [account for account in accounts if paid[account] > new_chips(account)]:
            for account in short:
                tournament = take_out(books, tournament, account)
                books.db.execute(
                    "INSERT OR IGNORE INTO dropped_entrants VALUES (?, ?)", (account, tournament.id)
                )
            posts.add(books, posts.PostKind.DROPPED, tournament.id, tournament.channel)
            return tournament.id
    return None


def follow_time_zone(books: Books) -> None:
    """Moves each repeat to its day and time on the server's new clock.

    One that is, or would then be, within an hour of its start stays where it is. The next follows the clock.
    """
    zone, soon = ZoneInfo(books.settings.time_zone), books.now + OPENS_BEFORE
    for each in rows.unfinished(books):
        if each.repeat and each.takes_entrants:
            moved = int(datetime.fromisoformat(each.planned).replace(tzinfo=zone).timestamp())
            if min(moved, each.starts_at) > soon:
                rows.save(books, each._replace(starts_at=moved))
                if moved != each.starts_at:
                    actions.record(books, None, "repeat-moved", channel=each.channel, when=moved)


def channel_is_taken(books: Books, tournament: Tournament) -> bool:
    """Whether another tournament is being played in this tournament's channel."""
    return any(each.channel == tournament.channel for each in rows.in_play(books))


def start(books: Books, tournament: Tournament) -> None:
    tournament = _without_the_barred(books, tournament)
    if books.now > tournament.starts_at + LATEST_START:
        cancel(books, tournament, Cancellation.LATE)
    elif tournament.entered < stages.MIN_ENTRANTS:
        cancel(books, tournament, Cancellation.TOO_FEW)
    elif exceeds_supply(books, tournament.prize):
        cancel(books, tournament, Cancellation.SUPPLY)
    elif books.ending or channel_is_taken(books, tournament):
        rows.save(books, tournament._replace(starts_at=int(books.now) + _POSTPONED_SECONDS))
    else:
        pool, accounts = tournament.pool, [each.account for each in rows.entrants(books, tournament.id)]
        for account in accounts:
            ledger.transfer(books, Kind.POOLED, pool, pool, tournament.buy_in, account, tournament.id)
        ledger.transfer(
            books, Kind.HOUSE_PRIZE, books.house, pool, tournament.prize, books.house, tournament.id
        )
        _begin_stage(books, tournament, accounts)


def call_players(books: Books, heat: HeatRow) -> None:
    """Notes the heat's channel, and stores the post that mentions its players there."""
    assert heat.channel
    rows.note_thread(books, heat.id, heat.channel)
    rows.note_called(books, heat.id)
    posts.add(books, posts.PostKind.HEAT, heat.id, heat.channel)


def cancel(books: Books, tournament: Tournament, cause: Cancellation) -> Tournament:
    """Cancels a tournament, giving every buy-in back to its entrant and the prize back to the house."""
    pool, started = tournament.pool, tournament.phase is TournamentPhase.PLAYING
    for each in rows.entrants(books, tournament.id):
        kind = Kind.REFUND if started else Kind.WITHDRAWN
        ledger.transfer(books, kind, pool, each.account, tournament.buy_in, each.account, tournament.id)
    if started:
        ledger.transfer(
            books, Kind.HOUSE_PRIZE, pool, books.house, tournament.prize, books.house, tournament.id
        )
    if cause not in _ENDS_REPEATS:
        _repeat(books, tournament, cause)
    return rows.save(books, tournament._replace(phase=TournamentPhase.CANCELLED, cause=cause))


def give_up(books: Books, id_: int, cause: Cancellation) -> None:
    """Cancels a tournament, unless it has ended meanwhile."""
    if (tournament := rows.find(books, id_)) and not tournament.ended:
        cancel(books, tournament, cause)


def lose_channel(books: Books, channel: int) -> None:
    """Cancels any tournament whose channel has been deleted, or which is being played in a deleted thread."""
    for tournament in rows.unfinished(books):
        if channel in (tournament.channel, tournament.parent):
            cancel(books, tournament, Cancellation.NO_CHANNEL)
        elif any(heat.channel == channel and not heat.ended_at for heat in rows.heats(books, tournament)):
            cancel(books, tournament, Cancellation.NO_TABLE)


def _without_the_barred(books: Books, tournament: Tournament) -> Tournament:
    for each in rows.entrants(books, tournament.id):
        if holds.must_leave_contests(books, each.user):
            tournament = take_out(books, tournament, each.account)
    return tournament


def _begin_stage(books: Books, tournament: Tournament, accounts: list[int]) -> None:
    stage = tournament.stage + 1
    tables = stages.draw(accounts, Random(f"{tournament.seed} {stage}"))
    for number, seated in enumerate(tables, 1):
        books.db.execute(
            "INSERT INTO heats (guild, tournament, stage, number, channel) VALUES (?, ?, ?, ?, ?)",
            (books.guild, tournament.id, stage, number, tournament.channel if len(tables) == 1 else None),
        )
        books.db.executemany(
            """UPDATE entrants SET stage = ?, heat = ?, seat = ?, stack = ?, through = 0, rank = 1,
               out_in = 0, out = NULL, has_bet = 0, tied_stack = 0
               WHERE account = ? AND tournament = ?""",
            [(stage, number, seat, STACK, account, tournament.id) for seat, account in enumerate(seated)],
        )
    rows.save(books, tournament._replace(phase=TournamentPhase.PLAYING, stage=stage))


def _end_stage(books: Books, tournament: Tournament) -> None:
    entrants = rows.entrants(books, tournament.id)
    through = [each.account for each in entrants if each.through and each.stage == tournament.stage]
    if len(through) > 1:
        _begin_stage(books, tournament, through)
    elif results.award(books, tournament, entrants):
        _repeat(books, tournament)
        rows.save(books, tournament._replace(phase=TournamentPhase.OVER, week=this_week(books)))
    else:
        cancel(
            books,
            tournament,
            Cancellation.NO_WINNER if any(e.played for e in entrants) else Cancellation.NOBODY_PLAYED,
        )


def _repeat(books: Books, last: Tournament, cancelled_for: Cancellation | None = None) -> None:
    if not last.repeat:
        return
    empty_runs = 0 if last.entered else last.empty_runs + (cancelled_for is Cancellation.TOO_FEW)
    if empty_runs >= MAX_EMPTY_RUNS:
        actions.record(books, None, "repeats-stopped", channel=last.channel, count=empty_runs)
        return
    planned, zone = datetime.fromisoformat(last.planned), ZoneInfo(books.settings.time_zone)
    day, starts_at = repeats.next_start(planned.date(), planned.time(), last.repeat, zone, books.now)
    following = last._replace(
        pool=open_account(books, "table"),
        seed=Random(last.seed).getrandbits(62),
        planned=datetime.combine(day, planned.time()).isoformat(),
        starts_at=int(starts_at),
        phase=TournamentPhase.SCHEDULED,
        stage=0,
        entered=0,
        message=None,
        empty_runs=empty_runs,
        emptied=False,
        pinged=False,
        reminded=False,
    )
    rows.insert(books, following)
