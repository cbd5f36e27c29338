import discord
import pytest

from tests.support.simcord.club import DAY
from tests.support.simcord.tournament import Event


@pytest.fixture
async def event(club, ana, bo, boss):
    await club.wait(14 * DAY)
    return Event(club, boss)


@pytest.fixture
async def mod_role(club, boss):
    role = club.guild.create_role("mods")
    assert "Server Settings > Integrations" in await boss.slash("casino set moderator-role", role=role)
    casino = discord.utils.get(await club.bot.tree.fetch_commands(), name="casino")
    club.guild.set_command_permissions(casino, {role: True})
    return role


@pytest.fixture
async def mod(club, event, mod_role):
    mod = club.member("mod", roles=[mod_role])
    await club.wait(14 * DAY)
    return mod
