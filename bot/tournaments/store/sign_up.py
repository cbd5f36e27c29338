"""What members ask of a tournament: to open, join, withdraw from, start early or cancel it."""

from datetime import datetime
from enum import auto
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.economy.store import gifts
from bot.economy.store.allowances import require_supply
from bot.records.store.careers import require_rounds
from bot.store import actions, holds, ledger, moderator_bans, players, rule_sets
from bot.store.actions import Order
from bot.store.books import Books, Closed, open_account
from bot.store.ledger import Kind
from bot.store.players import Member
from bot.store.settings import Place
from bot.tournaments.rules.stages import MAX_ENTRANTS, MIN_ENTRANTS
from bot.tournaments.store import progress, reminders, rows
from bot.tournaments.store.progress import Cancellation
from bot.tournaments.store.rows import Tournament, TournamentPhase

MAX_IN_SERVER = 25
_SECONDS_A_HAND, _SECONDS_TO_GATHER = 240, 600
"""These give an ample estimate of a tournament's length: two stages, with every timer running out."""


class NoTournament(Reason):
    """Why a request about a tournament is refused."""

    TOURNAMENT_NONE = auto()
    TOURNAMENT_EXISTS = auto()
    TOURNAMENT_WOULD_OVERLAP = auto()
    TOURNAMENT_SECOND_REPEAT = auto()
    TOURNAMENT_TOO_MANY = auto()
    TOURNAMENT_CHANNEL_CLOSED = auto()
    TOURNAMENT_PRIZE_NEEDS_ADMIN = auto()
    TOURNAMENT_BUY_IN_ABOVE_CAP = auto()
    TOURNAMENT_BUY_IN_GIFTS_OFF = auto()
    TOURNAMENT_NOT_YET_OPEN = auto()
    TOURNAMENT_FAR_OFF = auto()
    GAME_NIGHT_EXISTS = auto()
    TOURNAMENT_STARTED = auto()
    TOURNAMENT_ENDED = auto()
    TOURNAMENT_OUT_OF_REACH = auto()
    TOURNAMENT_FULL = auto()
    TOURNAMENT_JOINED = auto()
    TOURNAMENT_NOT_JOINED = auto()
    TOURNAMENT_TOO_NEW = auto()
    TOURNAMENT_UNAFFORDABLE = auto()
    TOURNAMENT_TOO_FEW = auto()
    TOURNAMENT_CANCEL_NEEDS_ADMIN = auto()
    TOURNAMENT_START_NEEDS_ADMIN = auto()
    TOURNAMENT_UNCONFIRMED_BAN = auto()
    TOURNAMENT_JOIN_GIFTS_OFF = auto()
    TOURNAMENT_JOIN_ABOVE_CAP = auto()


class Plan(NamedTuple):
    """The options that an organiser chooses for a new tournament."""

    buy_in: Cents = 0
    prize: Cents = 0
    hands: int = 10
    rules: str | None = None
    starts_in: int = 300
    repeat: str | None = None
    most: int = MAX_ENTRANTS
    locale: str = ""
    seed: int = 0
    starts_at: int | None = None
    """The moment at which the tournament starts. If it is set, `starts_in` is ignored."""
    ping_role: int | None = None


def create(books: Books, order: Order, place: Place, plan: Plan, *, admin: bool) -> Tournament:
    """Opens a tournament's sign-up."""
    books.require_season()
    settings, others = books.settings, rows.unfinished(books)
    if not settings.allows(place):
        raise Refusal(NoTournament.TOURNAMENT_CHANNEL_CLOSED)
    if books.season_is_overdue:  # or new tournaments could delay the season's end
        raise Refusal(Closed.SEASON_ENDING)
    starts_at = plan.starts_at or int(books.now) + plan.starts_in
    if waiting := rows.unfinished_in(books, place.channel):
        _require_over_in_time(plan, starts_at, waiting[0])
    if len(others) >= MAX_IN_SERVER:
        raise Refusal(NoTournament.TOURNAMENT_TOO_MANY, count=MAX_IN_SERVER)
    if not admin:
        _require_within_a_moderators_reach(books, plan)
    require_supply(books, plan.prize)
    name, rules = rule_sets.require(books, plan.rules or settings.terms(place).rules)
    actions.record(
        books, order, "tournament-start", channel=place.channel, chips=plan.buy_in, limit=plan.prize
    )
    tournament = Tournament(
        id=0,
        guild=books.guild,
        channel=place.channel,
        parent=place.parent,
        pool=open_account(books, "table"),
        buy_in=plan.buy_in,
        prize=plan.prize,
        hands=plan.hands,
        rule_name=name,
        rules=rules.model_dump_json(),
        most=plan.most,
        locale=plan.locale,
        seed=plan.seed,
        repeat=plan.repeat,
        planned=datetime.fromtimestamp(starts_at, ZoneInfo(settings.time_zone)).isoformat(),
        starts_at=starts_at,
        phase=TournamentPhase.OPEN,
        by_admin=admin,
        ping_role=plan.ping_role,
    )
    return rows.insert(books, tournament)


def join(books: Books, id_: int, member: Member) -> Tournament:
    tournament = _open(books, id_)
    if bar := holds.bar_on_betting(books, member.user):
        raise bar
    if moderator_bans.keeps_from_joining(books, member.user, id_):
        raise Refusal(NoTournament.TOURNAMENT_UNCONFIRMED_BAN)
    if id_ in rows.entered_by(books, member.user):
        raise Refusal(NoTournament.TOURNAMENT_JOINED, when=tournament.starts_at)
    if tournament.entered >= tournament.most:
        raise Refusal(NoTournament.TOURNAMENT_FULL, count=tournament.most)
    if tournament.buy_in and books.now < (of_age := gifts.of_age_at(member.user)):
        raise Refusal(NoTournament.TOURNAMENT_TOO_NEW, count=gifts.MIN_AGE_DAYS, when=of_age)
    player = players.enrol(books, member)
    if tournament.buy_in:
        require_rounds(books, player.account)
    if player.balance < tournament.buy_in:
        raise Refusal(NoTournament.TOURNAMENT_UNAFFORDABLE, chips=tournament.buy_in, balance=player.balance)
    if tournament.buy_in and not tournament.by_admin:
        _require_room_for_gift(books, member, player.account, tournament.buy_in)
    books.db.execute(
        """INSERT INTO entrants (account, tournament, seat, joined_at)
           SELECT ?1, ?2, ifnull(max(seat), 0) + 1, ?3 FROM entrants WHERE tournament = ?2""",
        (player.account, id_, int(books.now)),
    )
    ledger.transfer(
        books, Kind.BUY_IN, player.account, tournament.pool, tournament.buy_in, player.account, id_
    )
    return rows.save(books, tournament._replace(entered=tournament.entered + 1))


def withdraw(books: Books, id_: int, user: int) -> Tournament:
    tournament, player = _open(books, id_), players.find(books, user)
    if not (player and id_ in rows.entered_by(books, user)):
        raise Refusal(NoTournament.TOURNAMENT_NOT_JOINED)
    return progress.take_out(books, tournament, player.account)


def start_now(books: Books, order: Order, id_: int, *, admin: bool, confirmed: bool = False) -> None:
    tournament = _open(books, id_)
    if tournament.by_admin and not admin:
        raise Refusal(NoTournament.TOURNAMENT_START_NEEDS_ADMIN, when=tournament.starts_at)
    if tournament.phase is TournamentPhase.SCHEDULED:
        raise Refusal(NoTournament.TOURNAMENT_NOT_YET_OPEN, when=tournament.starts_at - rows.OPENS_BEFORE)
    if progress.channel_is_taken(books, tournament):
        raise Refusal(NoTournament.TOURNAMENT_EXISTS)
    if tournament.entered < MIN_ENTRANTS:
        raise Refusal(NoTournament.TOURNAMENT_TOO_FEW)
    if tournament.starts_at - books.now > reminders.LONG_BEFORE and not confirmed:
        raise Refusal(NoTournament.TOURNAMENT_FAR_OFF, when=tournament.starts_at, count=tournament.entered)
    actions.record(books, order, "tournament-now", channel=tournament.channel)
    progress.start(books, tournament._replace(starts_at=int(books.now)))


def cancel(books: Books, order: Order, channel: int, *, admin: bool) -> Tournament:
    """Cancels the channel's current or next tournament and its repeats, and gives the buy-ins back."""
    tournament = rows.latest_in(books, channel)
    if not tournament or tournament.ended:
        raise Refusal(NoTournament.TOURNAMENT_NONE)
    if not admin and tournament.phase is TournamentPhase.PLAYING:
        raise Refusal(NoTournament.TOURNAMENT_CANCEL_NEEDS_ADMIN)
    actions.record(books, order, "tournament-cancel", channel=channel)
    return progress.cancel(books, tournament, Cancellation.ORGANISER)


def game_night(books: Books) -> Tournament | None:
    """The server's next tournament that repeats."""
    return min(
        (each for each in rows.unfinished(books) if each.repeat), key=lambda t: t.starts_at, default=None
    )


def call_off(
    books: Books, order: Order, id_: int, cause: Cancellation = Cancellation.ORGANISER
) -> Tournament:
    """Cancels a tournament that has not started, and its repeats."""
    tournament = _open(books, id_)
    actions.record(books, order, "tournament-cancel", channel=tournament.channel)
    return progress.cancel(books, tournament, cause)


def set_game_night(books: Books, order: Order, replaced: int, place: Place, plan: Plan) -> None:
    """Opens a repeating tournament. One that it replaces is called off, and passes its terms on."""
    if not replaced:
        if game_night(books):
            raise Refusal(NoTournament.GAME_NIGHT_EXISTS)
        create(books, order, place, plan._replace(repeat=plan.repeat or "weekly"), admin=True)
        return
    old = _open(books, replaced)
    rules = old.rule_name if rule_sets.find(books, old.rule_name) else None
    plan = plan._replace(
        buy_in=old.buy_in, prize=old.prize, hands=old.hands, rules=rules, repeat=plan.repeat or old.repeat
    )
    if (place.channel, plan.starts_at, plan.repeat) != (old.channel, old.starts_at, old.repeat):
        call_off(books, order, replaced, Cancellation.MOVED)
        create(books, order, place, plan, admin=True)


def follow_settings(books: Books, order: Order) -> None:
    """Calls off each tournament that has not started, if tables may no longer open in its channel."""
    for each in rows.unfinished(books):
        if each.takes_entrants and not (books.settings.allows(each.place) or books.ending):
            call_off(books, order, each.id, Cancellation.NO_CHANNEL)


def _require_over_in_time(plan: Plan, starts_at: int, other: Tournament) -> None:
    """Refuses a second tournament in a channel, unless it would be over before the other one starts."""
    if not other.takes_entrants or starts_at >= other.starts_at:
        raise Refusal(NoTournament.TOURNAMENT_EXISTS)
    if plan.repeat:
        raise Refusal(NoTournament.TOURNAMENT_SECOND_REPEAT, when=other.starts_at)
    if starts_at + (length := plan.hands * _SECONDS_A_HAND + _SECONDS_TO_GATHER) > other.starts_at:
        raise Refusal(NoTournament.TOURNAMENT_WOULD_OVERLAP, when=other.starts_at, count=length // 60)


def _require_room_for_gift(books: Books, member: Member, account: int, buy_in: Cents) -> None:
    """Refuses a buy-in that would not be allowed as a gift.

    A moderator's tournament moves chips between members, so its buy-in has a gift's limits.
    """
    settings = books.settings
    if not settings.gifts:
        raise Refusal(NoTournament.TOURNAMENT_JOIN_GIFTS_OFF)
    if buy_in > (left := gifts.left_to_send(books, member, account)):
        tomorrow = settings.day_ends(books.now)
        raise Refusal(
            NoTournament.TOURNAMENT_JOIN_ABOVE_CAP, limit=settings.gift_cap, chips=left, when=tomorrow
        )


def _require_within_a_moderators_reach(books: Books, plan: Plan) -> None:
    if plan.prize:
        raise Refusal(NoTournament.TOURNAMENT_PRIZE_NEEDS_ADMIN)
    if plan.buy_in and not books.settings.gifts:
        raise Refusal(NoTournament.TOURNAMENT_BUY_IN_GIFTS_OFF)
    if plan.buy_in > books.settings.gift_cap:
        raise Refusal(NoTournament.TOURNAMENT_BUY_IN_ABOVE_CAP, limit=books.settings.gift_cap)


def _open(books: Books, id_: int) -> Tournament:
    """Returns the tournament, and refuses unless its sign-up is open."""
    tournament = rows.find(books, id_)
    if not tournament or tournament.ended:
        raise Refusal(NoTournament.TOURNAMENT_ENDED)
    if tournament.phase is TournamentPhase.PLAYING:
        raise Refusal(NoTournament.TOURNAMENT_STARTED)
    books.require_season()
    return tournament
