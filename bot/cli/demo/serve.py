"""Serving the page, and keeping simcord's clock in step with the wall's."""

import asyncio
import signal
import webbrowser
from contextlib import suppress
from random import Random

import discord
import typer
from simcord import Env, SetupError
from simcord.preview import Preview

from bot.cli.demo.regulars import seat_regulars
from bot.cli.demo.world import offline_bot, preview_of
from bot.cli.failure import Failure
from bot.ui.language import CODES, language

_TICK = 0.2


def run_demo(code: str, *, browser: bool) -> None:
    wanted = code.strip().replace("_", "-").lower()
    locales = [locale.value for locale in discord.Locale if language(locale.value).code.lower() == wanted]
    if not locales:
        raise Failure(f"There is no language “{code}”. Choose from: {', '.join(CODES)}.")
    typer.echo("Setting up a server, and letting its regulars play a few rounds…")
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve("en-US" if "en-US" in locales else locales[0], browser=browser))


async def _serve(locale: str, *, browser: bool) -> None:
    async with offline_bot(locale) as (env, bot):
        say = language(locale)
        guild = env.create_guild("Upcard", preferred_locale=locale)
        channel = guild.create_text_channel("casino", topic=say("demo-topic"))
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        newcomer = guild.add_member(env.create_user("Newcomer"), roles=[admins])
        members = [newcomer, *await seat_regulars(env, bot.casino, guild, Random())]
        async with await preview_of(env, bot, channel, members, locale) as preview:
            typer.echo(f"The demo is at {preview.url}")
            typer.echo(f"Type /{say('command-blackjack')} in the message box. Newcomer is also an admin.")
            typer.echo('To share the table, open that address in more tabs and change "Viewing as".')
            typer.echo("Ctrl+C stops the demo, and nothing is kept.")
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            await _keep_time(env, preview)


async def _keep_time(env: Env, preview: Preview) -> None:
    closed = asyncio.create_task(preview.wait_closed())
    shown, revisions = len(env.http_requests), _revisions(preview)
    while not closed.done():
        await asyncio.sleep(_TICK)
        with suppress(SetupError):  # a browser's action is under way
            await env.advance_time(0)
            if shown != len(env.http_requests):
                _update_other_tabs(preview, revisions)
                shown = len(env.http_requests)
            await env.advance_time(_TICK)
            preview._advance_presentation_time()  # or countdowns are drawn from the last refresh
            if shown != len(env.http_requests):
                await preview.refresh()
            shown, revisions = len(env.http_requests), _revisions(preview)


def _revisions(preview: Preview) -> dict[str, int]:
    return {id_: page.revision for id_, page in preview._pages.items()}


def _update_other_tabs(preview: Preview, revisions: dict[str, int]) -> None:
    """An action updates its own tab. Refreshing that one again would make its next click stale."""
    for id_, revision in _revisions(preview).items():
        if revision == revisions.get(id_) and (page := preview._pages.get(id_)):
            preview._publish(page, reason="refresh")
