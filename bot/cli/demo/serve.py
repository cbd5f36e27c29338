"""Serving the demo's page until the demo is stopped."""

import asyncio
import logging
import signal
import webbrowser
from contextlib import suppress
from random import Random
from threading import Thread

import discord
import typer

from bot.cli.demo.entrants import Entrants
from bot.cli.demo.server import set_up_server
from bot.cli.demo.world import offline_bot, preview_of
from bot.cli.failure import Failure
from bot.store.db import files
from bot.text.language import CODES, ENGLISH, language


def run_demo(code: str, *, browser: bool, is_new: bool = False) -> None:
    wanted = code.strip().replace("_", "-").lower()
    locales = [locale.value for locale in discord.Locale if language(locale.value).code.lower() == wanted]
    if not locales:
        raise Failure(f"There is no language “{code}”. Choose from: {', '.join(CODES)}.")
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve("en-US" if "en-US" in locales else locales[0], browser=browser, is_new=is_new))


async def _serve(locale: str, *, browser: bool, is_new: bool) -> None:
    _cancel_on_sigterm()
    files.log.setLevel(logging.ERROR)  # a new database is no news here
    typer.echo("Setting up a server…")
    async with offline_bot(locale) as (env, bot):
        channel, newcomer, moderator, regulars = await set_up_server(env, bot, locale, is_new=is_new)
        preview = await preview_of(env, bot, channel, [newcomer, moderator, *regulars], locale)
        async with preview:
            typer.echo(f"The demo is at {preview.url}")
            typer.echo(
                "Press the green button to play. Type /blackjack or another command, pick it, and send it."
            )
            if language(locale).code != ENGLISH:
                typer.echo("The page knows commands only by their English names. Type / to list them.")
            typer.echo('To share the table, open that address in more tabs and change "Viewing as".')
            typer.echo("For a tournament, send /tournament start, and press Join and then Start now.")
            typer.echo("For a duel, send /duel. A computer player accepts it.")
            typer.echo("Newcomer is an admin, who can sell the VIP role. Moderator has the moderator role.")
            typer.echo("Ctrl+C stops the demo, and nothing is kept.")
            if browser:
                # Some browsers return only when they are closed.
                Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
            async with asyncio.TaskGroup() as tasks:
                ticking = tasks.create_task(preview.clock.run())
                playing = tasks.create_task(
                    Entrants(bot.casino, channel, regulars, Random()).run(
                        preview.clock, preview.is_viewing_as
                    )
                )
                await preview.wait_closed()
                ticking.cancel()
                playing.cancel()


def _cancel_on_sigterm() -> None:
    """Makes SIGTERM stop the demo as Ctrl+C does.

    It cancels the task and does not raise SIGINT, because a script's background job ignores SIGINT.
    """
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    signal.signal(signal.SIGTERM, lambda *_: task.cancelling() or loop.call_soon_threadsafe(task.cancel))
