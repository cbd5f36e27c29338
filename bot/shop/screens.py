"""The shop, and the question before a purchase."""

from collections.abc import Collection, Mapping, Sequence

from discord import ButtonStyle

from bot.shop import ids
from bot.shop.store.roles import Offer
from bot.shop.store.titles import PRICES
from bot.store.players import Player
from bot.text.language import Language, chips, moment
from bot.ui.controls import Button, Menu, Screen, panel
from bot.ui.screens.paging import confirm_row

NO_TITLE = "none"
_CHANNELS_NAMED = 15
_DAY = 86400


def shop_screen(
    say: Language,
    player: Player,
    offers: Mapping[Offer, str],
    timed: Mapping[int, int],
    note: str | None,
    held: Collection[int],
    notices: Sequence[str],
) -> Screen:
    """The shop's page of titles and roles.

    `offers` gives the name of each role on sale, `held` has the player's roles, and `timed` says when they
    end.
    """
    lines, options = [], []
    for key, price in PRICES.items():
        owned = (
            "shop-wearing" if key == player.title else "shop-owned" if key in player.titles.split() else None
        )
        name, cost = say(f"title-{key}"), say(owned) if owned else say.amount(price)
        lines.append(f"**{name}** · {cost}")
        options.append((f"{name} · {cost}", key))
    options += [(say("shop-no-title"), NO_TITLE)] if player.title else []
    about = "\n".join([say("shop-about", chips=chips(player.balance)), *notices])
    embed = panel(say("shop-title"), about, say("help-footer"))
    embed.add_field(name=say("shop-titles"), value="\n".join(lines), inline=False)
    if offers:
        roles = [
            f"<@&{offer.role}> · {_terms(say, offer)}"
            + (f" · {_held_words(say, timed.get(offer.role))}" if offer.role in held else "")
            for offer in offers
        ]
        embed.description = "\n".join([embed.description or "", f"**{say('shop-roles')}**", *roles])
        options += [
            (f"{name[:55]} · {_terms(say, offer)}", str(offer.role)) for offer, name in offers.items()
        ]
    return Screen(note, embed, [[Menu(say("shop-menu"), ids.SHOP(), tuple(options))]])


def title_question(say: Language, key: str) -> Screen:
    price = chips(PRICES[key])
    buy = Button(say("button-buy", chips=price), ids.BUY_TITLE(key), ButtonStyle.success)
    return Screen(
        say("shop-confirm-title", title=say(f"title-{key}"), chips=price), rows=[confirm_row(say, buy)]
    )


def role_question(say: Language, quote: int, offer: Offer, until: int | None) -> Screen:
    """Asks a member to confirm buying a role.

    `until` is when the time that they already paid for runs out.
    """
    buy = Button(
        say("button-buy", chips=chips(offer.price)), ids.BUY_ROLE(quote, *offer), ButtonStyle.success
    )
    lines = [say("shop-confirm-role", role=f"<@&{offer.role}>", terms=_terms(say, offer))]
    if until and offer.days:
        lines.append(say("shop-extends"))
        lines.append(say("shop-extends-to", date=moment(until + offer.days * _DAY, "f")))
    return Screen(" ".join(lines), rows=[confirm_row(say, buy)])


def hidden_channels_question(say: Language, offer: Offer, channels: Sequence[int]) -> Screen:
    """Asks an admin whether to sell a role that the bot cannot fully check."""
    more = "…" if len(channels) > _CHANNELS_NAMED else ""
    named = ", ".join(f"<#{id_}>" for id_ in channels[:_CHANNELS_NAMED]) + more
    words = say("shop-hidden-channels", role=f"<@&{offer.role}>", count=len(channels), channels=named)
    sell = Button(say("button-sell"), ids.SELL_ROLE(*offer), ButtonStyle.danger)
    return Screen(words, rows=[confirm_row(say, sell)])


def _held_words(say: Language, until: int | None) -> str:
    return say("shop-held-until", date=moment(until, "d")) if until else say("shop-held")


def _terms(say: Language, offer: Offer) -> str:
    return say("shop-terms", chips=chips(offer.price), count=offer.days)
