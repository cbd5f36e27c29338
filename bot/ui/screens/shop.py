"""The shop, and the question before a purchase."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.store.economy.players import Player
from bot.store.shop.roles import Offer
from bot.store.shop.titles import PRICES
from bot.ui import control_ids
from bot.ui.controls import Button, Menu, Screen, panel
from bot.ui.screens.paging import confirm_row
from bot.ui.text.language import Language, chips, moment

NO_TITLE = "none"


def shop_screen(
    say: Language, player: Player, offers: Mapping[Offer, str], timed: Mapping[int, int], note: str | None
) -> Screen:
    """`offers` gives each role's name, and `timed` when the player's own end."""
    lines, options = [], []
    for key, price in PRICES.items():
        owned = (
            "shop-wearing" if key == player.title else "shop-owned" if key in player.titles.split() else None
        )
        name, cost = say(f"title-{key}"), say(owned) if owned else say.amount(price)
        lines.append(f"**{name}** · {cost}")
        options.append((f"{name} · {cost}", key))
    options += [(say("shop-no-title"), NO_TITLE)] if player.title else []
    embed = panel(say("shop-title"), say("shop-about", chips=chips(player.balance)), say("help-footer"))
    embed.add_field(name=say("shop-titles"), value="\n".join(lines), inline=False)
    if offers:
        roles = [
            f"<@&{offer.role}> · {_terms(say, offer)}"
            + (f" · ⏳{moment(timed[offer.role], 'd')}" if offer.role in timed else "")
            for offer in offers
        ]
        embed.description = "\n".join([embed.description or "", f"**{say('shop-roles')}**", *roles])
        options += [
            (f"{name[:55]} · {_terms(say, offer)}", str(offer.role)) for offer, name in offers.items()
        ]
    return Screen(note, embed, [[Menu(say("shop-menu"), control_ids.SHOP(), tuple(options))]])


def title_question(say: Language, key: str) -> Screen:
    price = chips(PRICES[key])
    buy = Button(say("button-buy", chips=price), control_ids.BUY_TITLE(key), ButtonStyle.success)
    return Screen(
        say("shop-confirm-title", title=say(f"title-{key}"), chips=price), rows=[confirm_row(say, buy)]
    )


def role_question(say: Language, quote: int, offer: Offer, *, extends: bool) -> Screen:
    buy = Button(
        say("button-buy", chips=chips(offer.price)), control_ids.BUY_ROLE(quote, *offer), ButtonStyle.success
    )
    words = say("shop-confirm-role", role=f"<@&{offer.role}>", terms=_terms(say, offer))
    return Screen(
        f"{words} {say('shop-extends')}" if extends and offer.days else words, rows=[confirm_row(say, buy)]
    )


def _terms(say: Language, offer: Offer) -> str:
    return say("shop-terms", chips=chips(offer.price), count=offer.days)
