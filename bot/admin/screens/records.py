"""Bans, a member's ledger, and the log of what admins did."""

from collections.abc import Sequence
from itertools import accumulate

import discord
from discord import ButtonStyle

from bot.admin import ids
from bot.admin.screens.settings import setting_line
from bot.admin.store.moderation import Ban
from bot.shop.store.titles import NUMBERS
from bot.store.actions import AUTOMATIC, MAX_REASON, Action
from bot.store.ledger import Entry, Kind
from bot.store.players import Member
from bot.text.language import Language, moment
from bot.text.literal import literal
from bot.tournaments.store.rows import Tournament
from bot.ui.controls import Button, Screen, panel
from bot.ui.screens.paging import confirm_row, one_page, page_row
from bot.ui.screens.refusals import shown

_MAX_DESCRIPTION = 4096


def ban_question(say: Language, member: Member, reason: str) -> Screen:
    """Tells a moderator what a ban will cost them."""
    # The name and the reason are too long for a button's id, so they ride where no markdown shows.
    embed = discord.Embed(description=say("ban-question", name=literal(member.name)))
    embed.set_author(name=member.name).set_footer(text=reason)
    return Screen(
        embed=embed,
        rows=[confirm_row(say, Button(say("button-ban"), ids.BAN(member.user), ButtonStyle.danger))],
    )


def ban_words(say: Language, name: str, tournaments: Sequence[Tournament], *, admin: bool) -> str:
    """What a ban has done, and which tournaments it has taken the member or the moderator out of."""
    lines = [say("banned" if admin else "banned-by-moderator", name=literal(name))]
    for key, is_open in (
        ("banned-from-open" if admin else "banned-you-withdrew", True),
        ("banned-from-playing", False),
    ):
        if channels := [f"<#{each.channel}>" for each in tournaments if each.takes_entrants == is_open]:
            lines.append(say(key, channels=", ".join(channels)))
    return "\n".join(lines)


def bans_screen(say: Language, fetched: Sequence[Ban], page: int) -> Screen:
    bans, more = one_page(fetched)
    lines = [
        f"- <@{user}> · {say.player(name)} · `{user}`" + ("" if by_admin else f" · {say('bans-unconfirmed')}")
        for user, name, by_admin in bans
    ]
    embed = panel(say("bans-title"), "\n".join(lines) or say("bans-empty"), say("page-number", page=page + 1))
    return Screen(embed=embed, rows=[page_row(say, page, ids.BANS, more=more)])


def ledger_screen(say: Language, user: int, name: str, fetched: Sequence[Entry], page: int) -> Screen:
    entries, more = one_page(fetched)
    lines = [
        f"{moment(entry.at, 'd')} {moment(entry.at, 't')} {_change(say, entry)} · "
        + say(
            f"entry-{entry.kind}",
            item=_item(say, entry) if entry.kind in (Kind.SHOP, Kind.SHOP_REFUND) else "",
            number=str(entry.ref or ""),
            round="yes" if entry.ref else "no",
            known="yes" if entry.ref else "no",
            other=literal(entry.other, MAX_REASON) if entry.other else say("deleted-player"),
        )
        for entry in entries
    ]
    fit = sum(length <= _MAX_DESCRIPTION for length in accumulate(len(line) + 1 for line in lines))
    embed = panel(
        say("ledger-title", name=literal(name)),
        "\n".join(lines[:fit]) or say("ledger-empty"),
        say("ledger-footer", page=page + 1),
    )
    for line in lines[fit:]:  # lines overflow only if many have long reasons
        embed.add_field(name="\u200b", value=line, inline=False)
    return Screen(embed=embed, rows=[page_row(say, page, lambda n: ids.LEDGER(user, n), more=more)])


def log_screen(say: Language, fetched: Sequence[Action], page: int, size: int) -> Screen:
    embed = panel(say("log-title"), None if fetched else say("log-empty"), say("page-number", page=page + 1))
    for action in fetched[:size]:
        words = f"{moment(action.at, 'f')}\n{action_words(say, action)}"
        reason = say("log-reason", reason=literal(action.reason, MAX_REASON)) if action.reason else ""
        who = (
            say("log-automatic") if action.kind in AUTOMATIC else _person(say, action.admin, action.admin_id)
        )
        embed.add_field(name=who, value=f"{words}\n{reason}".strip(), inline=False)
    return Screen(embed=embed, rows=[page_row(say, page, lambda n: ids.LOG(n), more=len(fetched) > size)])


def _item(say: Language, entry: Entry) -> str:
    """What was bought in the shop."""
    title = next((title for title, number in NUMBERS.items() if number == entry.ref), None)
    return say(f"title-{title}") if title else f"<@&{entry.ref}>"


def _change(say: Language, entry: Entry) -> str:
    # A lost stake left the hand when it was placed; a second minus would read as a second charge.
    return f"({say.amount(-entry.change)})" if entry.kind == Kind.LOST else f"**{say.signed(entry.change)}**"


def _person(say: Language, name: str | None, user: int | None) -> str:
    """Names a member together with their id, since two members can have the same name."""
    return f"{say.player(name)} ({user})" if user else say.player(name)


def action_words(say: Language, action: Action) -> str:
    if action.kind == "setting":
        return setting_line(say, str(action.facts["key"]), action.facts["value"])
    return say(
        f"action-{action.kind}",
        member=_person(say, action.member, action.member_id),
        **shown(say, action.facts),
    )
