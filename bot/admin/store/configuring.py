"""Changes settings and house rules for an admin, and records each change in the log."""

from collections.abc import Collection
from datetime import timedelta
from enum import auto
from typing import Any, TypedDict, Unpack

from bot.blackjack.chips import Cents
from bot.blackjack.presets import DEFAULT
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.rule_file import changed, parse_key
from bot.blackjack.rules import Rules
from bot.competition.store import champion_roles, setup
from bot.shop.store import roles
from bot.store import actions, rule_sets
from bot.store.actions import Order
from bot.store.books import Books, save_settings
from bot.store.rule_sets import RuleSet
from bot.store.settings import ChannelOverrides
from bot.text.time_zones import zone_label
from bot.tournaments.store.progress import follow_time_zone

MAX_CHANNELS = 25


class BadSetting(Reason):
    """Why a change of settings is refused."""

    LIMITS_CROSSED = auto()
    TOO_MANY_CHANNELS = auto()
    LAST_CHANNEL = auto()
    CHANNEL_NOT_LISTED = auto()
    CHANNEL_ALREADY_LISTED = auto()
    ALL_CHANNELS_ALREADY = auto()
    EMPTY_RULE_FILE = auto()


class _Override(TypedDict, total=False):
    rules: str
    limits: tuple[Cents, Cents]


def set_value(books: Books, order: Order, key: str, value: str | int | None) -> None:
    if key == "starting_chips":
        # A season's end resets players in batches, and every batch must get the same starting chips.
        books.require_season()
    if key == "moderator_role" and any(offer.role == value for offer in roles.offers(books)):
        raise Refusal(roles.NoRole.ROLE_IS_FOR_SALE)
    if key == "moderator_role" and isinstance(value, int) and champion_roles.is_prize(books, value):
        raise Refusal(roles.NoRole.ROLE_IS_PRIZE)
    change: dict[str, Any] = {key: value}
    if key == "time_zone" and value != books.settings.time_zone:
        change["zone_change"] = books.settings.changing_zone(books.now)
        change["zone_changed_on"] = today = books.settings.board_day(books.now)
        tomorrow, monday = today + timedelta(1), today + timedelta(7 - today.weekday())
        firsts = filter(None, (tomorrow, monday, books.settings.next_season))
        change["held_back"] = {day: books.settings.board_day_begins(day) for day in firsts}
    save_settings(books, **change)
    logged = zone_label(str(value)) if key == "time_zone" else "" if value is None else value
    actions.record(books, order, "setting", key=key, value=logged)
    if key == "time_zone":
        follow_time_zone(books)


def set_default_rules(books: Books, order: Order, name: str, channel: int | None) -> None:
    name = rule_sets.require(books, name).name
    _set_default(books, channel, rules=name)
    actions.record(books, order, "default-rules", rules=name, channel=channel or 0)


def set_limits(books: Books, order: Order, least: Cents, most: Cents, channel: int | None) -> None:
    if least > most:
        raise Refusal(BadSetting.LIMITS_CROSSED)
    _set_default(books, channel, limits=(least, most))
    actions.record(books, order, "limits", chips=least, limit=most, channel=channel or 0)


def reset_channel(books: Books, order: Order, channel: int) -> None:
    """Returns a channel to the server's own rules and limits."""
    save_settings(books, rooms={id_: room for id_, room in books.settings.rooms.items() if id_ != channel})
    actions.record(books, order, "reset-channel", channel=channel)


def allow_channel(books: Books, order: Order, channel: int) -> None:
    if channel in books.settings.channels:
        raise Refusal(BadSetting.CHANNEL_ALREADY_LISTED)
    channels = (*books.settings.channels, channel)
    if len(channels) > MAX_CHANNELS:
        raise Refusal(BadSetting.TOO_MANY_CHANNELS, count=MAX_CHANNELS)
    save_settings(books, channels=channels, channels_deleted=False)
    actions.record(books, order, "allow-channel", channel=channel)


def remove_channel(books: Books, order: Order, channel: int) -> None:
    if channel not in books.settings.channels:
        raise Refusal(BadSetting.CHANNEL_NOT_LISTED)
    if len(books.settings.channels) == 1:
        # An empty list allows every channel, which is the opposite of what the admin asked for.
        raise Refusal(BadSetting.LAST_CHANNEL)
    save_settings(books, channels=tuple(other for other in books.settings.channels if other != channel))
    actions.record(books, order, "remove-channel", channel=channel)


def allow_all_channels(books: Books, order: Order) -> None:
    if not (books.settings.channels or books.settings.channels_deleted):
        raise Refusal(BadSetting.ALL_CHANNELS_ALREADY)
    save_settings(books, channels=(), channels_deleted=False)
    actions.record(books, order, "all-channels")


def set_channels(books: Books, order: Order, channels: Collection[int]) -> None:
    """Lets tables open in just these channels or, if there are none, in any."""
    before = books.settings
    if len(channels) > MAX_CHANNELS:
        raise Refusal(BadSetting.TOO_MANY_CHANNELS, count=MAX_CHANNELS)
    save_settings(books, channels=tuple(channels), channels_deleted=False)
    if not channels:
        actions.record(books, order, "all-channels")
    for kind, ids in (
        ("allow", {*channels} - {*before.channels}),
        ("remove", {*before.channels} - {*channels}),
    ):
        for channel in sorted(ids) if channels else ():
            actions.record(books, order, f"{kind}-channel", channel=channel)


def named_roles(books: Books) -> set[int]:
    """Every role that a setting or the shop names."""
    named = books.settings.moderator_role, books.settings.champion_role
    return {*filter(None, named), *(offer.role for offer in roles.offers(books))}


def forget_role(books: Books, role: int) -> None:
    """Takes a deleted role out of the settings and the shop."""
    setup.forget_role(books, role)
    roles.forget(books, role)
    if role == books.settings.moderator_role:
        save_settings(books, moderator_role=None)
        actions.record(books, None, "moderator-role-deleted")


def forget_channel(books: Books, channel: int) -> None:
    """Takes a deleted channel out of every setting that names it."""
    setup.forget_channel(books, channel)
    settings = books.settings
    if channel not in settings.named_channels():
        return
    was_last = settings.channels == (channel,)
    save_settings(
        books,
        channels=tuple(other for other in settings.channels if other != channel),
        channels_deleted=settings.channels_deleted or was_last,
        rooms={other: own for other, own in settings.rooms.items() if other != channel},
    )
    actions.record(books, None, "last-channel-deleted" if was_last else "channel-deleted", text=str(channel))


def create_rules(books: Books, order: Order, name: str, base: str) -> RuleSet:
    made = rule_sets.save(books, name, rule_sets.require(books, base).rules, replace=False)
    actions.record(books, order, "create-rules", rules=made.name)
    return made


def change_rule(books: Books, order: Order, name: str, key: str, value: str) -> RuleSet:
    name, rules = rule_sets.require_own(books, name)
    rules, key = changed(rules, {key: value}), parse_key(key)
    actions.record(books, order, "change-rule", rules=name, key=key, text=str(getattr(rules, key)).lower())
    return rule_sets.save(books, name, rules, replace=True)


def upload_rules(books: Books, order: Order, name: str, rules: Rules, *, empty: bool) -> RuleSet:
    """Saves uploaded rules, but never replaces a rule set with an empty file, which is probably a mistake."""
    if empty and (old := rule_sets.find(books, name)):
        raise Refusal(BadSetting.EMPTY_RULE_FILE, rules=old.name)
    made = rule_sets.save(books, name, rules, replace=True)
    actions.record(books, order, "upload-rules", rules=made.name)
    return made


def delete_rules(books: Books, order: Order, name: str) -> str:
    name = rule_sets.require_own(books, name).name
    rule_sets.delete(books, name)
    settings = books.settings
    rooms = {
        channel: ChannelOverrides(limits=room.limits) if room.rules == name else room
        for channel, room in settings.rooms.items()
        if room.limits or room.rules != name
    }
    save_settings(books, rules=DEFAULT if settings.rules == name else settings.rules, rooms=rooms)
    actions.record(books, order, "delete-rules", rules=name)
    if settings.rules == name:
        actions.record(books, order, "default-rules", rules=DEFAULT, channel=0)
    for channel in settings.channels_playing(name):
        actions.record(books, order, "default-rules", rules=books.settings.rules, channel=channel)
    return name


def _set_default(books: Books, channel: int | None, **change: Unpack[_Override]) -> None:
    if channel is None:
        save_settings(books, **change)
        return
    rooms = books.settings.rooms | {
        channel: books.settings.rooms.get(channel, ChannelOverrides()).model_copy(update=change)
    }
    if len(rooms) > MAX_CHANNELS:
        raise Refusal(BadSetting.TOO_MANY_CHANNELS, count=MAX_CHANNELS)
    save_settings(books, rooms=rooms)
