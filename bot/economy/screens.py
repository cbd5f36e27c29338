"""What an admin sees of the economy."""

from datetime import UTC, datetime, timedelta

import discord
from babel.dates import format_skeleton

from bot.blackjack.chips import CHIP
from bot.economy.store.report import DAYS, Report
from bot.text.language import Language, chips
from bot.text.literal import literal
from bot.ui.controls import panel


def supply_curve(say: Language, report: Report, now: float) -> tuple[list[float], str, str, str]:
    """The arguments of `supply_picture`."""
    locale, today = say.code.replace("-", "_"), datetime.fromtimestamp(now, UTC)
    first, last = (format_skeleton("yMMMd", day, locale=locale) for day in (today - timedelta(DAYS), today))
    return [cents / CHIP for cents in report.supply], first, last, locale


def economy_embed(say: Language, report: Report) -> discord.Embed:
    change = say.signed(report.supply[-1] - report.supply[0])
    about = say(
        "economy-supply", chips=chips(report.supply[-1]), count=report.members, change=change, days=DAYS
    )
    embed = panel(say("economy-title"), about, say("economy-picture"))
    for key, sign in (("economy-in", 1), ("economy-out", -1)):
        flows = sorted(((cents * sign, cause) for cause, cents in report.flows.items()), reverse=True)
        if lines := [
            f"{say(f'flow-{cause}')} · **{say.amount(cents)}**" for cents, cause in flows if cents > 0
        ]:
            embed.add_field(name=say(key), value="\n".join(lines), inline=False)
    if report.supply[-1]:
        shares = {"richest": say.percent(report.richest_share), "tenth": say.percent(report.top_tenth_share)}
        embed.add_field(name=say("economy-spread"), value=say("economy-spread.lines", **shares), inline=False)
    if report.collectors:
        lines = [
            say("economy-collector", name=literal(c.name, 32), count=c.givers, chips=chips(c.chips))
            for c in report.collectors
        ]
        lines.append(say("economy-advice", count=report.min_rounds))
        embed.add_field(name=say("economy-collectors"), value="\n".join(lines), inline=False)
    return embed
