"""What the operator's settings change for players."""

import json

import pytest

from bot.runtime.settings import Settings
from tests.support.simcord.club import DAY, WIN


async def with_settings(club, **given):
    read = Settings(_env_file=None, **given)
    club.settings |= {name: getattr(read, name) for name in given}
    await club.restart()


@pytest.mark.process
async def test_the_links_show_in_help_and_privacy_only_when_set(club, ana):
    commands = ("help", "privacy export", "privacy delete")
    assert not ["](" for command in commands if "](" in await ana.slash(command)]
    await with_settings(club, privacy_url="https://example.org/a (b)", support_url="https://example.org/?s=1")
    links = (
        "[Privacy policy](<https://example.org/a%20%28b%29>) · [Report a problem](<https://example.org/?s=1>)"
    )
    for command in commands:
        assert links in await ana.slash(command)


async def test_only_an_admins_help_leads_to_the_panel(ana, boss):
    assert not (await ana.slash("help")).message.components
    assert "Time zone: UTC" in await boss.click("Set up", (await boss.slash("help")).message)


@pytest.mark.parametrize(
    ("days", "words"), [(0, "no daily backups"), (1, "within a day"), (7, "within 7 days")]
)
async def test_the_delete_confirmation_says_how_long_backups_hold_the_data(club, ana, days, words):
    await with_settings(club, backup_days=days)
    assert words in await ana.slash("privacy delete")


@pytest.mark.process
async def test_old_cards_are_dropped_and_everything_else_stays(club, ana, bo, monkeypatch):
    monkeypatch.setattr("bot.records.store.pruning.STEP", 1)
    club.stack("As 9h Ks 8c", WIN, WIN)
    await ana.slash("blackjack", bet="100")
    for wait in (5, 3 * DAY):
        await club.wait(wait)
        await ana.slash("blackjack", bet="100")
        await ana.move("stand")
    # As for a player from before there were badges.
    await club.bot.casino.store.database.write(
        lambda db: db.execute("UPDATE careers SET badges = '', unsearched = 1").rowcount
    )

    async def shown():
        return [(await ana.slash(command)).text for command in ("balance", "history", "leaderboard")]

    before = await shown()
    await with_settings(club, history_days=2)
    assert await shown() == before
    for number in (1, 2):
        assert "no longer kept" in await ana.slash("history", round=number)
    assert "over 2 days old" in await bo.slash("history", round=1)
    assert "The deal" in await bo.slash("history", round=3)
    (server,) = json.loads(await (await ana.slash("privacy export")).message.attachments[0].read())["servers"]
    assert [(each["net"], each["hands"]) for each in reversed(server["rounds"])] == [
        (150, []),
        (100, []),
        (100, ["Ts 9d"]),
    ]
    assert len({frozenset(each) for each in server["rounds"]}) == 1
    assert "suited-blackjack" in server["badges"]
