"""No answer waits for the helper if it can do without: results are made ahead, and pictures follow."""

import asyncio
from pathlib import Path
from types import SimpleNamespace

import pytest

from bench import population
from bot.learning import preparing
from bot.runtime.worker import Worker
from bot.store import prepared
from tests.support.loopback.driver import Loopback
from tests.support.loopback.process import BotProcess
from tests.support.loopback.waiting import until
from tests.support.loopback.world import Guild

pytestmark = pytest.mark.process


def note_jobs(club, monkeypatch):
    jobs, run = [], club.bot.casino.worker.run
    monkeypatch.setattr(club.bot.casino.worker, "run", lambda job, *rest: jobs.append(job) or run(job, *rest))
    return jobs


async def test_what_was_made_ahead_needs_no_helper_until_the_code_changes(club, ana, monkeypatch):
    monkeypatch.setattr(preparing, "PRESETS", ["strip"])
    monkeypatch.setattr(preparing, "CODES", ["en"])
    casino, now = club.bot.casino, (await ana.slash("balance")).message.created_at.timestamp
    await preparing.prepare(casino.prepared, casino.odds, SimpleNamespace(now=now))
    await club.restart()
    jobs = note_jobs(club, monkeypatch)
    chart = await ana.slash("strategy")
    assert chart.message.attachments
    assert "Hand 1 of 10" in await ana.slash("challenge")
    assert "43% of rounds" in await ana.slash("rules", question="bad-run")
    assert not jobs

    monkeypatch.setattr(prepared, "_edition", lambda: "later")
    await club.restart()
    jobs = note_jobs(club, monkeypatch)
    assert (await ana.slash("strategy")).text == chart.text
    assert len(jobs) == 1


def hold_the_first_picture():
    """Runs in the bot's process: the first picture is drawn only once the file `draw` exists."""

    run, held = Worker.run, []

    async def slowly(self, job, *rest):
        if job.__name__ == "profit_picture" and not held:
            held.append(job)
            await until(Path("draw").exists, 60)
            png = await run(self, job, *rest)
            asyncio.get_running_loop().call_later(0.3, Path("drawn").touch)
            return png
        return await run(self, job, *rest)

    Worker.run = slowly


@pytest.mark.parametrize("turns_the_page", [False, True])
async def test_a_picture_follows_its_page_but_never_lands_on_another(tmp_path, turns_the_page):
    population.build(tmp_path / "upcard.db", 2)
    async with Loopback() as discord:
        guild = discord.world.guilds[population.GUILD] = Guild(population.GUILD, "Casino")
        channel, ana = discord.create_channel(guild), discord.create_member(guild, id=population.FIRST_USER)
        async with BotProcess(discord, tmp_path, prepare=f"{__name__}:hold_the_first_picture"):
            page = await discord.slash(ana, channel, "stats").reply(60)
            assert (len(page.embeds), page.attachments) == (1, [])
            if turns_the_page:
                await discord.click(ana, page, page.custom_id("Badges"))
                await until(lambda: "Badges" in page.embeds[0]["title"], 60)
            (tmp_path / "draw").touch()
            await until((tmp_path / "drawn").exists if turns_the_page else lambda: page.attachments, 60)
            assert ("Badges" in page.embeds[0]["title"], not page.attachments) == (turns_the_page,) * 2
