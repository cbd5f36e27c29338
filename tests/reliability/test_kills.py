from tests.reliability.kills import survive


async def test_nothing_that_was_shown_is_lost_to_kill_9(folder):
    counts = await survive(folder, kills=3, seed=1)
    assert counts["kills"] == 3
    assert counts["rounds cut by a kill"] > 0
    assert counts["pictures checked"] > 0
