"""The checks that ask Discord. They only read, and never join the gateway, so a live bot is not disturbed."""

import logging
from typing import Any

import discord
from discord.http import Route

from bot.app import Upcard, create_bot
from bot.cli.connection import faults_explained, token_of
from bot.cli.doctor.report import Advice, Report
from bot.cli.failure import Failure
from bot.hosting.store import ownership
from bot.runtime.settings import Settings
from bot.store.db import files
from bot.ui.card_emojis import NAMES
from bot.ui.discord_api import internals
from bot.ui.discord_api.discord_time import FAR_OUT_SECONDS
from bot.ui.discord_api.invites import invite_link
from bot.ui.interactions import tree


async def check_application(report: Report, settings: Settings) -> None:
    logging.disable(logging.WARNING)  # each finding has its own line
    application: dict[str, Any] = {}
    async with create_bot(settings) as bot:
        with report.check("Token") as ok, faults_explained(settings):
            user = await bot.http.static_login(token_of(settings))
            application = await bot.http.request(Route("GET", "/applications/@me"))
            ok(f"Discord knows it as {user['username']}")
        if not application:
            return
        internals.set_application(bot, int(application["id"]))
        with report.check("Database's bot") as ok:
            ok(_owner(settings, int(application["id"])))
        with report.check("Clock") as ok:
            ok(_clock(bot))
        with report.check("Install link") as ok:
            ok(_install_link(application))
        with report.check("Interactions endpoint") as ok:
            ok(_endpoint(application))
        with report.check("Commands") as ok, faults_explained(settings):
            ok(await _commands(bot))
        with report.check("Card emojis") as ok, faults_explained(settings):
            ok(await _emojis(bot))


def _owner(settings: Settings, application: int) -> str:
    if settings.database_application_id == application:
        raise Advice(
            "DATABASE_APPLICATION_ID gives the database to this bot. Take it out after the next start."
        )
    if settings.database_path.exists():
        with files.reading(settings.database_path, needs_tables=False, traceless=True) as db:
            ownership.require_not_anothers(db, application)
            if ownership.owner(db):
                return "this one"
    if files.has_servers(settings.database_path):
        raise Advice(
            "none yet. This bot takes it at its next start, if it is in over half of the stored servers."
        )
    return "none yet; it is noted at the next start"


def _clock(bot: Upcard) -> str:
    ahead = discord.utils.utcnow().timestamp() - bot.discord_time.now()
    if abs(ahead) > FAR_OUT_SECONDS:
        raise Failure(
            f"it is {abs(ahead):,.0f} s {'ahead of' if ahead > 0 else 'behind'} Discord's."
            " Switch on the host's automatic time."
        )
    return f"within {abs(ahead) + 1:.0f} s of Discord's"


def _install_link(application: dict[str, Any]) -> str:
    if application.get("bot_require_code_grant"):
        raise Failure("no invite can work. In the portal, under Bot, switch off Requires OAuth2 Code Grant.")
    contexts = application.get("integration_types_config") or {"0": {}}
    if "0" not in contexts:
        raise Failure("servers cannot add the app. In the portal, under Installation, tick Guild Install.")
    defaults = contexts["0"].get("oauth2_install_params") or application.get("install_params")
    if defaults and "bot" not in defaults["scopes"] and not application.get("custom_install_url"):
        raise Failure(
            "the portal's link adds the commands without the bot. Under Installation, add the scope bot to"
            " Guild Install, or set the install link to None."
        )
    return invite_link(int(application["id"]))


def _endpoint(application: dict[str, Any]) -> str:
    if application.get("interactions_endpoint_url"):
        raise Failure(
            "Discord sends every command there, and none to this bot. In the portal, under General"
            " Information, clear Interactions Endpoint URL."
        )
    return "none, so commands come to this bot"


async def _commands(bot: Upcard) -> str:
    await bot.load_commands()
    server = bot.settings.dev_guild_id
    if not await tree.is_synced(bot.tree, server, {}):
        raise Failure("Discord lacks them, or has another version's. Start or restart the bot to send them.")
    if server and await tree.registered(bot):
        raise Advice(tree.LISTED_TWICE)
    return f"in place, in server {server} alone" if server else "in place"


async def _emojis(bot: Upcard) -> str:
    there = {emoji.name for emoji in await bot.fetch_application_emojis()}
    if missing := set(NAMES.values()) - there:
        raise Advice(
            f"{len(missing)} of {len(NAMES)} are missing, and show as text. Starting the bot uploads them."
        )
    return f"all {len(NAMES)} in place"
