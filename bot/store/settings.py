"""What an admin can set for a server."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.presets import DEFAULT

SeasonLength = Literal["manual", "monthly", "quarterly"]


@dataclass(frozen=True)
class Setting:
    """Describes a field of `ServerSettings` that holds one plain value.

    Its command under `/casino set`, its control in the panel, its check and its log entry follow from this.
    """

    kind: Literal["chips", "number", "seconds", "switch", "zone", "language", "role"]
    option: str
    """The name of the command's option."""
    page: Literal["start", "chips", "tables", "staff"]
    least: int = 0
    most: int = 0


class Place(NamedTuple):
    """The server and channel that a table is in, or that an interaction came from."""

    guild: int
    channel: int
    parent: int | None = None
    """For a thread, the channel that it belongs to. The thread follows that channel's settings."""


class ChannelOverrides(BaseModel):
    """The rule set and bet limits that one channel uses in place of the server's."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    rules: str | None = None
    limits: tuple[Cents, Cents] | None = None


class Terms(NamedTuple):
    """The settings as they apply to one table."""

    rules: str
    min_bet: Cents
    max_bet: Cents
    bet_timer: int
    move_timer: int
    hints: bool
    language: str | None

    def clamp(self, bet: Cents) -> Cents:
        """The nearest bet that is within the limits."""
        return min(max(bet, self.min_bet), self.max_bet)


class ZoneChange(BaseModel):
    """The day on which the time zone was last changed, which must still run its full length."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    day_began: int = 0
    at: int = 0
    day_ends: int = 0


def public_locale(set_by_admin: str | None, of_server: str, of_players: str = "") -> str:
    """The language of a message that everyone sees. Each argument is empty if it is unknown or not set."""
    return set_by_admin or of_server or of_players


class ServerSettings(BaseModel):
    """One server's settings. Only those that differ from these defaults are stored."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    starting_chips: Annotated[Cents, Setting("chips", "chips", "chips")] = 1000 * CHIP
    daily: Annotated[Cents, Setting("chips", "chips", "chips")] = 200 * CHIP
    top_up: Annotated[bool, Setting("switch", "enabled", "chips")] = True
    min_rounds: Annotated[int, Setting("number", "rounds", "chips", most=10_000)] = 0
    time_zone: Annotated[str, Setting("zone", "zone", "start")] = "UTC"
    zone_change: ZoneChange = ZoneChange()
    zone_changed_on: date | None = None
    held_back: dict[date, int] = {}
    """When the next day, week and season were to begin. A change of time zone brings none forward."""
    gifts: Annotated[bool, Setting("switch", "enabled", "chips")] = True
    gift_cap: Annotated[Cents, Setting("chips", "chips", "chips", least=CHIP)] = 1000 * CHIP
    hints: Annotated[bool, Setting("switch", "enabled", "tables")] = True
    bet_timer: Annotated[int, Setting("seconds", "seconds", "tables", 5, 120)] = 15
    move_timer: Annotated[int, Setting("seconds", "seconds", "tables", 10, 300)] = 30
    language: Annotated[str | None, Setting("language", "language", "start")] = None
    player_rules: Annotated[bool, Setting("switch", "enabled", "tables")] = True
    """Whether a player alone at a table may choose its rule set."""
    moderator_role: Annotated[int | None, Setting("role", "role", "staff")] = None
    channels: tuple[int, ...] = ()
    """The channels in which tables may open. If empty, any channel will do, unless `channels_deleted`."""
    channels_deleted: bool = False
    """Whether every channel in `channels` has been deleted, so that tables may open nowhere."""
    rules: str = DEFAULT
    limits: tuple[Cents, Cents] = (10 * CHIP, 10_000 * CHIP)
    rooms: dict[int, ChannelOverrides] = {}
    """The channels' own rule sets and bet limits, by channel id."""
    scoreboard: bool = False
    scoreboard_channel: int | None = None
    champion_role: int | None = None
    season_length: SeasonLength = "manual"
    season_resets_chips: bool = True
    next_season: date | None = None
    """The first day of the next season, unless seasons are ended by hand."""

    def allows(self, place: Place) -> bool:
        if not self.channels:
            return not self.channels_deleted
        return place.channel in self.channels or place.parent in self.channels

    def named_channels(self) -> set[int]:
        """Every channel that a setting names."""
        return {*self.channels, *self.rooms, *filter(None, [self.scoreboard_channel])}

    def channels_playing(self, rules: str) -> list[int]:
        """The channels that have this rule set as a default of their own."""
        return [channel for channel, own in self.rooms.items() if own.rules == rules]

    def terms(self, place: Place) -> Terms:
        rules, limits = self.rules, self.limits
        for channel in (place.parent, place.channel):
            if own := self.rooms.get(channel or 0):
                rules, limits = own.rules or rules, own.limits or limits
        return Terms(rules, *limits, self.bet_timer, self.move_timer, self.hints, self.language)

    def day(self, at: float) -> date:
        return datetime.fromtimestamp(at, ZoneInfo(self.time_zone)).date()

    def board_day(self, at: float) -> date:
        """The day in which the leaderboards count the moment `at`.

        A change of time zone neither ends a day early nor brings an earlier day back.
        """
        change, day = self.zone_change, self.day(at)
        for first, begins in self.held_back.items():
            day = min(day, first - timedelta(1)) if at < begins else day
        if not (changed_on := self.zone_changed_on):
            return day
        if at < change.day_began:
            return min(day, changed_on)
        return changed_on if at < change.day_ends else max(day, changed_on)

    def board_day_begins(self, day: date) -> int:
        """The moment at which the leaderboards' `day` begins. From then on, `board_day` gives it or later."""
        change = self.zone_change
        midnight = int(datetime.combine(day, time.min, ZoneInfo(self.time_zone)).timestamp())
        if day <= (self.zone_changed_on or date.min):
            return self.held_back.get(day, min(midnight, change.day_began))
        return max(midnight, change.day_ends, *(at for first, at in self.held_back.items() if first <= day))

    @property
    def season_ends(self) -> int | None:
        """When the season ends by itself, if it does."""
        return self.board_day_begins(self.next_season) if self.next_season else None

    @property
    def chips_reset_at(self) -> int | None:
        """When every balance is next reset to the starting chips, or None if no reset is scheduled."""
        return self.season_ends if self.season_resets_chips else None

    def midnight(self, at: float, days_on: int = 0) -> int:
        """The midnight that begins the day of `at`, or the day that is `days_on` days later."""
        day = self.day(at) + timedelta(days=days_on)
        return int(datetime.combine(day, time.min, ZoneInfo(self.time_zone)).timestamp())

    def next_day(self, at: float) -> int:
        """When the next daily is due after a claim at `at`. A change of time zone never makes it sooner."""
        change, usual = self.zone_change, self.midnight(at, days_on=1)
        if change.day_began <= at <= change.at:
            return max(usual, self.midnight(change.day_ends - 1, days_on=1))
        return usual

    def day_began(self, now: float) -> int:
        """The moment from which gifts count towards today's cap."""
        change, usual = self.zone_change, self.midnight(now)
        return min(usual, change.day_began) if now < change.day_ends else usual

    def day_ends(self, now: float) -> int:
        """The moment at which today's gifts stop counting towards the cap."""
        return max(self.midnight(now, days_on=1), self.zone_change.day_ends)

    def changing_zone(self, now: float) -> ZoneChange:
        """The record of today's start and end, to be stored when the time zone is changed."""
        return ZoneChange(day_began=self.day_began(now), at=int(now), day_ends=self.day_ends(now))


SETTINGS = {
    key: each
    for key, field in ServerSettings.model_fields.items()
    for each in field.metadata
    if isinstance(each, Setting)
}
"""The settings that hold one plain value, in the order that an admin sees them."""
