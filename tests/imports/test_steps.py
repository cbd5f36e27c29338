from bot.imports.store import imports
from bot.imports.store.imports import Balance, NoImport
from bot.store.players import Member
from tests.support.rig import GUILD, HERE, ORDER, refused


async def test_an_import_that_was_cut_short_goes_on_and_keeps_a_season_from_ending(rig):
    batch = imports.batch_of([Balance(10**17 + n, "", 500) for n in range(250)])
    await rig.write(lambda books: imports.begin(books, ORDER, 1, batch, adding=True))
    await rig.write(imports.carry_on)
    with refused(NoImport.IMPORT_RUNNING):
        await rig.casino.seasons.end(HERE, None, ORDER, 1)
    await rig.restart()
    await rig.clock.run_for(1)
    assert not await rig.casino.store.read(GUILD, imports.is_running)
    assert {await rig.balance(Member(10**17 + n, "")) for n in (0, 99, 100, 249)} == {1005}
