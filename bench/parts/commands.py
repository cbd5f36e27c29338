"""Every command, button, menu, form and suggestion, in each language and in servers of three sizes."""

import inspect
import sqlite3
import time
from contextlib import closing
from enum import Enum
from statistics import median

from bench import meters, population
from bench.driver import examples, rig
from bench.driver.crawler import Crawler
from bench.driver.stopwatch import Stopwatch
from bot.app import create_bot
from bot.blackjack.presets import PRESETS
from bot.competition.store import setup, weeks
from bot.runtime.settings import Settings
from bot.store.actions import Order
from bot.store.books import open_books
from bot.store.db.files import connect_read_only
from bot.text.language import CODES
from tests.support.loopback.waiting import until

SIZES = (10, 10_000, 100_000)
_LOCALES = {"en": "en-US", "es": "es-ES"}
_APART = (
    *("/privacy export", "/casino export", "/casino import", "import"),
    *("/casino rules create", "/casino rules change", "/casino rules upload"),
)
"""Files in and out, and rules that nobody has solved. They must wait for the helper."""
_ENDS_THE_SEASON = ("season-end", "end-season")
_WEEK = 7 * 86400
_LISTED = 8


async def every_one(plan):
    """A small run has the smallest server twice, in one language, and stops short of the controls."""
    full = plan.scale >= 0.1
    sizes = [population.rounded(plan.scaled(size, least=min(SIZES))) for size in SIZES]
    servers = [await _server(plan, nth, size, full) for nth, size in enumerate(sizes) if full or nth]
    timings = [timings for timings, _, _ in servers]
    rows = [
        (name, size, code, first, again)
        for size, by_name in zip(sizes[-len(servers) :], timings, strict=True)
        for name, by_language in by_name.items()
        for code, (first, again) in by_language.items()
    ]
    balance = median(again.first_ms for name, _, _, _, again in rows if name == "/balance")
    usual = [row for row in rows if not row[0].startswith(_APART)]
    growth = _growth(*timings[-2:]) | {name: ms / servers[-2][1][name] for name, ms in servers[-1][1].items()}
    return {
        "slowest_command_vs_balance": max(first.first_ms for *_, first, _ in usual) / balance,
        "slowest_10x_growth": max(growth.values()),
        "balance_again_ms": balance,
        "things_timed": len(set().union(*timings)),
        "median_first_answer_ms": median(first.first_ms for *_, first, _ in usual),
        "slowest_first_answers": _slowest(usual, "first_ms"),
        "slowest_whole_answers": _slowest(usual, "whole_ms"),
        "reported_apart": _slowest([row for row in rows if row[0].startswith(_APART)], "whole_ms"),
        "most_growth": dict(sorted(growth.items(), key=lambda each: -each[1])[:_LISTED]),
        "ends_ms": servers[-1][1],
        "controls_only_pressed_out_of_date": sorted(set.intersection(*(each for *_, each in servers))),
    }


async def _server(plan, nth, size, full):
    home = plan.home(f"commands-{nth}", size)
    ends = {"week's end": _weeks_end_ms(home / "upcard.db")}
    ends["season's end"] = await _seasons_end_ms(plan.home(f"season-{nth}", size))
    env = {"PREPARE_AHEAD": "1"} if full else {}
    async with rig.unstarted(home, prepare="bench.driver.hooks:take_every_press", env=env) as bot:
        discord, role = bot.discord, bot.discord.create_role(bot.guild)
        for limit in ("overall", "posts", "edits", "deletes", "old_edits"):
            setattr(discord.limits, limit, None)
        await bot.process.start()
        stopwatch, crawlers = Stopwatch(bot), {}
        if full:
            await until(lambda: _count(bot, "prepared") >= 3 + len(PRESETS) * (1 + 2 * len(CODES)), 120)
        for index, code in enumerate(CODES if full else ["en"]):
            member, friend = bot.member(2 * index), bot.member(2 * index + 1)
            member.permissions = bot.admin.permissions
            member.locale = friend.locale = _LOCALES.get(code, code)
            crawlers[code] = Crawler(bot, stopwatch, member, friend, role), friend
        for stage in range(3):
            for crawler, friend in crawlers.values():
                await _crawl(bot, crawler, friend, role, stage, full)
        assert "Traceback" not in bot.process.log, bot.process.log[-4000:]
        reached = {name.partition(":")[0] for each, _ in crawlers.values() for name in each.timings}
        missed = {kind: id_ for kind, id_ in _every_control(home).items() if kind not in reached}
        for crawler, _ in crawlers.values() if full else ():
            message = await discord.slash(crawler.member, bot.lobby, "casino settings").reply()
            for id_ in missed.values():
                await crawler.press(message, id_, "50")
    timings = {}
    for code, (crawler, _) in crawlers.items():
        for name, timing in crawler.timings.items():
            timings.setdefault(name, {})[code] = timing
    return timings, ends, set(missed)


async def _crawl(bot, crawler, friend, role, stage, full):
    synced = bot.discord.commands.get()
    for use in examples.uses(synced, friend, bot.lobby, role):
        if _stage(use.command) == stage and (full or use.command in ("balance", "stats")):
            channel = bot.lobby if stage else bot.discord.create_channel(bot.guild)
            await crawler.use(use, channel, _ENDS_THE_SEASON)
    for use in examples.suggestions(synced) if stage == 0 else ():
        await crawler.suggest(use, bot.lobby)


def _stage(command):
    """Play comes first, in every language, since the admins' commands change its settings."""
    return 2 if command in ("break", "privacy delete") else int(command.startswith("casino"))


def _every_control(home):
    """An id of each kind that the bot handles, with arguments that name nothing."""
    ids = {}
    for cog in create_bot(Settings(database_path=home / "unopened.db"))._cogs:
        for method in vars(type(cog)).values():
            for mark in (mark for mark in getattr(method, "marks", ()) if hasattr(mark, "name")):
                _, _, *kinds = (each.annotation for each in inspect.signature(method).parameters.values())
                arguments = (str(next(iter(kind)).value) if issubclass(kind, Enum) else "0" for kind in kinds)
                ids[mark.name] = ":".join((mark.name, *arguments))
    return ids


def _weeks_end_ms(path):
    def end():
        db.execute("SAVEPOINT timed")
        weeks.end(open_books(db, population.GUILD, time.time() + _WEEK))
        db.execute("ROLLBACK TO timed")

    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN")
        books = open_books(db, population.GUILD, time.time())
        setup.set_scoreboard(books, Order(population.member(0)), 1, None, None)
        return 1000 * meters.median_seconds(end, 5)


async def _seasons_end_ms(home):
    async with rig.unstarted(home) as bot:
        await bot.process.start()
        preview = await bot.discord.slash(bot.admin, bot.lobby, "casino end-season").reply(120)
        start = time.monotonic()
        await bot.discord.click(bot.admin, preview, next(id_ for id_ in preview.controls if id_ != "cancel"))
        await until(lambda: _count(bot, "servers WHERE season = 2"), 600)
        return 1000 * (time.monotonic() - start)


def _count(bot, rows):
    with closing(connect_read_only(bot.process.database)) as db:
        return db.execute(f"SELECT count(*) FROM (SELECT 1 FROM {rows} LIMIT 1000)").fetchone()[0]


def _growth(smaller, larger):
    """Of each whole answer, taking the middle of its timings in all languages."""

    def middle(by_language):
        return median(timing.whole_ms for pair in by_language.values() for timing in pair)

    return {name: middle(larger[name]) / middle(smaller[name]) for name in larger if name in smaller}


def _slowest(rows, key):
    worst = {}
    for name, size, code, first, again in sorted(rows, key=lambda row: -getattr(row[3], key)):
        figures = {"ms": getattr(first, key), "again_ms": getattr(again, key), "members": size, "in": code}
        worst.setdefault(name, figures)
    return dict(list(worst.items())[:_LISTED])
