"""What an admin sees of the economy."""

from datetime import UTC, datetime, timedelta

import discord
from discord import ButtonStyle

from bot.blackjack.chips import CHIP
from bot.blackjack.refusal import Refusal
from bot.economy import ids
from bot.economy.store.allowances import ClaimTimes
from bot.economy.store.report import DAYS, EconomyReport
from bot.tables.screens.refusals import refusal_screen
from bot.text.language import Language, chips, moment
from bot.text.literal import literal
from bot.ui.controls import Button, Screen, panel

_BREAK_SECONDS = 86400


def supply_curve(say: Language, report: EconomyReport, now: float) -> tuple[list[float], str, str, str]:
    """The arguments of `supply_picture`."""
    today = datetime.fromtimestamp(now, UTC)
    first, last = (say.day(day, "yMMMd") for day in (today - timedelta(DAYS), today))
    return [cents / CHIP for cents in report.supply], first, last, say.locale


def economy_embed(say: Language, report: EconomyReport) -> discord.Embed:
    change = say.signed(report.supply[-1] - report.supply[0])
    about = say(
        "economy-supply", chips=chips(report.supply[-1]), count=report.members, change=change, days=DAYS
    )
    about += f"\n{say('economy-duels', chips=chips(report.won_in_duels))}" if report.won_in_duels else ""
    embed = panel(say("economy-title"), about)
    for key, sign in (("economy-in", 1), ("economy-out", -1)):
        flows = sorted(((cents * sign, cause) for cause, cents in report.flows.items()), reverse=True)
        lines = [f"{say(f'flow-{cause}')} · **{say.amount(cents)}**" for cents, cause in flows if cents > 0]
        if lines:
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


def broke_screen(say: Language, refusal: Refusal, lifelines: ClaimTimes, now: float) -> Screen:
    """The refusal for a player who cannot cover the minimum, with the free chips that they can claim."""
    lines, buttons = [refusal_screen(say, refusal).text or ""], []
    if not lifelines.has_daily:
        lines.append(say("refused-daily-off"))
    elif lifelines.daily_at <= now:
        buttons.append(Button(say("button-daily"), ids.DAILY(), ButtonStyle.success))
    else:
        lines.append(say("broke-daily-later", when=moment(lifelines.daily_at)))
    if lifelines.top_up_at is not None:
        is_due = lifelines.top_up_at <= now
        label = say("button-top-up", chips=chips(lifelines.top_up_to))
        buttons.append(Button(label, ids.TOP_UP(), enabled=is_due))
        lines += [] if is_due else [say("broke-top-up-later", when=moment(lifelines.top_up_at))]
    elif not lifelines.has_top_up:
        lines.append(say("refused-top-up-off"))
    elif lifelines.staked:
        lines.append(say("broke-staked", chips=chips(lifelines.staked)))
    else:
        lines.append(say("broke-elsewhere"))
    # The id says that the break was asked for long ago, so a press brings up its confirmation.
    rest = Button(say("button-take-break"), ids.BREAK(_BREAK_SECONDS, 0))
    return Screen("\n".join(lines), rows=[buttons, [rest]])
