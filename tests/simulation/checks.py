"""What must hold whenever nothing is under way."""

from collections import Counter

from bot.hosting.store.audit import audit
from bot.tables import snapshot
from bot.tournaments.heat_policy import HEATS
from tests.simulation.disk import ERASING
from tests.simulation.failure import require
from tests.simulation.model import CHAMPION_ROLE

# Longer than the longest back-off: by then, whatever a fault held up has been tried again.
RECOVERY = 62


def answers(calls):
    for call in calls:
        accepted, unknown = call.answers.count("accepted"), call.answers.count("cancelled")
        require(max(accepted, call.commits) <= 1, "once", "{} {} was acted on twice", call.kind, call.id)
        if call.journalled:
            fits = accepted <= call.commits <= accepted + unknown
            require(fits, "answers", "{} was {}, with {} commits", call.kind, call.answers, call.commits)


def books(db):
    mismatches = audit(db).mismatches
    require(not mismatches, "audit", "{}", mismatches)


def memory_equals_disk(world):
    """Returns the states of the tables in memory."""
    states = []
    for channel, saved, awake, held in world.db.execute(
        "SELECT channel, snapshot, awake, balance FROM tables JOIN accounts ON id = account"
    ):
        if table := world.casino.tables.in_memory(channel):
            if world.compared.get(channel) != (table.state, saved):
                require(
                    snapshot.decode(saved, HEATS.load) == table.state,
                    "memory equals disk",
                    "channel {}",
                    channel,
                )
                world.compared[channel] = table.state, saved
            states.append(table.state)
        require(awake or not held, "progress", "channel {} is asleep with stakes", channel)
        require(table or not held or not world.calm, "progress", "channel {} was not loaded", channel)
    require(len(states) == len(world.loaded()), "memory equals disk", "a table in memory has no row")
    return states


def balances(world, states):
    on_tables = Counter()
    for state in (state for state in states if not state.heat):
        for sitter in state.sitters:
            on_tables[sitter.account] += sitter.bet
        if deal := state.live:
            for player, seat in zip(deal.players, deal.round.seats, strict=True):
                on_tables[player.account] += sum(hand.stake for hand in seat.hands) + (seat.insurance or 0)
    servers = world.model.servers
    rows = world.db.execute(
        "SELECT abs(players.guild), user, account, balance, worth FROM players JOIN accounts ON id = account"
        f" WHERE players.guild NOT IN ({ERASING})"
    ).fetchall()
    require(len(rows) == sum(len(s.worth) for s in servers.values()), "model", "the players differ")
    for guild, user, account, balance, worth in rows:
        expected = servers[guild].worth.get(user)
        # After a fault, a table may still be waiting to load.
        buy_ins = sum(entered.get(user, 0) for entered in servers[guild].buy_ins.values())
        if worth != expected or (world.calm and balance + on_tables[account] + buy_ins != expected):
            require(False, "model", "user {} has {} of {}, not {}", user, balance, worth, expected)


def progress(world, states):
    if not world.calm:
        return
    now = world.clock.time
    for state in states:
        channel, server = state.place.channel, world.model.servers[state.place.guild]
        require(state.free_seats() >= 0, "seats", "channel {} has promised too many", channel)
        require((state.wake_at() or now) >= now, "progress", "channel {} is overdue", channel)
        for sitter in state.sitters:
            barred = max(server.holds[sitter.user].get(kind, 0) for kind in ("ban", "break")) > now
            require(not (barred and sitter.bet), "progress", "{} is barred, and has a bet in", sitter.user)
        for person in (
            *state.sitters,
            *state.guests,
            *state.notices,
            *(state.heat.players if state.heat else ()),
            *(state.deal.players if state.deal else ()),
        ):
            require(person.user in (None, *server.worth), "privacy", "channel {} keeps {}", channel, person)
    overdue = """SELECT id FROM duels JOIN servers USING (guild)
                 WHERE due < ? AND ending_in IS NULL AND erased_through IS NULL"""
    require(not world.db.execute(overdue, (now - 1,)).fetchall(), "progress", "a duel is overdue")
    stuck = world.db.execute(
        """SELECT guild FROM servers WHERE ending_in IS NOT NULL AND guild NOT IN (
               SELECT guild FROM tables JOIN accounts USING (guild) WHERE id = account AND balance
               UNION ALL SELECT guild FROM purchases JOIN players USING (account) WHERE pending)"""
    ).fetchall()
    require(not stuck, "progress", "the season never ends in {}", stuck)


def all_finished(world):
    # A repeat that is still to come rightly holds its buy-ins, and an open duel its stakes.
    stakes = """SELECT count(*) FROM stakes
                WHERE holder NOT IN (SELECT pool FROM tournaments WHERE phase = 'scheduled'
                                     UNION SELECT pool FROM duels WHERE ending IS NULL)"""
    left = world.db.execute(stakes).fetchone()[0], len(world.casino.tables)
    require(left == (0, 0), "progress", "{} stakes and {} tables are left", *left)
    require(not world.db.execute(ERASING).fetchall(), "progress", "a server's deletion never ends")
    pools = [server.pools for server in world.model.servers.values() if server.pools]
    require(not pools, "progress", "tournaments never ended: {}", pools)
    for waiting in ("purchases WHERE pending", "import_steps"):
        require(not world.db.execute(f"SELECT 1 FROM {waiting}").fetchall(), "progress", "left: {}", waiting)
    lost = [key for server in world.model.servers.values() for key in server.moves]
    require(not lost, "progress", "rounds never finished: {}", lost)


def champion_roles(world):
    """The bot has noted everyone to whom it gave the role, and wants it for the last champions alone."""
    noted = world.db.execute("SELECT abs(guild), user, role, wanted FROM champion_roles").fetchall()
    held = {
        each for each in world.roles.held if each[2] == CHAMPION_ROLE and each[0] not in world.model.deleted
    }
    forgotten = held - {row[:3] for row in noted}
    require(not forgotten, "champion role", "nothing will take it from {}", forgotten)
    for guild, user, _, wanted in noted:
        server = world.model.servers[guild]
        is_fair = not wanted or user in server.champions or guild in world.model.deleted
        require(is_fair, "champion role", "user {} of server {} is no champion", user, guild)
