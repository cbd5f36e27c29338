"""Reading and writing the rows of a tournament, its heats and its entrants."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from bot.blackjack.chips import Cents
from bot.store.books import Books
from bot.store.db.connection import Sql
from bot.store.posts import Shown
from bot.store.rule_sets import RuleSet, parse_stored
from bot.store.settings import Place, ServerSettings
from bot.tournaments.rules.heat import Heat, Out
from bot.tournaments.rules.stages import Finish

OPENS_BEFORE = 3600
"""How many seconds before its start a repeat becomes `OPEN`, after which it may be started early."""
_UNDER_WAY = "phase IN ('open', 'playing')"


class TournamentPhase(StrEnum):
    """Where a tournament stands.

    Only a repeat is ever `SCHEDULED`, until the last hour before its start. It takes entrants in that phase
    too.
    """

    SCHEDULED = auto()
    OPEN = auto()
    PLAYING = auto()
    OVER = auto()
    CANCELLED = auto()


class Tournament(NamedTuple):
    """A row of `tournaments`, whose migration explains each field."""

    id: int
    guild: int
    channel: int
    parent: int | None
    pool: int
    buy_in: Cents
    prize: Cents
    hands: int
    rule_name: str
    rules: str
    most: int
    locale: str
    seed: int
    repeat: str | None
    planned: str
    starts_at: int
    phase: TournamentPhase
    stage: int = 0
    entered: int = 0
    cause: str | None = None
    message: int | None = None
    shown: bool = False
    by_admin: bool = False
    empty_runs: int = 0
    emptied: bool = False
    week: int | None = None
    digest: str = ""
    ping_role: int | None = None
    pinged: bool = False
    reminded: bool = False

    @property
    def place(self) -> Place:
        return Place(abs(self.guild), self.channel, self.parent)

    @property
    def rule_set(self) -> RuleSet:
        return RuleSet(self.rule_name, parse_stored(self.rules))

    @property
    def total(self) -> Cents:
        """The pool: the buy-ins and the house's prize."""
        return self.entered * self.buy_in + self.prize

    @property
    def takes_entrants(self) -> bool:
        return self.phase in (TournamentPhase.SCHEDULED, TournamentPhase.OPEN)

    @property
    def ended(self) -> bool:
        return self.phase in (TournamentPhase.OVER, TournamentPhase.CANCELLED)

    def is_under_way(self, now: float) -> bool:
        """Whether an admin's end of the season cancels it. A repeat is spared until its last hour."""
        return not (self.repeat and self.takes_entrants and self.starts_at - now > OPENS_BEFORE)


class HeatRow(NamedTuple):
    """One table of a stage."""

    id: int
    tournament: int
    stage: int
    number: int
    channel: int | None
    called: bool
    played: int
    ended_at: float | None


class Entrant(NamedTuple):
    """A member who has joined, and how they stand at their latest table."""

    account: int
    user: int
    name: str
    stage: int
    heat: int
    played: bool
    through: bool
    rank: int
    out_in: int
    stack: Cents
    place: int | None
    prize: Cents
    title: str
    out: Out | None = None
    banned: bool = False
    has_bet: bool = False
    tied_stack: Cents = 0

    def finish(self, final: int = 0) -> Finish:
        """What ranks the entrant in the whole tournament. `final` is the final's stage number, or 0."""
        fields = {name: getattr(self, name) for name in Finish._fields}
        return Finish(**fields)._replace(rank=self.rank if self.stage == final else 0)


class Overview(NamedTuple):
    """Everything that the tournament's message shows. It holds no player's bet."""

    tournament: Tournament
    heats: list[HeatRow]
    entrants: list[Entrant]
    settings: ServerSettings
    upcoming: Tournament | None
    """The next repeat of this tournament, once this one has ended."""
    result_due: bool = False
    """Whether the channel has yet to be shown how an earlier tournament ended."""

    def users_at(self, heat: HeatRow) -> list[int]:
        return [each.user for each in self.entrants if (each.stage, each.heat) == (heat.stage, heat.number)]


def find(books: Books, id_: int) -> Tournament | None:
    return next(iter(_select(books, "id = ?", id_)), None)


def latest_in(books: Books, channel: int) -> Tournament | None:
    """The channel's tournament that is being played or starts next. Failing that, its latest tournament."""
    if waiting := unfinished_in(books, channel):
        return waiting[0]
    return next(iter(_select(books, "channel = ? ORDER BY starts_at DESC, id DESC LIMIT 1", channel)), None)


def unfinished_in(books: Books, channel: int) -> list[Tournament]:
    """The channel's tournaments that have not ended, in the order in which they are played."""
    here = (each for each in unfinished(books) if each.channel == channel)
    return sorted(here, key=lambda each: (each.takes_entrants, each.starts_at))


def in_play(books: Books) -> list[Tournament]:
    return [each for each in unfinished(books) if each.phase is TournamentPhase.PLAYING]


def unfinished(books: Books) -> list[Tournament]:
    """The server's tournaments that have not ended."""
    return [each for each in _select(books, "NOT shown") if not each.ended]


def under_way(books: Books) -> int:
    return sum(each.is_under_way(books.now) for each in unfinished(books))


def to_resume(db: Sql) -> list[tuple[int, int]]:
    """The server and id of each tournament that has anything still to do or to show."""
    return db.execute("SELECT abs(guild), id FROM tournaments WHERE NOT shown").fetchall()


def entered_by(books: Books, user: int) -> dict[int, TournamentPhase]:
    """The phase of each unfinished tournament that the member has joined, by id."""
    sql = f"""SELECT id, phase FROM players JOIN entrants USING (account) JOIN tournaments ON id = tournament
              WHERE user = ? AND players.guild = ? AND (phase = 'scheduled' OR {_UNDER_WAY})"""
    return {id_: TournamentPhase(phase) for id_, phase in books.db.execute(sql, (user, books.guild))}


def trophies(books: Books, user: int) -> int:
    sql = """SELECT count(*) FROM players JOIN entrants USING (account)
             WHERE user = ? AND guild = ? AND instr(badges, 'tournament-win')"""
    return int(books.db.execute(sql, (user, books.guild)).fetchone()[0])


def entrants(books: Books, tournament: int) -> list[Entrant]:
    """The tournament's entrants, in the order in which they joined or, after the start, by their seats."""
    sql = f"""SELECT {", ".join(Entrant._fields)} FROM entrants JOIN players USING (account)
              WHERE tournament = ? ORDER BY seat"""
    found = map(Entrant._make, books.db.execute(sql, (tournament,)))
    return [each._replace(out=each.out and Out(each.out)) for each in found]


def banned_from(books: Books, tournament: int) -> set[int]:
    """The accounts that have been banned since the tournament started, even if the ban has been lifted."""
    sql = "SELECT account FROM entrants WHERE tournament = ? AND banned"
    return {account for (account,) in books.db.execute(sql, (tournament,))}


def heats(books: Books, tournament: Tournament) -> list[HeatRow]:
    """The heats of the tournament's current stage, in order."""
    sql = f"SELECT {', '.join(HeatRow._fields)} FROM heats WHERE tournament = ? AND stage = ? ORDER BY number"
    return [HeatRow(*row) for row in books.db.execute(sql, (tournament.id, tournament.stage))]


def heat_in(books: Books, channel: int) -> HeatRow | None:
    """The heat that has this channel's table just now, if any."""
    columns = ", ".join(f"h.{name}" for name in HeatRow._fields)
    sql = f"""SELECT {columns} FROM heats AS h
              JOIN tournaments AS t ON t.id = tournament AND t.stage = h.stage
              WHERE h.guild = ? AND h.channel = ? AND called AND phase = 'playing'"""
    row = books.db.execute(sql, (books.guild, channel)).fetchone()
    return HeatRow(*row) if row else None


def tournament_of(books: Books, heat: int) -> int:
    """The id of the heat's tournament, or 0 if it has been deleted."""
    row = books.db.execute("SELECT tournament FROM heats WHERE id = ?", (heat,)).fetchone()
    return int(row[0]) if row else 0


def overview(books: Books, id_: int) -> Overview | None:
    if not (tournament := find(books, id_)):
        return None
    others = _select(books, "NOT shown AND channel = ? AND id != ?", tournament.channel, id_)
    repeats = (each for each in others if each.repeat and not each.ended)
    return Overview(
        tournament,
        heats(books, tournament),
        entrants(books, id_),
        books.settings,
        next(repeats, None) if tournament.repeat and tournament.ended else None,
        any(each.ended for each in others),
    )


def insert(books: Books, tournament: Tournament) -> Tournament:
    """Stores a new tournament, and gives it its id."""
    sql = f"INSERT INTO tournaments VALUES (NULL{', ?' * len(tournament[1:])})"
    return tournament._replace(id=books.db.execute(sql, tournament[1:]).lastrowid or 0)


def save(books: Books, tournament: Tournament) -> Tournament:
    """Stores the fields of a tournament that change while it runs."""
    books.db.execute(
        """UPDATE tournaments SET phase = :phase, stage = :stage, entered = :entered, cause = :cause,
           starts_at = :starts_at, rules = :rules, emptied = :emptied, week = :week,
           pinged = :pinged, reminded = :reminded WHERE id = :id""",
        tournament._asdict(),
    )
    return tournament


def message_of(books: Books, id_: int) -> Shown:
    found = find(books, id_)
    return Shown(found.channel, found.message, found.digest) if found else Shown()


def note_message(books: Books, id_: int, shown: Shown) -> None:
    sql = "UPDATE tournaments SET message = ?, digest = ? WHERE id = ? AND guild = ?"
    books.db.execute(sql, (shown.message, shown.digest, id_, books.guild))


def note_end_shown(books: Books, id_: int) -> None:
    books.db.execute("UPDATE tournaments SET shown = 1 WHERE id = ? AND guild = ?", (id_, books.guild))


def dropped(books: Books, id_: int) -> list[int]:
    """The users who are still to be told that a reset of chips has taken them out of the tournament."""
    sql = "SELECT user FROM dropped_entrants JOIN players USING (account) WHERE tournament = ? ORDER BY user"
    return [user for (user,) in books.db.execute(sql, (id_,))]


def forget_dropped(books: Books, id_: int) -> None:
    books.db.execute("DELETE FROM dropped_entrants WHERE tournament = ?", (id_,))


def note_thread(books: Books, heat: int, thread: int) -> None:
    books.db.execute("UPDATE heats SET channel = ? WHERE id = ?", (thread, heat))


def note_called(books: Books, heat: int) -> None:
    books.db.execute("UPDATE heats SET called = 1 WHERE id = ?", (heat,))


def note_standings(books: Books, tournament: int, id_: int, heat: Heat) -> None:
    """Copies a heat's standings to its entrants' rows, and marks the heat as ended if it is over."""
    through = set() if heat.next_up or heat.final else {each.account for each in heat.going_through()}
    books.db.executemany(
        """UPDATE entrants SET played = played OR ?, through = ?, rank = ?, out_in = ?, stack = ?,
           out = ?, has_bet = ?, tied_stack = ? WHERE account = ? AND tournament = ?""",
        [
            (
                c.played,
                c.account in through,
                heat.rank(c.account),
                c.out_in,
                c.before if c.out else c.stack,
                c.out,
                c.played,
                c.tied_stack,
                c.account,
                tournament,
            )
            for c in heat.contenders
        ],
    )
    sql = "UPDATE heats SET played = ?, ended_at = ? WHERE id = ?"
    books.db.execute(sql, (heat.played, None if heat.next_up else books.now, id_))


def _select(books: Books, where: str, *values: Any) -> list[Tournament]:
    found = books.db.execute(f"SELECT * FROM tournaments WHERE guild = ? AND {where}", (books.guild, *values))
    return [each._replace(phase=TournamentPhase(each.phase)) for each in map(Tournament._make, found)]
