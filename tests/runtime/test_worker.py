"""The helper process."""

import asyncio
import os
import signal
import time
from pathlib import Path

import pytest

from bot.blackjack.refusal import Refusal
from bot.blackjack.rule_file import BadRules, parse_rules
from bot.runtime import worker
from bot.runtime.unavailable import Unavailable
from tests.support.loopback.waiting import until
from tests.support.rig import refused

pytestmark = pytest.mark.process


@pytest.fixture
async def helper():
    helper = worker.Worker()
    yield helper
    await helper.close()


async def test_servers_take_turns(helper):
    async def ask(server):
        worker.current_server.set(server)
        return await helper.run(time.monotonic_ns), server

    answers = await asyncio.gather(*(ask(server) for server in (1, 1, 1, 1, 2, 3, 2)))
    assert [server for _, server in sorted(answers)] == [1, 2, 3, 1, 2, 1, 1]


async def test_a_helper_that_hangs_or_dies_is_replaced(helper, monkeypatch):
    first = await helper.run(os.getpid)
    os.kill(first, signal.SIGSTOP)
    with monkeypatch.context() as patch, refused(Unavailable.BUSY):
        patch.setattr(worker, "TIME_LIMIT", 0.1)
        await helper.run(len, bytes(1 << 20))
    with refused(Unavailable.BUSY):
        await helper.run(os._exit, 1)
    assert await helper.run(os.getpid) != first


async def test_a_refusal_comes_back_whole(helper):
    with pytest.raises(Refusal) as caught:
        await helper.run(parse_rules, b"dekcs = 2")
    assert (caught.value.reason, caught.value.facts["text"]) == (BadRules.UNKNOWN_KEY, "dekcs")


async def test_an_idle_helper_ends_and_the_next_job_starts_another(helper, monkeypatch):
    monkeypatch.setattr(worker, "IDLE_SECONDS", 0.01)
    first = await helper.run(os.getpid)
    await until(lambda: not Path(f"/proc/{first}").exists(), 20)
    assert await helper.run(os.getpid) != first


async def test_the_helper_starts_where_it_will_import_the_bots_own_code(helper):
    assert Path(await helper.run(os.getcwd), "bot/runtime/worker.py") == Path(worker.__file__)
