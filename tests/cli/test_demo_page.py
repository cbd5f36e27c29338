"""The demo's page in Chromium, with known cards. Its clock stands still unless a test runs it."""

import asyncio
import re
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from bot.cli.demo.world import offline_bot, preview_of
from bot.text.language import CODES
from tests.support.loopback.waiting import until
from tests.support.simcord.browser import PATIENCE, PATIENCE_MS, chromium
from tests.support.simcord.club import PUSH, WIN, Club, rows
from tests.support.simcord.tabs import DESKTOP, PHONE, Tab, database_held

pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=PATIENCE_MS)

TWO_LOW_HANDS = "2s 3s 9h 2d 3d Tc 2h 3h 2c 3c"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def club():
    club, finished = Club(None), asyncio.Event()

    async def run():  # in one task, since simcord sets context variables
        async with offline_bot("en-US", club.stacked_shuffle) as (club.env, club.bot):
            await finished.wait()

    running = asyncio.create_task(run())
    await until(lambda: club.bot or running.done(), PATIENCE)
    yield club
    finished.set()
    await running


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=chromium())


@pytest_asyncio.fixture(loop_scope="module")
async def demo(club, browser):
    """A new server, with its page served. The test fails on any error in a script."""
    club.guild = club.env.create_guild()
    club.channel = club.guild.create_text_channel("casino")
    demo = Demo(club, await browser.new_context())
    demo.preview = await preview_of(
        club.env, club.bot, club.channel, [demo.ana.actor, demo.bo.actor], "en-US"
    )
    # The other fonts are large, and would slow every tab's start.
    await demo.context.route(re.compile("/fonts/(?!noto-sans-latin)"), lambda route: route.abort())
    async with demo.preview, demo.context:
        yield demo
    assert demo.errors == []


class Demo:
    def __init__(self, club, context):
        self.context = context
        self.ana, self.bo = club.member("Ana", admin=True), club.member("Bo")
        self.preview = None
        self.errors = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.errors.append(error.error))

    async def tab(self, person, size=DESKTOP):
        tab = Tab(await self.context.new_page())
        await tab.page.set_viewport_size(size)
        await tab.page.goto(self.preview.url)
        await tab.ready()
        if person is not self.ana:
            await tab.view_as(person)
        return tab

    async def pause(self):
        """Long enough, for the bot, that the next press is no double tap."""
        async with self.preview.clock.turn():
            await self.ana.club.wait(1)

    @asynccontextmanager
    async def time_running(self):
        ticking = asyncio.create_task(self.preview.clock.run())
        try:
            yield
        finally:
            async with self.preview.clock.turn():
                ticking.cancel()


def cards_held(club):
    return [len(seat.hands[0].cards) for seat in club.state.deal.round.seats]


async def test_a_click_during_a_tick_waits_for_it(club, demo):
    club.stack(WIN)
    await demo.ana.slash("blackjack", bet="100")
    await club.wait(169)
    tab, warning = await demo.tab(demo.ana), club.state.warn_at()
    async with demo.time_running():
        async with database_held(club):
            await until(lambda: club.env.now().timestamp() >= warning, PATIENCE)
            await tab.press_and_send("Stand")
        await expect(tab.table).to_contain_text("Won 100")
    assert not club.state.notices


async def test_two_tabs_that_hit_together_each_get_a_card(club, demo):
    await club.share([demo.ana, demo.bo], TWO_LOW_HANDS)
    ana, bo = await demo.tab(demo.ana), await demo.tab(demo.bo)

    async with database_held(club):  # Bo's arrives while Ana's is being played
        await ana.press_and_send("Hit")
        await bo.press_and_send("Hit")
    await asyncio.gather(ana.ready(), bo.ready())
    assert cards_held(club) == [3, 3]

    async with demo.preview.clock.turn():
        await club.wait(1)
    async with bo.answers_held("state"):  # Bo's tab has not heard of Ana's
        await ana.press_and_send("Hit")
        await ana.ready()
        await bo.press_and_send("Hit")
    await bo.ready()
    assert cards_held(club) == [4, 4]


async def test_a_click_just_before_a_deal_does_not_hurry_it(club, demo):
    await club.share([demo.ana, demo.bo], TWO_LOW_HANDS)
    await demo.ana.click("Stand")
    await demo.bo.click("Stand")
    await demo.ana.press("bet")
    await club.wait(12)
    tab = await demo.tab(demo.ana)
    await tab.press_and_send("Rules")
    await tab.ready()
    await expect(tab.table).to_contain_text("Cards are dealt")
    await demo.bo.press("bet")
    assert len(club.state.live.players) == 2


async def test_a_button_of_the_last_round_does_not_play_this_one(club, demo):
    club.stack(WIN, PUSH)
    await demo.ana.slash("blackjack", bet="100")
    tab = await demo.tab(demo.ana)
    async with tab.answers_held("state"):
        await demo.ana.click("Stand")
        await demo.ana.press("bet")
        await tab.press_and_send("Stand")
    await expect(tab.page.locator("#action-status")).to_have_text("Action was not completed.")
    assert club.state.live.number == 2
    await tab.press("Stand")
    await expect(tab.table).to_contain_text("Broke even")


async def test_a_tabs_second_click_waits_for_its_first_but_a_double_click_counts_once(club, demo):
    club.stack("2s 9h 2d Tc 2h 2c")
    await demo.ana.slash("blackjack", bet="100")
    tab = await demo.tab(demo.ana)
    async with demo.time_running():
        async with database_held(club):
            await tab.press_and_send("Hit")
            await tab.press("Hit")
            await tab.press("Stand")
            await asyncio.sleep(0.5)  # past the bot's own guard against double taps
        await expect(tab.table).to_contain_text("Lost 100")
    assert cards_held(club) == [3]


async def test_a_press_counts_although_the_table_changes_under_it(club, demo):
    await club.share([demo.ana, demo.bo], TWO_LOW_HANDS)
    tab = await demo.tab(demo.ana)
    await tab.point_at(tab.table.get_by_role("button", name="Hit"))
    await tab.page.mouse.down()
    await demo.bo.click("Hit")
    await asyncio.sleep(1)  # two polls
    await tab.page.mouse.up()
    await until(lambda: cards_held(club) == [3, 3], PATIENCE)


async def test_a_command_is_sent_right_after_a_suggestion_is_picked(demo):
    tab = await demo.tab(demo.ana)
    suggestion = tab.page.get_by_role("option", name="1 week")
    replies = tab.messages.filter(has_text=re.compile("Take a break.*(next week|in 7 days)"))

    async def ask_for_suggestions():
        await tab.begin("break")
        await tab.page.keyboard.type("1")
        await suggestion.wait_for()
        await tab.ready()

    await ask_for_suggestions()
    async with tab.answers_held("state"):  # the tab has not heard of the channel's latest
        await demo.bo.slash("balance")
        await suggestion.click()
        await tab.press_and_send("Send")
    await expect(replies).to_have_count(1)

    for count, send in enumerate([lambda: tab.press("Send"), lambda: tab.page.keyboard.press("Enter")], 2):
        await ask_for_suggestions()
        await tab.page.keyboard.press("Backspace")
        await tab.page.keyboard.type("1")
        async with tab.answers_held("action") as asked:  # more suggestions are on their way
            await asked.wait()
            await suggestion.click()
            await send()
        await expect(replies).to_have_count(count)


async def test_a_form_takes_typing_at_once_and_a_cancelled_one_blocks_nothing(club, demo):
    club.stack(PUSH, PUSH)
    await demo.ana.play(1)
    tab = await demo.tab(demo.ana)

    async def open_form():
        await demo.pause()
        await tab.press("Change bet")
        await expect(tab.page.locator(".modal-input")).to_be_focused()
        await tab.ready()

    await open_form()
    await tab.press("Cancel")
    await tab.begin("give")
    await expect(tab.page.locator(".command-popup")).to_contain_text("Bo")
    await tab.press("Exit command mode")
    await tab.page.keyboard.press("Escape")
    await open_form()
    await tab.page.keyboard.type("75")
    await tab.page.keyboard.press("Enter")
    await expect(tab.table).to_contain_text("Ana · bet 75")


async def test_a_phone_follows_its_own_replies_but_not_while_it_reads_old_ones(club, demo):
    club.stack("2s 9h 2d Tc 2h")
    for _ in range(3):
        await demo.ana.slash("help")
    tab = await demo.tab(demo.ana, PHONE)
    await expect(tab.messages.last).to_be_in_viewport()

    async def scroll_to_the_top():
        await tab.point_at(tab.page.locator("#channel-timeline"))
        await tab.page.mouse.wheel(0, -9999)
        await tab.page.wait_for_function("() => !document.querySelector('#channel-timeline').scrollTop")

    await scroll_to_the_top()
    await tab.slash("blackjack")
    await expect(tab.table.get_by_role("button", name="Rules")).to_be_in_viewport(ratio=1)
    await tab.press("Split")  # makes the table taller
    await expect(tab.table).to_contain_text("bet 20")
    await expect(tab.table.get_by_role("button", name="Rules")).to_be_in_viewport(ratio=1)
    await demo.pause()
    await tab.press("Hint")
    await expect(tab.messages).to_have_count(5)
    await expect(tab.messages.last).to_be_in_viewport(ratio=0.9)

    await scroll_to_the_top()
    async with demo.preview.clock.turn():
        await demo.bo.slash("blackjack")
    await expect(tab.table).to_contain_text("Bo bets")
    await tab.ready()
    await expect(tab.messages.first).to_be_in_viewport()


async def test_a_command_brings_the_page_back_from_earlier_messages(club, demo):
    for number in range(55):
        await demo.bo.actor.send(club.channel, f"chat {number}")
    tab = await demo.tab(demo.ana)
    await tab.press("Load earlier messages")
    await expect(tab.messages.first).to_contain_text("chat 0")
    await tab.slash("balance")
    await expect(tab.messages.filter(has_text="in hand")).to_be_in_viewport()


@pytest.mark.parametrize("arrives", [False, True])
async def test_a_tab_recovers_from_a_failed_request_and_acts_once(club, demo, arrives):
    club.stack("2s 9h 2d Tc 2h 2c")
    await demo.ana.slash("blackjack")
    tab = await demo.tab(demo.ana)

    failed = set()

    async def fail_once(route):
        # With Playwright's `times=1`, the route can be removed while its request is still being fetched.
        if route.request.url in failed:
            await route.fallback()
            return
        failed.add(route.request.url)
        if arrives:
            await route.fetch()
        await route.abort()

    for path in ("state", "action"):
        await tab.page.route(f"**/api/{path}", fail_once)
    async with demo.time_running():
        await tab.press("Hit")
        await expect(tab.table.locator("img.custom-emoji")).to_have_count(5)
        await asyncio.sleep(0.5)
        await tab.press("Stand")
        await expect(tab.table).to_contain_text("Lost 10")
    assert len(failed) == 2
    assert cards_held(club) == [3]
    assert [demo.preview.is_viewing_as(each.id) for each in (demo.ana, demo.bo)] == [True, False]


@pytest.mark.parametrize("code", CODES)
async def test_seven_seats_fit_a_phone_in_play_at_the_result_and_in_a_tournament(club, demo, code):
    await demo.context.unroute_all()
    await demo.ana.slash("casino set language", language=code)
    seven = [demo.ana, *(club.member(f"Night Owl {n}") for n in range(6))]
    cards = "Ts 9c 2h Kd 7s 5c Ah 9h 9d 7c 9s Qd Ad 6d 5d 8c"
    await club.share(seven, cards)
    tab, heights = await demo.tab(demo.bo, PHONE), []

    table = tab.messages.filter(has_text="🎩").last

    async def measure():
        deal = club.state.deal
        await expect(table).to_contain_text(f" {deal.number}")
        await expect(table.get_by_role("button").first).to_have_text(rows(club.channel.history()[-1])[0][0])
        await tab.page.evaluate("document.fonts.ready")
        heights.append((await table.bounding_box())["height"])

    async def act(work):
        async with demo.preview.clock.turn():
            await work

    async def start_tournament():
        await demo.ana.slash("casino close")
        await demo.ana.slash("tournament start")
        sign_up = club.channel.history()[-1]
        for player in seven:
            await player.press("join:" + sign_up.components[0].children[0].custom_id.split(":")[1], sign_up)
        await demo.ana.press(
            sign_up.components[0].children[0].custom_id.replace("join", "start-now"), sign_up
        )
        club.stack(cards)
        await club.wait(2)
        for player in seven:
            await player.press(f"heat-bet:{club.state.heat.id}:100", club.channel.history()[-1])

    await measure()
    for step in (lambda: club.wait(32), start_tournament, lambda: club.wait(32)):
        await act(step())
        await measure()
    assert club.state.heat.contest.played == 1
    assert 450 < min(heights) <= max(heights) <= 640


async def test_a_reload_keeps_the_viewer_of_that_tab_alone(club, demo):
    await demo.bo.slash("balance")
    bo = await demo.tab(demo.bo)
    await bo.page.reload()
    await expect(bo.messages.last).to_contain_text("Bo: 1,000 in hand")
    await expect(bo.page.locator("#viewer-picker")).to_have_value(str(demo.bo.id))
    await expect((await demo.tab(demo.ana)).page.locator("#viewer-picker")).to_have_value(str(demo.ana.id))


async def test_a_countdown_starts_from_the_timer_and_runs_but_a_date_stays(club, demo):
    club.stack(PUSH)
    await demo.ana.slash("casino set move-timer", seconds=29)
    await demo.ana.slash("break", duration="1 week")
    tab = await demo.tab(demo.ana)
    date = tab.messages.nth(1).locator("time.discord-timestamp").first
    dated = await date.inner_text()
    async with demo.preview.clock.turn():
        await club.wait(10)
    await tab.slash("blackjack")
    countdown = tab.table.locator("time.discord-timestamp")
    await expect(countdown).to_have_text(re.compile("^in (28|29) seconds$"))
    async with demo.time_running():
        await expect(countdown).to_have_text(re.compile(r"^in (2[0-6]|1?\d) seconds$"))
    assert "2026" in dated
    assert await date.inner_text() == dated


async def test_a_channel_shows_by_name_and_a_card_only_when_it_has_loaded(club, demo):
    club.stack(PUSH)
    await demo.ana.slash("casino channels allow", channel=club.channel)
    await demo.ana.slash("casino settings")
    tab = await demo.tab(demo.ana)
    await expect(tab.messages.last).to_contain_text("Tables may open in: #casino")
    cards = tab.table.locator("img.custom-emoji")
    async with tab.answers_held("assets/*"):
        await demo.ana.slash("blackjack")
        await expect(cards).to_have_count(4)
        assert await cards.filter(visible=True).count() == 0
    await expect(cards.filter(visible=True)).to_have_count(4)
    assert await cards.evaluate_all("cards => cards.every(card => card.src)")


@pytest.mark.parametrize("code", CODES)
async def test_no_row_of_buttons_wraps_on_a_phone(club, demo, code):
    await demo.context.unroute_all()
    rules = b"surrender = true\ndouble_for_less = true"
    await demo.ana.slash("casino rules upload", name="all", file=("all.toml", rules))
    await demo.ana.slash("casino set language", language=code)
    club.stack("Ts Ah 9d 7c")
    club.stack("Ts Ah 9d 7c")
    tab = await demo.tab(demo.bo, PHONE)
    steps = [("blackjack", "all"), "decline", "stand", ("blackjack", "pitch"), "decline"]
    for step in steps:
        async with demo.preview.clock.turn():
            await (demo.bo.move(step) if isinstance(step, str) else demo.bo.slash(step[0], rules=step[1]))
        await tab.page.reload()
        await tab.ready()
        await tab.page.evaluate("document.fonts.ready")
        tops = await tab.page.locator("button.component-button").evaluate_all(
            "buttons => buttons.map(button => Math.round(button.getBoundingClientRect().top))"
        )
        seen = club.channel.history(viewer=demo.bo.actor)
        assert len(set(tops)) == sum(len(message.components) for message in seen) >= 3
