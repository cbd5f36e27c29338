"""Two months of one server, with what is posted and who leads each board: `python -m tests.simulation.month`.

Eight regulars play on most evenings, and one member only claims. One imports 48 million chips, and bets
the most on some evenings. One collects from five spare accounts, and seats one beside them for company.
"""

import argparse
import asyncio
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random

from bot.admin.store import configuring
from bot.blackjack.refusal import Refusal
from bot.blackjack.view import view
from bot.competition.screens.results import recap_screen, season_end_screen
from bot.competition.store import setup, winners
from bot.economy.store import allowances, gifts
from bot.economy.store.report import read_report
from bot.imports.store import imports
from bot.records.store import boards, goals
from bot.records.store.periods import season_period
from bot.shop.store import titles
from bot.store import players
from bot.store.players import Member
from bot.strategy.coach import options, spot_of
from bot.tables.seating import leaving
from bot.text.language import language
from bot.ui.card_emojis import as_text
from tests.support.rig import DAY, GUILD, HERE, ORDER, Rig, chips

REGULARS = [Member(n << 22, f"Regular {n}") for n in range(1, 9)]
CLAIMER, COLLECTOR = Member(20 << 22, "Claimer"), Member(21 << 22, "Collector")
RICH = Member(22 << 22, "Importer")
SPARES = [Member(n << 22, f"Spare {n}") for n in range(30, 35)]
ROUNDS_AN_EVENING = 20
DAYS = 59


async def evening(rig, present, chance):
    for _ in range(ROUNDS_AN_EVENING):
        for member in present:
            with suppress(Refusal):
                await rig.bet(member, 10_000 if member is RICH else chance.choice((10, 25, 50)))
        await rig.clock.run_for(5)
        while deal := rig.state().live:
            seat = next(n for n, each in enumerate(view(deal.round).seats) if each.to_act)
            member, rules = Member(deal.players[seat].user, deal.players[seat].name), deal.round.rules
            spot = spot_of(view(deal.round, seat), seat, int(await rig.balance(member) * 100))
            moves = list(options(rules, await rig.casino.odds.get(rules), spot))
            slips = chance.random() < 0.03 * min(member.user >> 22, 8)
            await rig.move(chance.choice(moves) if slips else moves[0], member)
    await rig.tables.change(HERE, leaving.close)


def answer_and_shop(books, member, chance):
    player = players.find(books, member.user)
    for _ in range(10 if chance.random() < 0.5 else 0):
        goals.note_right_answer(books, player.account)
    for title, price in titles.PRICES.items():
        if player.balance > 2 * price and title not in player.titles:
            titles.wear(books, member, title)
            return


async def read_channel(rig):
    for kind, ref, amount in rig.sql("DELETE FROM posts RETURNING kind, ref, amount"):
        result = await rig.casino.store.read(
            GUILD, winners.result, season_period(ref) if kind == "season" else ref
        )
        if kind == "season":
            print(words(season_end_screen(language(), ref, result, amount)))
        elif kind == "recap":
            print(words(recap_screen(language(), as_text, result)))


def words(screen):
    parts = screen.text, screen.embed.title, screen.embed.description, screen.embed.footer.text, ""
    return "\n".join(part for part in parts if part is not None)


async def month(path, min_rounds):
    rig, chance = Rig(path), Random(1)
    rig.cards = ""
    began = rig.clock.time = datetime(2027, 1, 1, 20, tzinfo=UTC).timestamp()
    await rig.start()
    await rig.write(configuring.set_value, ORDER, "min_rounds", min_rounds)
    await rig.write(setup.set_scoreboard, ORDER, HERE.channel, None, None)
    await rig.write(setup.set_season, ORDER, "monthly", False)
    rig.casino.calendar.advance(GUILD)
    batch = imports.batch_of([imports.Balance(*RICH, 48_000_000_00)])
    await rig.casino.importer.run(GUILD, ORDER, 1, batch, adding=True)
    for _ in range(DAYS):
        present = [member for member in REGULARS if chance.random() < 0.75][:6]
        present += [RICH] * (chance.random() < 0.4)
        for member in (*present, CLAIMER, COLLECTOR, *SPARES):
            await rig.write(allowances.claim_daily, member)
        for spare in SPARES:
            with suppress(Refusal):
                await rig.write(gifts.give, spare, COLLECTOR, chips(300))
        await evening(rig, present, chance)
        if chance.random() < 0.5:
            await evening(rig, [COLLECTOR, SPARES[0]], chance)
        for member in present:
            await rig.write(partial(answer_and_shop, member=member, chance=chance))
        await rig.clock.run_for(DAY - (rig.clock.time - began) % DAY)
        await read_channel(rig)
    for by in boards.By:
        leaders, _ = await rig.casino.store.read(GUILD, boards.page, boards.Board(by), 0)
        print(f"{by:8}", ", ".join(f"{each.name} {each.value:,}" for each in leaders[:3]))
    report = read_report(path, GUILD, rig.clock.time - 1)
    print(
        "supply  ", report.supply[-1] // 100, {cause: cents // 100 for cause, cents in report.flows.items()}
    )
    print("flagged ", [each.name for each in report.collectors])
    await rig.casino.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--min-rounds", type=int, default=0)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(month(Path(folder) / "upcard.db", parser.parse_args().min_rounds))
