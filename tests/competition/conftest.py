import pytest

from bot.competition import presenter
from tests.shop.test_shop import owner, vip
from tests.support.simcord.club import DAY

__all__ = ["owner", "vip"]


@pytest.fixture
async def scores(club, owner, vip):
    """It is a Thursday."""
    channel = club.guild.create_text_channel("scores")
    await owner.slash("casino scoreboard", channel=channel, champion_role=vip)
    await club.wait(1)
    return channel


@pytest.fixture
def days_pass(club, monkeypatch):
    """Without the scoreboard's hundreds of looks a day, which simcord is slow to run."""

    async def wait(days):
        with monkeypatch.context() as patch:
            patch.setattr(presenter, "INTERVAL", DAY / 2)
            await club.wait(days * DAY)
        await club.wait(1)

    return wait
