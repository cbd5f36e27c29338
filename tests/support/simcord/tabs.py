"""Browser tabs on the demo's page, with ways to hold the bot or a tab still so that actions collide."""

import asyncio
import threading
from contextlib import asynccontextmanager

from tests.support.loopback.waiting import until
from tests.support.simcord.browser import PATIENCE

PHONE = {"width": 390, "height": 740}
DESKTOP = {"width": 1000, "height": 900}


@asynccontextmanager
async def database_held(club):
    """The bot gets no further with any move or timer until this ends."""
    held, released = threading.Event(), threading.Event()

    def hold(_):
        held.set()
        released.wait(PATIENCE)

    holding = asyncio.create_task(club.bot.casino.store.database.write(hold))
    await until(held.is_set, PATIENCE)
    try:
        yield
    finally:
        released.set()
        await holding


class Tab:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.table = self.messages.filter(has=page.get_by_role("button", name="Leave")).last

    async def ready(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def view_as(self, person):
        await self.page.select_option("#viewer-picker", str(person.id))
        await self.page.wait_for_function("id => simcordPreview.viewerId === id", arg=str(person.id))
        await self.ready()

    async def point_at(self, element):
        """With the bare mouse, since Playwright's own click would wait for the page to be idle."""
        box = await element.bounding_box()
        await self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    async def press(self, label):
        await self.point_at(self.page.get_by_role("button", name=label, exact=True).last)
        await self.page.mouse.down()
        await self.page.mouse.up()

    async def press_and_send(self, label):
        """Returns when the server has had the action for a moment, answered or not."""
        async with self.page.expect_request("**/api/action"):
            await self.press(label)
        await asyncio.sleep(0.1)

    async def begin(self, command):
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.get_by_role("option", name=f"/{command}").first.click()

    async def slash(self, command):
        await self.begin(command)
        await self.press_and_send("Send")
        await self.ready()

    @asynccontextmanager
    async def answers_held(self, path):
        """The server gets these requests, but the tab hears no answer until this ends."""
        asked, released = asyncio.Event(), asyncio.Event()

        async def hold(route):
            response = await route.fetch()
            asked.set()
            await released.wait()
            await route.fulfill(response=response)

        await self.page.route(f"**/api/{path}", hold)
        try:
            yield asked
        finally:
            released.set()
            await self.page.unroute_all(behavior="wait")
