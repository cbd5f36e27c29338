"""No total that a server can reach overflows the audit, a report or a round."""

from bot.economy.store import allowances
from bot.economy.store.report import read_report
from bot.imports.store import imports
from bot.imports.store.imports import Balance
from bot.store import actions, ledger, players
from tests.support.rig import ANN, BOB, GUILD, HERE, ORDER

HUGE = 4 * 10**18


async def give(rig, member, cents):
    await rig.write(
        lambda books: ledger.adjust(books, ledger.Kind.IMPORT, players.enrol(books, member).account, cents)
    )


async def test_chips_that_come_and_go_again_and_again_overflow_no_sum(rig):
    for cents in [HUGE, -HUGE] * 4 + [7]:
        await give(rig, ANN, cents)
    assert rig.mismatches() == []
    assert read_report(rig.path, GUILD, rig.clock.time).flows["import"] == 7
    rig.sql("UPDATE ledger SET amount = amount + 1 WHERE amount = 7")
    assert any("its ledger rows add up to" in each for each in rig.mismatches())
    rig.sql("UPDATE ledger SET amount = 7 WHERE amount = 8")


async def test_an_import_that_the_house_cannot_cover_ends_and_lets_the_season_end(rig):
    await give(rig, ANN, ledger.MOST_STORED - 5 * 10**14)
    batch = imports.batch_of([Balance(10**17 + nth, "", 10**14) for nth in range(250)])
    await rig.casino.importer.run(GUILD, ORDER, 1, batch, adding=False)
    assert [each.kind for each in await rig.casino.store.read(GUILD, actions.listed)] == [
        "import-cut-short",
        "import-set",
    ]
    await rig.casino.seasons.end(HERE, None, ORDER, 1)
    await rig.clock.run_for(1)
    assert await rig.casino.store.read(GUILD, ledger.supply) == 1000_00


async def test_the_house_pays_no_more_than_it_can_record(rig):
    await rig.bet(BOB)
    await give(rig, ANN, ledger.MOST_STORED - 2030_00)
    await rig.move(member=BOB)
    assert (await rig.write(allowances.claim_daily, BOB)).amount == 0
    assert await rig.balance(BOB) == 1030


async def test_a_careers_totals_stop_short_of_overflowing(rig):
    rig.cards = "Ts 9h Td 8c " * 2
    for _ in range(2):
        await rig.bet()
        await rig.move()
        await rig.clock.run_for(1)
        rig.sql("UPDATE careers SET staked = ?1, profit = ?1, graded = ?1", ledger.MOST_STORED)
        rig.sql("UPDATE scores SET profit = ?", ledger.MOST_STORED)
    assert await rig.balance() == 1200
