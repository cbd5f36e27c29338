"""What the bot's database holds, read from outside its process."""

from bot.blackjack.chips import CHIP
from bot.hosting.store.audit import audit
from bot.records.store import history
from bot.store.books import read_books
from bot.store.db import files
from bot.tables import snapshot
from bot.tournaments.heat_policy import HEATS


class Truth:
    """Use it in a `with`, and only briefly: an open reader would spare the bot its crash recovery."""

    def __init__(self, path):
        self.db = files.connect_read_only(path)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.db.close()

    def one(self, sql, *values):
        row = self.db.execute(sql, values).fetchone()
        return row[0] if row else None

    def table(self, channel):
        saved = self.one("SELECT snapshot FROM tables WHERE channel = ?", channel.id)
        return saved and snapshot.decode(saved, HEATS.load)

    def finished(self, guild, number):
        past = history.find(read_books(self.db, guild.id, 0), number)
        return past and past.facts

    def account(self, member):
        return self.one(
            "SELECT account FROM players WHERE user = ? AND guild = ?", member.id, member.guild.id
        )

    def chips(self, member):
        return self.one("SELECT balance FROM accounts WHERE id = ?", self.account(member)) / CHIP

    def transfers(self, member, kind):
        return self.one(
            "SELECT count(*) FROM ledger WHERE player = ? AND kind = ?", self.account(member), kind
        )

    def mismatches(self):
        return audit(self.db).mismatches
