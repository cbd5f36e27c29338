import time

import pytest

from bot.ui.discord_api.discord_time import DiscordTime

THEN = 1_500_000_000


@pytest.fixture
def uptime(monkeypatch):
    seconds = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: seconds[0])
    return seconds


def test_it_runs_on_from_a_response_and_never_falls_behind_an_interaction(uptime):
    clock = DiscordTime()
    clock.note_response(THEN, took=0.25)
    assert clock.now() == THEN + 1.25
    uptime[0] += 10
    clock.note_interaction(THEN + 2)
    assert clock.now() == THEN + 11.25, "a click that waited in a queue moves nothing"
    clock.note_interaction(THEN + 3600)
    assert clock.now() == THEN + 3600, "the host was asleep"


def test_a_monotonic_clock_that_runs_fast_is_pulled_back(uptime):
    clock = DiscordTime()
    clock.note_response(THEN, took=0)
    uptime[0] += 86404
    clock.note_response(THEN + 86400, took=0)
    assert clock.now() == THEN + 86401
