"""What an admin sees of the economy, and of an import before it is made."""

from datetime import UTC, datetime, timedelta

import discord
from babel.dates import format_skeleton
from discord import ButtonStyle

from bot.blackjack.chips import CHIP
from bot.store.economy.report import DAYS, Report
from bot.ui import control_ids
from bot.ui.controls import Attachment, Button, Screen, panel
from bot.ui.screens.paging import confirm_row
from bot.ui.text.balance_files import Reading, read_balances
from bot.ui.text.language import Language, chips, language
from bot.ui.text.literal import literal

_LEFT_OUT_SHOWN = 6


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


def read_for_preview(
    content: bytes, guild: int, divide_by: int, deleted: set[int], locale: str
) -> tuple[Reading, Attachment | None]:
    """A file's balances and the list of rows left out, as one job for the helper."""
    reading = read_balances(content, guild, divide_by, deleted)
    return reading, _left_out_list(language(locale), reading)


def _left_out_list(say: Language, reading: Reading) -> Attachment | None:
    """Every row that is left out, where they are too many to show."""
    if len(reading.left_out) <= _LEFT_OUT_SHOWN:
        return None
    lines = (
        f"{row}: {say(f'left-out-{cause}')} ({' '.join(text.split())})"
        for row, text, cause in reading.left_out
    )
    return Attachment("left-out.txt", "\n".join(lines).encode(errors="replace"))


def import_preview_screen(
    say: Language, reading: Reading, preview: int, mode: str, file: Attachment | None
) -> Screen:
    batch = reading.batch
    lines = [say("import-found", count=batch.members, chips=chips(batch.total))]
    lines += [say(f"import-mode-{mode}"), say("import-not-yet")] if batch.members else []
    lines += [say("import-one-page", count=reading.pages)] if reading.pages > 1 else []
    embed = panel(say("import-title"), "\n".join(lines))
    if largest := [f"{literal(b.name or str(b.user))} · **{say.amount(b.chips)}**" for b in reading.largest]:
        embed.add_field(name=say("import-largest"), value="\n".join(largest), inline=False)
    if reading.left_out:
        rows = [
            say("import-row", number=row, text=literal(text, 24), cause=say(f"left-out-{cause}"))
            for row, text, cause in reading.left_out[:_LEFT_OUT_SHOWN]
        ]
        rows += [say("import-rest-attached")] if file else []
        embed.add_field(
            name=say("import-left-out", count=len(reading.left_out)), value="\n".join(rows), inline=False
        )
    confirm = Button(say("button-import"), control_ids.IMPORT(preview, mode), ButtonStyle.danger)
    return Screen(embed=embed, rows=[confirm_row(say, confirm)] if batch.members else [], attachment=file)
