"""Checks of an installed Upcard, which `.ci/run` runs in a folder outside the checkout.

`installed.py round [SQLITE_VERSION]` plays a round through simcord, and `installed.py demo` starts the demo.
"""

import asyncio
import os
import platform
import sqlite3
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from bot.app import create_bot
from bot.cli.demo.simcord_internals import VirtualTimeEnv
from bot.runtime.settings import Settings

UPCARD = Path(sys.executable).with_name("upcard")
PATIENCE = 180
WIN = ("Ts", "8h", "9d", "Tc")


def words(message):
    return f"{message.content} {[embed.to_dict() for embed in message.embeds]}"


async def play(path):
    bot = create_bot(Settings(database_path=path, backup_days=0), lambda cards: (*WIN, *cards[len(WIN) :]))
    env = VirtualTimeEnv(bot, shard_count=1, settle_timeout=PATIENCE)
    async with bot, AsyncExitStack() as stack:
        await env.start()
        stack.push_async_callback(env.shutdown)
        guild = env.create_guild()
        channel = guild.create_text_channel("casino")
        ana = guild.add_member(env.create_user("ana"))

        async def slash(command, **options):
            await env.advance_time(1)
            result = await ana.slash(channel, command, **options)
            return (result.followups or [result.response])[-1].message

        await slash("blackjack", bet="100")
        await env.advance_time(1)
        await ana.click(channel.history()[-1], label="Stand")
        balance = words(await slash("balance"))
        assert "1,100" in balance, balance

        # These need the wheel's data files, the font, the stemmers and the helper process.
        assert (await (await slash("strategy")).attachments[0].read()).startswith(b"\x89PNG")
        answer = words(await slash("rules", question="doubling after splitting"))
        assert "split" in answer.lower(), answer
        assert len(await bot.fetch_application_emojis()) >= 52
    env.raise_errors()


def check_round(sqlite_version=sqlite3.sqlite_version):
    assert sqlite3.sqlite_version == sqlite_version, f"This Python loaded SQLite {sqlite3.sqlite_version}."
    with TemporaryDirectory() as folder:
        path = Path(folder) / "upcard.db"
        asyncio.run(play(path))
        subprocess.run([UPCARD, "audit"], env=os.environ | {"DATABASE_PATH": str(path)}, check=True)
    print(f"A round was played on Python {platform.python_version()} and SQLite {sqlite_version}.")


def check_demo():
    command = [UPCARD, "demo", "--no-browser", "--language", "el"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as demo:
        watchdog = Timer(PATIENCE, demo.kill)
        watchdog.start()
        try:
            url = next((line.split()[-1] for line in demo.stdout if line.startswith("The demo is at")), None)
            assert url, "The demo stopped before it gave its address."
            fetch = build_opener(ProxyHandler({})).open
            assert b'src="/page.js"' in fetch(url).read()
            assert b"simcordPreview" in fetch(urljoin(url, "/page.js")).read()
        finally:
            demo.terminate()
            demo.communicate()
            watchdog.cancel()
    assert demo.returncode == 0
    print(f"The demo served its page on Python {platform.python_version()}.")


if __name__ == "__main__":
    {"round": check_round, "demo": check_demo}[sys.argv[1]](*sys.argv[2:])
