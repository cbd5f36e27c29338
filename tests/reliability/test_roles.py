"""Selling roles where Discord hides channels, or refuses the bot."""

import pytest
from discord import Permissions

from bot.ui.discord_api.refused_calls import FOR_A_SERVER
from tests.support.process.room import BOT_POST, told

DAY = 86400
GIVE, TAKE = "PUT /guilds/*", "DELETE /guilds/*"


class Shop:
    def __init__(self, room):
        self.room, self.discord, guild = room, room.discord, room.guild
        self.role = self.discord.create_role(guild)
        top = self.discord.create_role(guild, "Top", permissions=Permissions.all().value, position=9)
        self.bots_role = self.discord.create_role(
            guild, "Upcard", permissions=Permissions(manage_roles=True).value, position=5, held_by_bot=True
        )
        self.admin = self.discord.create_member(guild, "Admin", admin=True, roles={top.id})

    def add(self):
        return self.discord.slash(
            self.admin, self.room.channel, "casino shop add", role=self.role, price="10", days=1
        )

    async def buy(self, member):
        message = await self.discord.slash(member, self.room.channel, "shop").reply()
        quote = await self.discord.select(member, message, "shop", str(self.role.id))
        await self.room.until(lambda: "Buy" in message.text)
        await self.discord.click(member, quote.message, message.custom_id("Buy for 10"))
        await self.room.until(lambda: "Shop" in message.text)
        return message.text

    def buyers(self, count):
        return [self.discord.create_member(self.room.guild, f"P{number}") for number in range(count)]

    async def log(self):
        return await told(self.discord.slash(self.admin, self.room.channel, "casino log"))


@pytest.fixture
async def shop(closed_room):
    shop = Shop(closed_room)
    closed_room.discord.limits.overall = None
    await closed_room.bot.start()
    return shop


async def test_the_admin_confirms_a_role_that_a_hidden_channel_could_make_powerful(closed_room, shop):
    room, discord = closed_room, closed_room.discord
    staff = discord.create_channel(
        room.guild, "staff", allows={shop.role: Permissions(manage_channels=True).value}
    )
    assert "**Manage Channels** in <#" in await told(shop.add())
    discord.deny(staff, "view_channel")
    asked = await shop.add().reply()
    assert all(text in asked.text for text in ("cannot see", f"<#{staff.id}>"))
    assert "Put" not in await shop.log()
    await discord.click(shop.admin, asked, asked.custom_id("Sell it"))
    await room.until(lambda: "is on sale" in asked.text)


async def test_a_sale_names_two_factor_as_its_cause_and_refused_calls_have_a_budget(closed_room, shop):
    room = closed_room
    await shop.add()
    room.guild.requires_2fa = True
    first, *others = shop.buyers(FOR_A_SERVER + 5)
    assert "two-factor" in await shop.buy(first)
    for member in others:
        assert "chips come back" in (answer := await shop.buy(member))
    assert "Try again in ten minutes" in answer
    assert (room.traffic.count(GIVE), room.chips(others[-1])) == (FOR_A_SERVER, 1000)
    # The server's other calls still go out.
    await room.deal()
    room.discord.expire_tokens()
    room.discord.delete_message(await room.caught_up())
    await room.time_out()
    await room.until(lambda: room.traffic.count(BOT_POST, status=200))


async def test_roles_that_cannot_be_taken_off_cost_few_calls_and_are_in_the_log(closed_room, shop):
    room, buyers = closed_room, shop.buyers(12)
    await shop.add()
    for member in buyers:
        await shop.buy(member)
        await room.skip(10)
    shop.bots_role.position = 0
    await room.skip(DAY - 130)
    for _ in range(15):
        await room.skip(10)
    assert "Could not take" in await shop.log()
    assert room.traffic.count(TAKE) == 1
    shop.bots_role.position = 5
    await room.skip_until(lambda: not any(member.roles for member in buyers), 600)


async def test_a_timed_role_comes_off_when_the_bot_is_back_in_the_server(closed_room, shop):
    room = closed_room
    await shop.add()
    await shop.buy(room.ana)
    room.guild.joined = False  # Discord's word of the removal has not come
    await room.skip_until(lambda: room.traffic.count(TAKE, code=10004), DAY / 2)
    room.guild.joined = True
    await room.skip_until(lambda: not room.ana.roles, 600)
