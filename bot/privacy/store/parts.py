"""Every part of a person's data: the account itself, and what each feature stores."""

from collections.abc import Mapping

from bot.admin.store.personal import LogData
from bot.blackjack.refusal import Refusal
from bot.competition.store.personal import CompetitionData
from bot.duels.store.personal import DuelData
from bot.economy.store.personal import EconomyData
from bot.learning.store.personal import ChallengeData
from bot.records.store.personal import RecordData
from bot.shop.store.personal import ShopData
from bot.store import holds, ledger, players
from bot.store.books import Books
from bot.store.holds import Hold
from bot.store.personal import Json, NoErasure, PersonalData, as_date, in_chips, readable, rows_of
from bot.store.players import Player
from bot.tables.store.personal import TableData
from bot.tournaments.store.personal import TournamentData

GRACE = 30 * 86400
"""How long a deleted member gets no starting chips, and a server's data outlasts the bot's removal."""


class AccountData(PersonalData):
    """A member's account, its ledger and their holds."""

    by_account = ("players",)
    by_user = {"holds": "user"}
    notes = {
        "amounts": "In chips. A ledger's changes add up to the balance.",
        "times": "In UTC. Periods follow the server's time zone.",
        "listed": "Whether you are shown on that leaderboard.",
        "ref": "The number of the round, the tournament, the admin's action or the shop's title,"
        " or a role's id.",
    }

    def export_user(self, books: Books, user: int) -> Json:
        held = holds.holds(books, user).items()
        return {
            "holds": {
                kind.lower(): None if until == holds.FOREVER else as_date(until) for kind, until in held
            }
        }

    def export_account(self, books: Books, player: Player) -> Json:
        return rows_of(books, "players", player.account)[0] | {
            **({"absent_at": None} if player.absent_at == players.UNCHECKED else {}),
            "balance": in_chips(player.balance),
            "ledger": [_entry(entry) for entry in ledger.entries(books, player.account)],
        }

    def require_erasable(self, books: Books, user: int) -> None:
        if player := players.find(books, user):
            if player.staked:
                raise Refusal(NoErasure.STAKE_ON_TABLE)
            books.require_season()  # or the player below them would move up into their final place

    def waits(self, books: Books, user: int, player: Player) -> Mapping[Hold, float]:
        return {Hold.WELCOME: books.now + GRACE}


def _entry(entry: ledger.Entry) -> Json:
    # A lost stake left the balance when it was placed, so the changes add up without it.
    lost = {"change": 0, "stake_lost": -entry.change} if entry.kind == ledger.Kind.LOST else {}
    # A role's id is too long for a number in JSON.
    item = {"ref": str(entry.ref)} if entry.ref and entry.kind.startswith(ledger.Kind.SHOP) else {}
    return readable(entry._asdict() | lost | item)


PARTS = (
    AccountData(),
    TableData(),
    RecordData(),
    EconomyData(),
    ShopData(),
    ChallengeData(),
    TournamentData(),
    DuelData(),
    CompetitionData(),
    LogData(),
)
BY_ACCOUNT = [table for part in reversed(PARTS) for table in part.by_account]
