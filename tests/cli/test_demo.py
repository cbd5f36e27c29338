"""`upcard demo` as a process."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import takewhile
from time import sleep

import discord
import pytest
from playwright.sync_api import expect, sync_playwright

from bot.cli.demo.server import set_up_server
from bot.cli.demo.world import offline_bot
from bot.ui.discord_api.roles import require_may_give, sellable
from tests.support.simcord.browser import PATIENCE_MS, chromium
from tests.support.simcord.tabs import PHONE

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def started(folder, *options):
    """`upcard demo`, as a script starts it in the background. It must stop cleanly and keep nothing."""
    start = "from signal import *; signal(SIGINT, SIG_IGN); from bot.cli.main import app; app()"
    with subprocess.Popen(
        [sys.executable, "-c", start, "demo", "--no-browser", *options],
        env=os.environ | {"DATABASE_PATH": str(folder / "own.db"), "TMPDIR": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGTERM)
            try:
                _, errors = process.communicate(timeout=60)
            finally:
                process.kill()
    assert (process.returncode, errors, list(folder.iterdir())) == (0, "", [])


def instructions(process):
    return "".join(takewhile(lambda line: "Ctrl+C" not in line, process.stdout))


def address(printed):
    return re.search(r"http://\S+", printed)[0]


@pytest.fixture
def demo(tmp_path):
    chromium()
    with started(tmp_path) as process:
        yield address(instructions(process))


def send(page, command, text):
    page.locator("#channel-composer-input").press_sequentially(f"/{command}")
    page.get_by_role("option", name=f"/{command}").first.click()
    page.keyboard.press("Enter")
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def test_a_round_in_chromium(demo):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        page, friend = browser.new_page(), browser.new_page()
        for tab in (page, friend):
            tab.goto(demo)
            tab.wait_for_function("() => window.simcordPreview?.ready")
        send(page, "blackjack", "50")
        table = page.locator(".channel-message").last
        expect(table).to_contain_text("Newcomer · bet 50")
        expect(table.locator("[class*=embed] img").first).to_be_visible()
        # The cards are random: a blackjack needs no move, and an ace asks about insurance first.
        moves = table.get_by_role("button", name=re.compile("^(Stand|No insurance)$"), disabled=False)
        while "Balance" not in table.inner_text():
            if moves.count():
                moves.first.click()
            page.wait_for_timeout(1000)
        for tab in (page, friend):
            expect(tab.locator(".channel-message").last).to_contain_text(re.compile("Won|Lost|Broke even"))
        browser.close()


def test_what_the_greek_demo_prints_works_as_typed(tmp_path):
    with sync_playwright() as playwright, started(tmp_path, "--language", "el") as process:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        printed = instructions(process)
        assert "only by their English names" in printed
        command = re.search(r"Type (/\w+)", printed)[1]
        page.goto(address(printed))
        page.wait_for_function("() => window.simcordPreview?.ready")
        page.locator("#channel-composer-input").press_sequentially(command)
        page.get_by_role("option", name=command).click()
        page.get_by_role("button", name="Send").click()
        expect(page.locator(".channel-message").last).to_contain_text("Γύρος")


def test_it_stops_cleanly_while_it_is_setting_up(tmp_path):
    with started(tmp_path) as process:
        assert "Setting up" in process.stdout.readline()
        while not list(tmp_path.glob("*/demo.db")) and process.poll() is None:
            sleep(0.01)


def test_an_unknown_language_is_named(upcard):
    result = upcard("demo", "--language", "xx")
    assert ("Choose from: el, en" in result.stderr, result.exit_code) == (True, 1)


async def test_its_server_has_a_table_ready_a_role_to_sell_and_a_moderator(monkeypatch):
    monkeypatch.setattr("bot.cli.demo.regulars._ROUNDS_AN_EVENING", 1)
    async with offline_bot("en-US") as (env, bot):
        channel, newcomer, moderator, _ = await set_up_server(env, bot, "en-US")
        await newcomer.click(channel.history()[-1], label="Bet")
        assert "Newcomer" in channel.history()[-1].embeds[0].description
        vip = next(role for role in bot.guilds[0].roles if role.name == "VIP")
        assert sellable(bot.guilds[0], vip.id) == vip
        require_may_give(await bot.guilds[0].fetch_member(newcomer.id), vip)
        assert (await moderator.slash(channel, "tournament start")).response.message.embeds


def test_a_phone_opens_on_the_green_button_and_the_moderator_has_their_commands(demo):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page(
            viewport=PHONE | {"height": 600}
        )
        page.goto(demo)
        page.wait_for_function("() => window.simcordPreview?.ready")
        page.wait_for_timeout(1000)
        expect(page.get_by_role("button", name="Bet", exact=True)).to_be_in_viewport(ratio=1)
        page.select_option("#viewer-picker", label="Moderator")
        page.wait_for_function("() => window.simcordPreview?.ready")
        page.locator("#channel-composer-input").press_sequentially("/casino ban")
        expect(page.get_by_role("option", name="/casino ban").first).to_be_visible()


async def test_a_tournament_of_nine_does_not_hang_it():
    async with offline_bot("en-US") as (env, _):
        guild = env.create_guild()
        channel = guild.create_text_channel("casino")
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(env.create_user(f"p{n}"), roles=[admins]) for n in range(9)]
        message = (await players[0].slash(channel, "tournament start", hands=3)).response
        for player in players:
            await player.click(message, label="Join")
        await env.advance_time(1)
        await players[0].click(message, label="Start now")
        for _ in range(20):
            await env.advance_time(0.2)
        assert ["Hand 1 of 3" in thread.history()[-1].embeds[0].title for thread in channel.threads] == [
            True
        ] * 2
