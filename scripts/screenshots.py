"""Plays set scenes against the real bot, and photographs each at phone and desktop width.

`python scripts/screenshots.py` takes the README's pictures again. With `--all FOLDER`, it takes every scene.
"""

import argparse
import asyncio
import shutil
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random

import discord
from playwright.async_api import Browser, async_playwright
from simcord import ChannelHandle, Env, InteractionResult, MemberActor

from bot.admin import ids as admin_ids
from bot.admin.screens.panel import PAGES
from bot.app import Upcard
from bot.blackjack.cards import Cards, parse_cards
from bot.blackjack.round import Move
from bot.blackjack.shoe import shuffler
from bot.cli.demo.entrants import Entrants
from bot.cli.demo.regulars import seat_regulars
from bot.cli.demo.rivals import duel_button
from bot.cli.demo.server import set_up_server
from bot.cli.demo.world import offline_bot, preview_of
from bot.competition import ids as competition_ids
from bot.duels import ids as duel_ids
from bot.strategy.drill import SET
from bot.tables import ids as table_ids
from bot.text.language import language
from bot.tournaments import ids as tournament_ids
from bot.tournaments.heat_policy import heat_of

WIDTHS = {"phone": 390, "desktop": 1000}
IN_README = {
    "shared-phone",
    "answer-phone",
    "strategy-phone",
    "recap-phone",
    "settings-phone",
    "duel-result-phone",
}


class Studio:
    """Plays the scenes, with stacked cards."""

    def __init__(self, locale: str) -> None:
        self.locale = locale
        self.channel: ChannelHandle
        self.top: Cards = ()
        self._shuffle = shuffler(Random(3))

    def shuffle(self, cards: Cards) -> Cards:
        top, self.top = self.top, ()
        return top + self._shuffle(cards)[len(top) :]

    async def scenes(self, env: Env, bot: Upcard) -> AsyncIterator[tuple[str, MemberActor]]:
        """Yields each time the last message that a member sees is worth a picture."""
        self.env, self.bot, self.guild = env, bot, env.create_guild("Upcard")
        admins = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        me = self.guild.add_member(env.create_user("Newcomer"), roles=[admins])
        others = await seat_regulars(env, bot.casino, self.guild, Random(1))
        others += [self.guild.add_member(env.create_user(name)) for name in ("Night Owl", "Ace", "Pit Boss")]
        onlooker = self.guild.add_member(env.create_user("Onlooker"))

        await self.open("As 9h 6d Tc 4s")
        await me.slash(self.channel, "blackjack", bet="50")
        yield "solo", me
        await self.click(me, "hint")
        yield "hint", me
        await self.move(me, "hit")
        yield "solo-result", onlooker
        await self.click(me, table_ids.WHY())
        yield "why", me

        await self.open("8s 6h 8d Tc 8h As 6c 3d Kh 9c 9d")
        await me.slash(self.channel, "blackjack", bet="50")
        await self.move(me, "split", "split", "hit")
        yield "solo-split", me
        await self.wait(180)
        yield "solo-split-result", onlooker

        await self.share([me, *others], "Ts 9c 2h Kd 7s 5c Ah 9h 9d 7c 9s Qd Ad 6d 5d 8c 4h 6s Kc")
        await self.move(others[1], "hit")
        await self.move(others[5], "hit")
        yield "seven", onlooker
        await self.wait(31, 2)
        yield "seven-result", onlooker

        await self.share([me, *others[:2]], "8s Ah Tc 6h 8d Kd 5c Tc 3h Kc 9c 9d 2d")
        await self.move(me, "split", "double")
        yield "shared", onlooker
        await self.move(others[1], "hit")
        await self.click(me, table_ids.MOVE(self.round, Move.STAND))
        await env.advance_time(2)
        yield "result", onlooker
        await me.slash(self.channel, "history", round=self.round)
        yield "round", me

        await self.share(
            [me, *others], "8s Ah 9c Ts 2c 7d 5s 6h 8d Ad 9h Kd 3d 7c 6c Tc 8h 3h Kc 9c 5d Ks 7h 2s 4d 4c Qh"
        )
        await self.move(me, "split", "split", "double")
        await self.move(others[0], "split")
        await self.move(others[1], "split")
        await self.move(others[3], "hit", "hit")
        yield "seven-seats", onlooker
        await self.wait(31, 2)
        yield "seven-results", onlooker

        await self.share([me, others[0]], "Ts 9c Ah 9d 7c Kc")
        await self.move(others[0], "insure")
        yield "insurance", onlooker

        await self.share([me, others[0]], "Ts 4c 7h 5d 6c Kc 3s", rules="pitch")
        yield "face-down", onlooker
        await self.click(me, "hand")
        yield "my-hand", me

        async for scene in self.tournament(me, others):
            yield scene, onlooker

        async for scene in self.duel(others[0], others[1]):
            yield scene, onlooker if scene in ("duel-invitation", "duel-result") else others[0]

        await self.open("")
        commands = (
            "leaderboard",
            "stats",
            "history",
            "rules",
            "strategy",
            "help",
            "daily",
            "shop",
        )
        for command in commands:
            await others[1].slash(self.channel, command)
            yield command, others[1]
        async for scene in self.learning(others[1]):
            yield scene, others[1]
        for topic in ("split", "compare", "tournaments"):
            await me.slash(self.channel, "rules", topic=topic)
            yield f"rules-{topic}", me
        for scene, question in (("answer", "y did my 21 not win"), ("rigged", "fair"), ("no-answer", "hi")):
            await me.slash(self.channel, "rules", question=question)
            yield scene, me
        await me.slash(self.channel, "strategy", hand="soft 18", dealer="9")
        yield "strategy-hand", me
        await me.slash(self.channel, "help")
        yield "help-admin", me
        async for scene, owner in self.setting_up():
            yield scene, owner
        await me.slash(self.channel, "casino ledger", member=me)
        yield "ledger", me
        await me.slash(self.channel, "casino economy")
        yield "economy", me
        balances = f"name,id,balance\nAce,{others[4].id},2500\nLucky,{others[1].id},-3".encode()
        await me.slash(self.channel, "casino import", file=("balances.csv", balances))
        yield "import", me
        form = f"id,Balance (k),Age\n{others[4].id},2.5,31\n{others[1].id},40,19".encode()
        await me.slash(self.channel, "casino import", file=("form.csv", form))
        yield "import-columns", me
        async for scene in self.competition(me, others[1]):
            yield scene, others[1] if scene == "my-rank" else onlooker

    async def setting_up(self) -> AsyncIterator[tuple[str, MemberActor]]:
        """A new owner's first minutes, in a server of their own."""
        before, server = self.channel, await set_up_server(self.env, self.bot, self.locale, is_new=True)
        self.channel, owner = server.channel, server.newcomer

        async def press(id_: str) -> InteractionResult:
            await self.wait(1)
            return await owner.click(self.channel.history(viewer=owner)[-1], custom_id=id_)

        yield "greeting", owner
        await press(admin_ids.SET_UP())
        yield "settings-new", owner
        for menu in (admin_ids.TABLE_CHANNELS(), admin_ids.SCOREBOARD()):
            panel = next(each for each in self.channel.history(viewer=owner) if each.flags.ephemeral)
            await owner.select(panel, [self.channel], custom_id=menu)
        await self.wait(2)
        await owner.slash(self.channel, "casino settings")
        await owner.submit_modal(await press(admin_ids.ASK("time_zone")), {"amount": "Brazil"})
        yield "settings-zone", owner
        await owner.select(self.channel.history(viewer=owner)[-1], ["America/Sao_Paulo"])
        await press(admin_ids.ASK_SEASONS())
        yield "settings-seasons", owner
        await press(admin_ids.SEASONS("monthly", 0, 0))
        night = {"amount": "Saturday 8pm", "channel": [self.channel]}
        await owner.submit_modal(await press(admin_ids.GAME_NIGHT()), night)
        await self.wait(5)
        await owner.slash(self.channel, "casino settings")
        yield "settings", owner
        for page in PAGES[1:]:
            await press(admin_ids.PAGE(page))
            yield f"settings-{page}", owner
        self.channel = before

    async def competition(self, admin: MemberActor, member: MemberActor) -> AsyncIterator[str]:
        # simcord's servers are always in English, and a scoreboard follows its server.
        await admin.slash(self.channel, "casino set language", language=language(self.locale).code)
        await self.open("")
        await admin.slash(self.channel, "tournament start", at="28 February 8pm", **{"buy-in": "100"})
        await admin.slash(self.channel, "casino scoreboard", channel=self.channel)
        await admin.slash(self.channel, "casino set season", length="monthly", **{"reset-chips": False})
        await self.wait(601)
        yield "scoreboard"
        await self.click(member, competition_ids.MY_RANK())
        yield "my-rank"
        await self.wait(7 * 86400, 5)
        yield "recap"
        await self.wait(14 * 86400, 5)
        yield "season"

    async def duel(self, member: MemberActor, rival: MemberActor) -> AsyncIterator[str]:
        await self.open("")
        await member.slash(self.channel, "duel", member=rival, stake="100")
        yield "duel-invitation"
        players = Entrants(self.bot.casino, self.channel, [member, rival], Random(4))
        await member.click(self.channel.history(viewer=member)[0], custom_id=await self._first_bet(member))
        await self.wait(1)
        await member.slash(self.channel, "stats")
        await self.wait(1)
        await member.click(self.channel.history(viewer=member)[-1], custom_id=duel_ids.MINE())
        yield "duel-list"
        await self.wait(1)
        await member.click(
            self.channel.history(viewer=member)[-1], label="1 · " + language(self.locale)("button-play")
        )
        for scene in ("duel-hand", "duel-between", "duel-third"):
            yield scene
            await self.wait(1)
            await players.act(lambda user: user == rival.id)
        while await players.act():
            await self.wait(1)
        yield "duel-end"
        yield "duel-result"
        await member.click(self.table, label=language(self.locale)("button-compare"))
        yield "duel-compare"

    async def _first_bet(self, member: MemberActor) -> str:
        return await duel_button(self.bot.casino, self.guild.id, member.id, Random(1)) or ""

    async def tournament(self, organiser: MemberActor, players: list[MemberActor]) -> AsyncIterator[str]:
        await self.open("")
        await organiser.slash(self.channel, "tournament start", prize="500", hands=5)
        entrants = Entrants(self.bot.casino, self.channel, [*players, organiser], Random(4))
        while await entrants.act():
            await self.wait(3)
        yield "tournament-sign-up"
        await self.click(organiser, tournament_ids.START_NOW(1))
        yield "tournament-first-bet"
        table, seen = self.bot.casino.tables.in_memory(self.channel.id), set()
        assert table
        while table.state.running_heat:
            heat = heat_of(table.state)
            scene = "tournament-hand" if table.state.live else "tournament"
            await self.wait(1.5)
            if heat.contest.played == 3 and scene not in seen:
                seen.add(scene)
                yield scene
            await entrants.act()
        await self.wait(2)
        yield "tournament-last-hand"
        await self.wait(10, 10)
        yield "podium"

    async def learning(self, member: MemberActor) -> AsyncIterator[str]:
        async def press(part: str) -> None:
            await self.wait(1)
            message = self.channel.history(viewer=member)[-1]
            rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
            buttons = [each for row in rows for each in row.children if isinstance(each, discord.Button)]
            ids = [each.custom_id or "" for each in buttons if not each.disabled]
            await member.click(message, custom_id=next(id_ for id_ in ids if part in id_ or "decline" in id_))

        for command in ("challenge", "practice"):
            await member.slash(self.channel, command)
            yield f"{command}-first"
            for number in range(SET):
                await press("hit" if number % 3 else "stand")
                if number == 2:
                    yield f"{command}-fourth"
            yield f"{command}-end"
        await member.slash(self.channel, "stats")
        for page in ("coach", "badges"):
            await press(page)
            yield f"stats-{page}"

    async def open(self, cards: str) -> None:
        await self.env.advance_time(300)
        self.channel = self.guild.create_text_channel("casino")
        self.top = parse_cards(cards)

    async def share(self, players: list[MemberActor], cards: str, rules: str = "strip") -> None:
        """A lone player is dealt at once, so the others join during a first round, which pushes."""
        await self.open(f"Ts 9h 9d Tc {cards}")
        await players[0].slash(self.channel, "blackjack", bet="100", rules=rules)
        for place, player in enumerate(players[1:]):
            await player.slash(self.channel, "blackjack", bet=str((50, 25, 200)[place % 3]))
        await self.env.advance_time(31)
        await self.click(players[0], "bet")
        await self.wait(4)

    async def wait(self, *steps: float) -> None:
        for seconds in steps:
            await self.env.advance_time(seconds)

    async def move(self, player: MemberActor, *moves: str) -> None:
        for move in moves:
            await self.click(player, table_ids.MOVE(self.round, Move(move)))

    async def click(self, player: MemberActor, button: str) -> None:
        await self.wait(1)  # or the bot could take it for a slip
        await player.click(self.table, custom_id=button)

    @property
    def table(self) -> discord.Message:
        return next(message for message in reversed(self.channel.history()) if not message.flags.ephemeral)

    @property
    def round(self) -> int:
        table = self.bot.casino.tables.in_memory(self.channel.id)
        assert table
        assert table.state.deal
        return table.state.deal.number


async def photograph(browser: Browser, url: str, width: int, path: Path) -> None:
    page = await browser.new_page(viewport={"width": width, "height": 2000}, device_scale_factor=2)
    await page.goto(url)
    await page.wait_for_function("() => window.simcordPreview?.ready")
    above_scoreboard = path.stem.startswith(("recap", "season"))
    await page.locator(".channel-message").nth(-2 if above_scoreboard else -1).screenshot(path=path)
    await page.close()


async def take_all(locale: str, folder: Path, only: set[str] | None) -> None:
    studio = Studio(locale)
    async with async_playwright() as playwright, offline_bot(locale, studio.shuffle) as (env, bot):
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        async for scene, viewer in studio.scenes(env, bot):
            if only is not None and f"{scene}-phone" not in only:
                continue
            async with await preview_of(env, bot, studio.channel, [viewer], locale) as preview:
                for device, width in WIDTHS.items():
                    if only is None or f"{scene}-{device}" in only:
                        await photograph(browser, preview.url, width, folder / f"{scene}-{device}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--only", help="with --all, the scenes to take, separated by commas")
    parser.add_argument("--locale", default="en-US")
    options = parser.parse_args()
    target = options.all or Path(__file__).parent.parent / "docs" / "screenshots"
    target.mkdir(parents=True, exist_ok=True)
    chosen = options.only and {f"{scene}-{device}" for scene in options.only.split(",") for device in WIDTHS}
    asyncio.run(take_all(options.locale, target, chosen if options.all else IN_README))
