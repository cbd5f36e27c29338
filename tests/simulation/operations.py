"""What members and admins do. Each function picks its details, and returns what sends the request."""

import asyncio
from contextlib import suppress
from fractions import Fraction
from random import Random

from bot.admin.store import configuring, moderation
from bot.blackjack.amounts import Amount
from bot.blackjack.legality import legal_moves
from bot.blackjack.presets import PRESETS
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.competition.store import setup
from bot.competition.store.champion_roles import is_prize
from bot.duels.store import hands as duel_hands
from bot.duels.store import invitations
from bot.duels.store import playing as duel_play
from bot.duels.store import rows as duel_rows
from bot.economy.store import allowances, gifts
from bot.imports.store import imports
from bot.shop.store import roles, titles
from bot.store.actions import Order
from bot.store.players import Member
from bot.tables import playing
from bot.tables.seating import betting, leaving
from bot.tournaments import secret_bets
from bot.tournaments.store import rows, sign_up
from tests.simulation.model import CHAMPION_ROLE

ADMIN = Order(Member(1, "Admin"), "testing")
HOUSE_RULES = {
    "generous": Rules(surrender=True, resplit_aces=True, double_for_less=True, blackjack_pays="7:5"),
    "thin": Rules(
        charlie=5, decks=1, penetration=0.8, blackjack_pays="6:5", insurance="full", dealer_peeks=False
    ),
    "mean": Rules(decks=2, dealer_hits_soft_17=True, blackjack_pays="1:1", insurance="none", surrender=True),
}
RULE_NAMES = (*PRESETS, *HOUSE_RULES)
SETTINGS = {
    "starting_chips": (5000, 100_000, 500_000),
    "daily": (0, 1000, 20_000, 20_000),
    "top_up": (True, True, False),
    "min_rounds": (0, 0, 3),
    "gift_cap": (10_000, 100_000),
    "gifts": (True, True, False),
    "time_zone": ("UTC", "Europe/Athens", "America/Santiago", "Pacific/Kiritimati"),
    "bet_timer": (5, 15, 60),
    "move_timer": (10, 30, 120),
    "hints": (True, False),
    "player_rules": (True, True, False),
}


def _amount(random, most):
    if random.random() < 0.06:
        return Amount(share=Fraction(random.choice((1, 2, 4)), 4))
    return Amount(chips=random.randint(1, most) * 100)


def bet(world, call):
    random, member, place = world.random, call.member, call.place
    if (state := world.state(place)) and (heat := state.running_heat) and random.random() < 0.95:
        secret = random.choice((None, _amount(random, 520)))

        def bet_in_heat(turn):
            secret_bets.bet(turn, heat.id, member.user, secret)
            chips = secret and secret.chips
            return "heat_bet", heat.tournament, member.user, chips or turn.state.sitter(member.user).bet

        return call.at_table(bet_in_heat)
    amount = None if random.random() < 0.4 else _amount(random, 120)
    rules = random.choice(RULE_NAMES) if random.random() < 0.08 else None

    def change(turn):
        betting.bet(turn, member, amount, rules)
        chips = amount and amount.chips
        return "bet", member.user, place.channel, chips or turn.state.sitter(member.user).bet

    return call.at_table(change)


def move(world, call):
    random, state = world.random, world.state(call.place)
    number, choice, for_less = 1, random.choice(list(Move)), None
    if state and (deal := state.deal):
        number = deal.number - (random.random() < 0.02)
        open_ = [
            (p, moves) for seat, p in enumerate(deal.players) if (moves := legal_moves(deal.round, seat))
        ]
        if open_ and random.random() < 0.95:
            player, moves = random.choice(open_)
            call.member = Member(player.user, player.name)
            choice = Move.SPLIT if Move.SPLIT in moves and random.random() < 0.7 else random.choice(moves)
    if choice is Move.DOUBLE and random.random() < 0.2:
        for_less = random.randint(1, 20) * 100

    def change(turn):
        playing.move(turn, call.member.user, number, choice, for_less)
        made = call.member.user, number, choice.value, for_less
        return ("heat_move", turn.state.heat.tournament, *made) if turn.state.heat else ("move", *made)

    call.told_first = True
    return call.at_table(change)


def wait_for_seat(world, call):
    amount = _amount(world.random, 120)
    return call.at_table(lambda turn: betting.reserve(turn, call.member, amount, wait=True) and None)


def hint(world, call):
    return call.at_table(lambda turn: playing.take_hint(turn, call.member.user) and None)


def leave(world, call):
    def change(turn):
        heat = turn.state.running_heat
        leaving.leave(turn, call.member.user)
        return heat and ("heat_left", heat.tournament, call.member.user)

    call.told_first = True
    return call.at_table(change)


def desert(world, call):
    """A player who has bet leaves a heat, in the hope of outranking a rival who has not."""
    for state in world.loaded():
        if state.running_heat and not state.live and state.place.guild in world.present:
            have_bet = [each for each in state.sitters if state.heat.contest.contender(each.account).played]
            if 0 < len(have_bet) < len(state.sitters):
                call.place, call.member = state.place, Member(have_bet[0].user, have_bet[0].name)
    return leave(world, call)


def close(world, call):
    return call.at_table(leaving.close)


def daily(world, call):
    return call.in_books(lambda b: allowances.claim_daily(b, call.member) and ("daily", call.member.user))


def top_up(world, call):
    worth = world.model.servers[call.place.guild].worth
    poorest = min(world.members[call.place.guild], key=lambda each: worth.get(each.user, 10**9))
    member, place = world.random.choice((poorest, call.member)), call.place
    return call.in_books(lambda b: allowances.claim_top_up(b, member, place) and ("top_up", member.user))


def gift(world, call):
    other, amount = world.random.choice(world.members[call.place.guild]), _amount(world.random, 400)

    def work(books):
        given = gifts.give(books, call.member, other, amount)
        return "gift", call.member.user, other.user, amount.chips or given

    return call.in_books(work)


def grant(world, call):
    amount = Amount(chips=world.random.randint(1, 3000) * 100)
    event = "adjust", call.member.user, amount.chips
    return call.in_books(lambda books: moderation.grant(books, ADMIN, call.member, amount) and event)


def take(world, call):
    amount = world.random.choice((_amount(world.random, 500), Amount(share=Fraction(1))))

    def work(books):
        taken, _ = moderation.take(books, ADMIN, call.member, amount)
        return "adjust", call.member.user, -(amount.chips or taken)

    return call.in_books(work)


def unban(world, call):
    server = world.model.servers[call.place.guild]
    banned = (member for member in world.members[call.place.guild] if server.is_banned(member.user))
    member = next(banned, call.member)
    return call.in_books(
        lambda books: moderation.unban(books, ADMIN, member, admin=True) or ("unban", member.user)
    )


def setting(world, call):
    key = world.random.choice(list(SETTINGS))
    value = world.random.choice(SETTINGS[key])
    return call.in_books(lambda b: configuring.set_value(b, ADMIN, key, value) or ("set", key, value))


def limits(world, call):
    least, most = world.random.choice(((100, 50_000), (1000, 1_000_000), (1000, 1_000_000), (2500, 20_000)))
    room = world.random.choice((None, call.place.channel))
    event = None if room else ("set", "least", least)
    return call.in_books(lambda books: configuring.set_limits(books, ADMIN, least, most, room) or event)


def rules(world, call):
    random = world.random
    name, room = random.choice(RULE_NAMES), random.choice((None, call.place.channel))
    uploaded, deleting = random.choice(list(HOUSE_RULES.values())), random.random() < 0.2

    def work(books):
        if deleting:
            configuring.delete_rules(books, ADMIN, name)
            return
        if name in HOUSE_RULES:
            configuring.upload_rules(books, ADMIN, name, uploaded, empty=False)
        configuring.set_default_rules(books, ADMIN, name, room)

    return call.in_books(work)


def ban(world, call):
    """Half the time, it confirms a moderator's ban."""
    if (unconfirmed := world.model.servers[call.place.guild].unconfirmed) and world.random.random() < 0.5:
        call.member = next(
            each for each in world.members[call.place.guild] if each.user == unconfirmed[0].user
        )
    return lambda casino: casino.orders.ban(call.place.guild, call.id, ADMIN, call.member, admin=True)


def take_break(world, call):
    seconds = world.random.choice((3600, 3600, 86400))
    return lambda casino: casino.orders.take_break(call.place.guild, call.id, call.member.user, seconds)


def end_season(world, call):
    season = world.model.servers[call.place.guild].season
    return lambda casino: casino.seasons.end(call.place, call.id, ADMIN, season)


def _then_advancing(runner, call, work):
    """Does the work, and has the casino's runner of that name follow it as the cog does."""
    send = call.in_books(work)

    async def sent(casino):
        try:
            await send(casino)
        finally:
            getattr(casino, runner).advance(call.place.guild)

    return sent


def scoreboard(world, call):
    role, enabled = world.random.choice((CHAMPION_ROLE, CHAMPION_ROLE, None, 0)), world.random.random() < 0.85
    return _then_advancing(
        "calendar", call, lambda books: setup.set_scoreboard(books, ADMIN, call.place.channel, role, enabled)
    )


def season_length(world, call):
    length, months = world.random.choice((("manual", 0), ("monthly", 1), ("monthly", 1), ("quarterly", 3)))
    resets = world.random.random() < 0.6

    def work(books):
        setup.set_season(
            books, ADMIN, length, resets, setup.planned_season(books, length, resets).chips_reset_at
        )
        return "set_season", months, resets

    return _then_advancing("calendar", call, work)


def delete_player(world, call):
    call.repeatable = False
    guilds = world.random.choice(([call.place.guild], sorted(world.present)))
    return lambda casino: casino.deletions.erase(guilds, call.member.user)


def _in_tournament(call, work):
    """Does the work on one of the server's tournaments, and has it go on as the cog does."""

    def on_latest(books):
        event = work(books, next(reversed(rows.unfinished(books)), None))
        return event if call.told_first else None

    send = call.in_books(on_latest)

    async def sent(casino):
        async def both():
            await send(casino)
            await casino.tables.apply_outside_changes(call.place.guild)
            await casino.tournaments.advance_all(call.place.guild)

        await casino.store.clock.run_to_end(both())

    return sent


def open_tournament(world, call):
    random, crowd = world.random, world.members[call.place.guild]
    plan = sign_up.Plan(
        buy_in=random.choice((0, 1000, 3300)),
        prize=random.choice((0, 2500)),
        hands=3,
        rules=random.choice(PRESETS),
        starts_in=random.choice((5, 20, 60)),
        repeat=random.choice((None, None, None, "weekly")),
        seed=random.getrandbits(32),
    )
    eager = random.sample(crowd, random.choice((1, 2, 3, 6, 12, 16)))

    def work(books, _):
        made = sign_up.create(books, ADMIN, call.place, plan, admin=True)
        for member in eager:
            with suppress(Refusal):
                sign_up.join(books, made.id, member)

    return _in_tournament(call, work)


def join(world, call):
    return _in_tournament(call, lambda books, last: sign_up.join(books, last.id if last else 0, call.member))


def withdraw(world, call):
    def work(books, last):
        entrants = rows.entrants(books, last.id) if last else []
        sign_up.withdraw(books, last.id if last else 0, (entrants[0] if entrants else call.member).user)

    return _in_tournament(call, work)


def cancel_tournament(world, call):
    return _in_tournament(
        call, lambda books, last: sign_up.cancel(books, ADMIN, last.channel if last else 0, admin=True)
    )


def _as_moderator(world, call, work):
    """The server's first member is its moderator, and wants the prizes."""
    call.told_first = True
    moderator = Order(world.members[call.place.guild][0])
    return _in_tournament(call, lambda books, last: work(books, moderator, last))


def collect_buy_ins(world, call):
    """A moderator has the same spare accounts pay into one tournament after another."""
    plan = sign_up.Plan(buy_in=world.random.choice((0, 6000, 60_000)), hands=3, starts_in=20)

    def work(books, moderator, _):
        made = sign_up.create(books, moderator, call.place, plan, admin=False)
        for member in world.members[call.place.guild][1:4]:
            with suppress(Refusal):
                sign_up.join(books, made.id, member)
        return "moderator_opened", made.id

    return _as_moderator(world, call, work)


def ban_rival(world, call):
    lifts = world.random.random() < 0.5

    def work(books, moderator, last):
        entrants = rows.entrants(books, last.id) if last else []
        rivals = (Member(e.user, e.name) for e in entrants if e.user != moderator.admin.user)
        rival = next(rivals, world.members[call.place.guild][-1])
        moderation.ban(books, moderator, rival, admin=False)
        if lifts:
            moderation.unban(books, moderator, rival, admin=False)
            books.db.note(["unban", call.place.guild, rival.user])
        with suppress(Refusal):
            sign_up.join(books, last.id if last else 0, moderator.admin)
        return "moderator_banned", moderator.admin.user, rival.user

    return _as_moderator(world, call, work)


def start_early(world, call):
    def work(books, moderator, last):
        sign_up.start_now(books, moderator, last.id if last else 0, admin=False)
        return "moderator_started", last.id

    return _as_moderator(world, call, work)


def cancel_as_moderator(world, call):
    def work(books, moderator, last):
        return "moderator_cancelled", sign_up.cancel(
            books, moderator, last.channel if last else 0, admin=False
        ).id

    return _as_moderator(world, call, work)


def _in_duel(world, call, work):
    """Does the work on one of the server's open duels, and has it go on as the cog does."""
    luck = world.random.random()

    def on_one(books):
        found = duel_rows.select(books, "ending IS NULL")
        work(books, found[int(luck * len(found))] if found else None)

    return _then_advancing("duels", call, on_one)


def invite(world, call):
    random = world.random
    rival = random.choice((None, random.choice(world.members[call.place.guild]).user))
    stake, rules = random.choice((0, 1000, 6000, 60_000)), random.choice((None, *RULE_NAMES))
    offer = invitations.Proposal(call.place, "", rival, stake, rules)
    return _in_duel(
        world, call, lambda books, _: invitations.invite(books, call.member, offer, world.shuffle)
    )


def accept(world, call):
    def work(books, duel):
        member = Member(duel.invited, f"P{duel.invited >> 22}") if duel and duel.invited else call.member
        invitations.accept(books, member, duel.id if duel else 0)

    return _in_duel(world, call, work)


def decline(world, call):
    def work(books, duel):
        user = duel and (duel.invited or duel_rows.duellists(books, duel.id)[0].user)
        invitations.decline(books, user or 0, duel.id if duel else 0)

    return _in_duel(world, call, work)


def play_duel(world, call):
    """Many presses in one transaction, or few duels would be finished."""
    seed = world.random.random()

    def work(books, duel):
        random = Random(seed)
        for _ in range(random.choice((1, 10, 80)) if duel else 0):
            own = random.choice(duel_rows.duellists(books, duel.id))
            last = duel_hands.latest(books, duel, own.account)
            with suppress(Refusal):
                if last and (moves := legal_moves(last, 0)):
                    at, less = (own.played, len(last.steps)), random.choice((None, None, Amount(chips=1000)))
                    duel_play.move(books, own.user, duel.id, at, random.choice(moves), world.shuffle, less)
                else:
                    amount = random.choice((None, _amount(random, 200)))
                    duel_play.bet(books, own.user, duel.id, own.played, amount, world.shuffle)

    return _in_duel(world, call, work)


def buy_title(world, call):
    return call.in_books(
        lambda books: titles.wear(books, call.member, "regular") or ("title", call.member.user)
    )


def buy_role(world, call):
    guild, offer = (
        call.place.guild,
        world.random.choice((roles.Offer(1100, 1100, 1), roles.Offer(2300, 2300, 0))),
    )

    async def send(casino):
        await casino.store.write(guild, None, roles.add, ADMIN, offer, is_prize)
        if holds_it := (guild, call.member.user, offer.role) in world.roles.held:
            world.extensions.add(call.id)
        await casino.role_sales.sell(
            guild, call.id, call.member, offer, lambda _: asyncio.sleep(0), holds_it=holds_it
        )

    call.repeatable = False  # a quote that came to nothing may be taken again
    return send


def import_balances(world, call):
    members = world.random.sample(world.members[call.place.guild], 9)
    batch = imports.batch_of([imports.Balance(*member, world.random.randrange(50_000)) for member in members])
    return lambda casino: casino.importer.run(call.place.guild, ADMIN, call.id, batch, adding=True)


def remove_server(world, call):
    call.repeatable = False
    return lambda casino: world.remove(call.place.guild)


WEIGHTS = {
    bet: 300,
    move: 480,
    hint: 10,
    wait_for_seat: 25,
    leave: 20,
    daily: 30,
    top_up: 20,
    gift: 40,
    grant: 15,
    take: 10,
    close: 4,
    setting: 6,
    limits: 3,
    rules: 6,
    ban: 3,
    unban: 7,
    take_break: 2,
    end_season: 1.5,
    scoreboard: 4,
    season_length: 3,
    delete_player: 3,
    remove_server: 2,
    buy_title: 4,
    buy_role: 15,
    import_balances: 3,
    open_tournament: 5,
    join: 15,
    withdraw: 15,
    cancel_tournament: 2,
    desert: 8,
    collect_buy_ins: 4,
    ban_rival: 4,
    start_early: 16,
    cancel_as_moderator: 3,
    invite: 8,
    accept: 10,
    decline: 2,
    play_duel: 12,
}
