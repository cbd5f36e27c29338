"""Reading and writing the rows of a duel and its two players. No card is in what these return."""

from typing import Any, NamedTuple

from bot.blackjack.chips import Cents
from bot.duels.rules import Ending, Run
from bot.store.books import Books
from bot.store.db.connection import Sql
from bot.store.posts import Shown
from bot.store.rule_sets import RuleSet, parse_stored


class Duel(NamedTuple):
    """A row of `duels`, whose migration explains each field."""

    id: int
    guild: int
    channel: int
    pool: int
    stake: Cents
    rule_name: str
    rules: str
    locale: str
    invited: int | None
    mentions: bool
    due: int | None
    accepted: bool = False
    ending: Ending | None = None
    version: int = 0
    shown: int | None = None
    message: int | None = None
    digest: str = ""

    @property
    def rule_set(self) -> RuleSet:
        return RuleSet(self.rule_name, parse_stored(self.rules))


class Duellist(NamedTuple):
    """One of a duel's players."""

    account: int
    user: int
    name: str
    challenger: bool
    stack: Cents
    played: int
    rival: int | None
    result: str | None

    @property
    def run(self) -> Run:
        return Run(self.stack, self.played)


class DuelScore(NamedTuple):
    """A member's decided duels."""

    won: int = 0
    lost: int = 0
    tied: int = 0


def find(books: Books, id_: int) -> Duel | None:
    return next(iter(select(books, "id = ?", id_)), None)


def select(books: Books, where: str, *values: Any) -> list[Duel]:
    sql = f"SELECT {', '.join(Duel._fields)} FROM duels WHERE guild = ? AND {where}"
    found = map(Duel._make, books.db.execute(sql, (books.guild, *values)))
    return [each._replace(ending=each.ending and Ending(each.ending)) for each in found]


def open_duels(books: Books, user: int) -> list[Duel]:
    """The duels that have not ended, of those that the member has made, accepted or been invited to."""
    own = """SELECT duel FROM players JOIN duellists USING (account)
             WHERE user = ?2 AND guild = ?1 AND result IS NULL
             UNION ALL SELECT id FROM duels WHERE invited = ?2"""
    return select(
        books, f"id IN ({own}) AND ending IS NULL ORDER BY accepted DESC, invited IS ?2, +due", user
    )


def duellists(books: Books, duel: int) -> list[Duellist]:
    """The challenger, and then their rival. One who has deleted their data is left out."""
    sql = f"""SELECT {", ".join(Duellist._fields)} FROM duellists JOIN players USING (account)
              WHERE duel = ? ORDER BY challenger DESC"""
    return list(map(Duellist._make, books.db.execute(sql, (duel,))))


def duellist(books: Books, duel: int, user: int) -> Duellist | None:
    return next((each for each in duellists(books, duel) if each.user == user), None)


def score(books: Books, account: int, rival: int | None = None) -> DuelScore:
    """The account's results against that rival's account, or against everyone."""
    sql = """SELECT result, count(*) FROM duellists
             WHERE account = ?1 AND result IS NOT NULL AND (?2 IS NULL OR rival = ?2) GROUP BY result"""
    return DuelScore(**dict(books.db.execute(sql, (account, rival))))


def insert(books: Books, duel: Duel, shoes: str) -> Duel:
    """Stores a new duel, and gives it its id."""
    (last,) = books.db.execute("SELECT ifnull(max(id), 0) FROM duels").fetchone()
    duel = duel._replace(id=max(last + 1, int(books.now * 1000)))
    books.db.execute(f"INSERT INTO duels VALUES ({'?, ' * len(duel)}?)", (*duel, shoes))
    return duel


def save(books: Books, duel: Duel) -> Duel:
    """Stores a change that the duel's message must show."""
    books.db.execute(
        """UPDATE duels SET invited = :invited, due = :due, accepted = :accepted, ending = :ending,
           version = version + 1, shoes = iif(:ending IS NULL, shoes, '') WHERE id = :id""",
        duel._asdict(),
    )
    return duel


def servers(db: Sql) -> list[int]:
    """The servers in which a duel has anything still to do or to show."""
    sql = """SELECT abs(guild) FROM duels WHERE due IS NOT NULL
             UNION SELECT abs(guild) FROM duels WHERE shown < version"""
    return [guild for (guild,) in db.execute(sql)]


def message_of(books: Books, id_: int) -> Shown:
    found = find(books, id_)
    return Shown(found.channel, found.message, found.digest) if found else Shown()


def note_message(books: Books, id_: int, shown: Shown) -> None:
    sql = "UPDATE duels SET message = ?, digest = ? WHERE id = ? AND guild = ?"
    books.db.execute(sql, (shown.message, shown.digest, id_, books.guild))


def note_shown(books: Books, duel: Duel) -> None:
    sql = "UPDATE duels SET shown = ? WHERE id = ? AND guild = ?"
    books.db.execute(sql, (duel.version, duel.id, books.guild))
