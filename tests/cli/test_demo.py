import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
expect.set_options(timeout=60_000)


@pytest.fixture
def demo(tmp_path):
    """The address of `upcard demo`, started as a user would."""
    if BROWSER is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("Chromium is not on PATH")
    command = [sys.executable, "-c", "from bot.cli.main import app; app()", "demo", "--no-browser"]
    own = tmp_path / "own.db"
    with subprocess.Popen(
        command,
        env=os.environ | {"DATABASE_PATH": str(own)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            process.send_signal(signal.SIGTERM)
            _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors, own.exists()) == (0, "", False)


def send(page, command, text):
    page.locator("#channel-composer-input").press_sequentially(f"/{command}")
    page.get_by_role("option", name=f"/{command}").first.click()
    page.keyboard.press("Enter")
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def test_a_round_in_chromium(demo):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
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
        while "balance" not in table.inner_text():
            if moves.count():
                moves.first.click()
            page.wait_for_timeout(1000)
        for tab in (page, friend):
            expect(tab.locator(".channel-message").last).to_contain_text(re.compile("Won|Lost|Broke even"))
        browser.close()


def test_an_unknown_language_is_named(upcard):
    result = upcard("demo", "--language", "xx")
    assert ("Choose from: el, en" in result.stderr, result.exit_code) == (True, 1)
