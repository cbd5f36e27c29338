"""Runs a bot against a loopback Discord: `python -m tests.support.loopback.child {bot,floor} URL`.

Imports are late because a spawned worker imports this module again, and must not grow by it.
"""

import argparse
import asyncio
import importlib
import os
import signal
import sys
import threading
from pathlib import Path

LOOPBACK = {"127.0.0.1", "::1", "localhost"}
LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}


def refuse_other_hosts(event, args):
    """An audit hook that lets nothing but loopback be looked up or reached."""
    if event in LOOKUPS:
        host = args[0]
    elif event in SENDS and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if (host.decode() if isinstance(host, bytes) else host) not in LOOPBACK:
        raise PermissionError(f"only loopback may be reached, not {host!r}")


def point_discord_at(url, ready_file):
    """Redirect discord.py, take the waits out of its start-up, and have it say when it is ready."""
    import discord
    from discord.gateway import DiscordWebSocket
    from discord.state import ConnectionState

    discord.http.Route.BASE = f"{url}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = type(DiscordWebSocket.DEFAULT_GATEWAY)(url).with_scheme("ws")
    init_state, handle_ready = ConnectionState.__init__, discord.Client._handle_ready

    def init_impatient_state(self, **options):
        init_state(self, **options | {"guild_ready_timeout": 0.1})

    async def identify_at_once(self, shard_id, *, initial=False):
        pass

    def report_ready(self):
        handle_ready(self)
        if ready_file:
            ready_file.touch()

    ConnectionState.__init__ = init_impatient_state
    discord.Client.before_identify_hook = identify_at_once
    discord.Client._handle_ready = report_ready


def die_with_parent():
    """Standard input closes when the test ends, however it ends: take the workers along."""
    os.read(0, 1)
    os.killpg(os.getpid(), signal.SIGKILL)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["bot", "floor"])
    parser.add_argument("url")
    parser.add_argument("--ready-file", type=Path, help="created when every shard is ready")
    parser.add_argument("--prepare", metavar="MODULE:FUNCTION", help="called first, to patch the bot")
    parser.add_argument("--tied", action="store_true", help="end when standard input closes")
    parser.add_argument("--command", default="run", help="what follows `upcard`")
    options = parser.parse_args(arguments)
    if options.tied:
        threading.Thread(target=die_with_parent, daemon=True).start()
    point_discord_at(options.url, options.ready_file)
    if options.kind == "bot" and not os.environ.get("PREPARE_AHEAD"):
        # Or the helper would spend the first seconds of every test on charts.
        importlib.import_module("bot.learning.preparing").prepare = lambda *_: asyncio.sleep(0)
    if options.prepare:
        module, function = options.prepare.split(":")
        getattr(importlib.import_module(module), function)()
    if options.kind == "floor":
        importlib.import_module("tests.support.loopback.floor").main()
    else:
        importlib.import_module("bot.cli.main").app(options.command.split())


if __name__ in ("__main__", "__mp_main__"):
    sys.addaudithook(refuse_other_hosts)
if __name__ == "__main__":
    main()
