"""What runs in the bot's process before it starts: known cards, short timers, and a clock that can skip."""

import asyncio
import os
import signal
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random

import aiohttp
import discord

from bot import app
from bot.blackjack.cards import ACE, POINTS
from bot.blackjack.shoe import shuffler
from bot.cli import run
from bot.competition import calendar
from bot.competition.store import winners
from bot.records.store import goals
from bot.runtime.clock import Clock
from bot.store.settings import ServerSettings
from bot.tables import policy
from bot.tables.message import transitions
from bot.tournaments import heat_policy
from bot.tournaments.store import progress
from bot.ui import role_keeper
from bot.ui.discord_api import http_session
from bot.ui.discord_api.pacer import RequestPacer

SKIP_FILE = "skip"
HOST_CLOCK_FILE = "host-clock"
SKIP_SIGNAL = signal.SIGUSR1
SHORT_DAY = 0.4


def steered():
    """Low cards first and aces last, so that a hand can take many hits and no deal ends by itself."""
    app.Clock = SkippingClock
    _shuffle_with(lambda cards: tuple(sorted(cards, key=lambda card: (POINTS[card] == ACE, POINTS[card]))))


def impatient():
    """As `steered`, with a call to Discord timing out in a second."""
    steered()
    http_session.TIMEOUT = aiohttp.ClientTimeout(sock_read=1)


def with_host_clock():
    """As `steered`, with the host's clock out by the seconds that HOST_CLOCK_FILE gives at each reading."""
    steered()
    utcnow = discord.utils.utcnow
    discord.utils.utcnow = lambda: utcnow() + timedelta(seconds=float(Path(HOST_CLOCK_FILE).read_text() or 0))


def hurried():
    """Timers short enough to run out between two kills."""
    terms = ServerSettings.terms
    ServerSettings.terms = lambda self, place: terms(self, place)._replace(bet_timer=1, move_timer=2)
    policy.RESULT_SECONDS = 0.1
    policy.REVEAL_SECONDS = transitions.REVEAL_SECONDS = 0.1
    heat_policy.FIRST_BET_SECONDS = 2
    progress.PAUSE_SECONDS = 0.1
    RequestPacer._GAP = 0
    _hurry_the_calendar()
    _shuffle_with(shuffler(Random(os.environ["SHUFFLE_SEED"])))


def _hurry_the_calendar():
    """Where there is a scoreboard, a week takes a few seconds, and a round with a point can win it."""
    board_day, began, first = ServerSettings.board_day, float(os.environ["CALENDAR_BEGAN"]), date(2001, 1, 1)

    def short_day(settings, at):
        days = timedelta(int((at - began) / SHORT_DAY))
        return first + days if settings.scoreboard else board_day(settings, at)

    ServerSettings.board_day = short_day
    ServerSettings.board_day_begins = lambda _, day: began + (day - first).days * SHORT_DAY + 0.001
    winners.TITLE_ROUNDS = 1
    goals.TARGETS = dict.fromkeys(goals.TARGETS, 1)
    calendar._RETRY_SECONDS = role_keeper._SOON = 0.5
    calendar._CHECK_PATIENCE = 1


def _shuffle_with(shuffle):
    run.create_bot = partial(app.create_bot, shuffle=shuffle)


class SkippingClock(Clock):
    """On SKIP_SIGNAL, it skips the seconds that SKIP_FILE gives, and removes the file."""

    def __init__(self, now):
        super().__init__(lambda: now() + self._skipped)
        self._skipped = 0
        self._alarms = set()
        asyncio.get_running_loop().add_signal_handler(SKIP_SIGNAL, self._skip)

    def after(self, seconds, work):
        return _Alarm(self, self.now() + seconds, work)

    def _skip(self):
        self._skipped += float(Path(SKIP_FILE).read_text())
        for alarm in sorted(self._alarms, key=lambda alarm: alarm.due):
            alarm.cancel()
            alarm.set()
        asyncio.get_running_loop().call_later(0.001, Path(SKIP_FILE).unlink)


class _Alarm:
    def __init__(self, clock, due, work):
        self.clock, self.due, self.work = clock, due, work
        self.set()

    def set(self):
        self.clock._alarms.add(self)
        self.timer = asyncio.get_running_loop().call_later(max(self.due - self.clock.now(), 0), self.ring)

    def cancel(self):
        self.clock._alarms.discard(self)
        self.timer.cancel()

    def ring(self):
        self.clock._alarms.discard(self)
        self.clock.start(self.work)
