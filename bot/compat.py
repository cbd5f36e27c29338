"""Where each released module and name has gone, and adapters for those whose arguments had to change.

This file is loaded only when an old name is asked for, through `bot/deprecation.py`. A module that stays but
loses a name ends with `keep_released_names(__name__)`. A class keeps a `Renamed` or `Adapted` line for each.
"""

import logging
import math
import secrets
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import discord

from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.casino.casino import Casino
from bot.clock import Timer
from bot.deprecation import Renamed
from bot.store import posts
from bot.store.admin.rule_sets import RuleSet
from bot.store.admin.settings import Place, ServerSettings, Terms
from bot.store.db.books import Books
from bot.store.db.database import Sql, Unavailable
from bot.store.economy.imports import Effect
from bot.store.economy.players import Member
from bot.store.learning.progress import Learning
from bot.store.privacy import server_erasure
from bot.store.records.stats import Profile, Stats
from bot.store.rewards.badges import ALL as ALL_BADGES
from bot.store.rewards.badges import Collection as Badges
from bot.strategy.coach import Spot
from bot.tables.model import TableModel
from bot.tables.policies.heat import HEAT, RESERVED
from bot.tables.state import Deal, Guest, Languages, Notice, Posted, Sitter, TableHeat, Timers
from bot.tables.turn import Turn
from bot.tables.view import DealView, table_view
from bot.ui import control_ids
from bot.ui.card_emojis import CardEmojis, Draw
from bot.ui.control_ids import ControlId
from bot.ui.controls import Attachment, Button, Menu, Row, Screen
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.imports.jobs import LEFT_OUT_SHOWN, ImportOptions, ImportPreview, left_out_list
from bot.ui.interactions.base_cog import handles
from bot.ui.interactions.limits import RateLimiter
from bot.ui.interactions.tokens import Token
from bot.ui.interactions.visit import Visit
from bot.ui.posts.sender import PostSender
from bot.ui.screens import admin, paging
from bot.ui.screens.imports import preview_screen
from bot.ui.screens.learning.drill import question_screen
from bot.ui.screens.stats import overview_embed
from bot.ui.screens.tables import buttons, seats, table
from bot.ui.table_message.state import NOTHING
from bot.ui.text.balance_files import MAX_BYTES, Reading, read_balances
from bot.ui.text.language import Language, language

MOVED = {
    "bot.casino.durations": "bot.ui.text.durations",
    "bot.casino.upkeep": "bot.casino.retention",
    "bot.casino.upkeep:Upkeep": "bot.casino.retention:DataRetention",
    "bot.clock:Alarm": "bot.clock:Timer",
    "bot.clock:wait_for_retained": "bot.clock:wait_shielded",
    "bot.store.actions": "bot.store.admin.actions",
    "bot.store.allowances": "bot.store.economy.allowances",
    "bot.store.allowances:Lifelines": "bot.store.economy.allowances:ClaimTimes",
    "bot.store.allowances:lifelines": "bot.store.economy.allowances:claim_times",
    "bot.store.allowances:require_room": "bot.store.economy.allowances:require_below_limit",
    "bot.store.amounts": "bot.store.economy.amounts",
    "bot.store.amounts:BadAmount": "bot.ui.text.amounts:BadAmount",
    "bot.store.amounts:MAX_LENGTH": "bot.ui.text.amounts:MAX_LENGTH",
    "bot.store.amounts:MEANINGS": "bot.ui.text.amounts:MEANINGS",
    "bot.store.amounts:parse_amount": "bot.ui.text.amounts:parse_amount",
    "bot.store.audit": "bot.store.economy.audit",
    "bot.store.boards": "bot.store.records.boards",
    "bot.store.books": "bot.store.db.books",
    "bot.store.careers": "bot.store.records.careers",
    "bot.store.configuring": "bot.store.admin.configuring",
    "bot.store.configuring:reset_room": "bot.store.admin.configuring:reset_channel",
    "bot.store.database": "bot.store.db.database",
    "bot.store.db.database:log": "bot.store.db.connection:log",
    "bot.store.erasure": "bot.store.privacy.erasure",
    "bot.store.erasure:erase_server": "bot.compat:erase_server",
    "bot.store.export": "bot.store.privacy.export",
    "bot.store.files": "bot.store.db.files",
    "bot.store.gifts": "bot.store.economy.gifts",
    "bot.store.grading": "bot.store.records.grading",
    "bot.store.history": "bot.store.records.history",
    "bot.store.holds": "bot.store.economy.holds",
    "bot.store.ledger": "bot.store.economy.ledger",
    "bot.store.moderation": "bot.store.admin.moderation",
    "bot.store.periods": "bot.store.records.periods",
    "bot.store.players": "bot.store.economy.players",
    "bot.store.presets": "bot.store.admin.presets",
    "bot.store.rule_sets": "bot.store.admin.rule_sets",
    "bot.store.saved_odds": "bot.store.db.saved_odds",
    "bot.store.saved_tables": "bot.store.db.saved_tables",
    "bot.store.scoring": "bot.store.records.scoring",
    "bot.store.seasons": "bot.store.records.seasons",
    "bot.store.settings": "bot.store.admin.settings",
    "bot.store.settings:Room": "bot.store.admin.settings:ChannelOverrides",
    "bot.tables.floor": "bot.tables.registry",
    "bot.tables.floor:Audience": "bot.tables.table:TableObserver",
    "bot.tables.floor:Floor": "bot.tables.registry:TableRegistry",
    "bot.tables.guests": "bot.tables.seating.guests",
    "bot.tables.heats:absent": "bot.compat:heat_absent",
    "bot.tables.heats:begin": "bot.compat:heat_begin",
    "bot.tables.heats:close_bets": "bot.compat:heat_close_bets",
    "bot.tables.heats:follow": "bot.tables.policies.heat:follow",
    "bot.tables.heats:give_up": "bot.compat:heat_give_up",
    "bot.tables.heats:note_present": "bot.compat:heat_note_present",
    "bot.tables.heats:pay": "bot.compat:heat_pay",
    "bot.tables.heats:put_out": "bot.compat:heat_put_out",
    "bot.tables.odds_shelf": "bot.tables.odds_cache",
    "bot.tables.odds_shelf:OddsShelf": "bot.tables.odds_cache:OddsCache",
    "bot.tables.paying": "bot.tables.policies.paying",
    "bot.tables.seating:NoBet": "bot.tables.seating.betting:NoBet",
    "bot.tables.seating:apply_outside_changes": "bot.tables.seating.leaving:apply_outside_changes",
    "bot.tables.seating:bet": "bot.tables.seating.betting:bet",
    "bot.tables.seating:bet_and_repost": "bot.tables.seating.betting:bet_and_repost",
    "bot.tables.seating:close": "bot.tables.seating.leaving:close",
    "bot.tables.seating:forget": "bot.tables.seating.leaving:forget",
    "bot.tables.seating:heed": "bot.tables.seating.leaving:apply_outside_changes",
    "bot.tables.seating:last_bet": "bot.tables.seating.betting:last_bet",
    "bot.tables.seating:leave": "bot.tables.seating.leaving:leave",
    "bot.tables.seating:remove_player": "bot.tables.seating.leaving:remove_player",
    "bot.tables.seating:repeat_bet": "bot.tables.seating.betting:repeat_bet",
    "bot.tables.seating:require_may_bet": "bot.tables.seating.betting:require_may_bet",
    "bot.tables.seating:require_may_play": "bot.tables.seating.betting:require_may_play",
    "bot.tables.seating:require_welcome": "bot.tables.seating.betting:require_may_bet",
    "bot.tables.seating:reserve": "bot.tables.seating.betting:reserve",
    "bot.tables.seating:restore_rules": "bot.tables.seating.betting:restore_rules",
    "bot.tables.seating:scaled_bet": "bot.tables.seating.betting:scaled_bet",
    "bot.tables.seating:show_out": "bot.tables.seating.leaving:remove_player",
    "bot.tables.seating:summon": "bot.tables.seating.betting:bet_and_repost",
    "bot.tables.state:TableState": "bot.compat:TableState",
    "bot.tables.unshown:LATE": "bot.compat:LATE",
    "bot.ui.announcements": "bot.compat",
    "bot.ui.backlog": "bot.compat",
    "bot.ui.backlog:Backlog": "bot.compat:AdmissionControl",
    "bot.ui.backlog:Entry": "bot.compat:Admission",
    "bot.ui.controls:control_id": "bot.compat:control_id",
    "bot.ui.desk": "bot.ui.interactions.router",
    "bot.ui.desk:Desk": "bot.ui.interactions.router:InteractionRouter",
    "bot.ui.desk:Unserved": "bot.ui.interactions.router:NotHandled",
    "bot.ui.discord_time": "bot.ui.discord_api.discord_time",
    "bot.ui.faces": "bot.ui.card_emojis",
    "bot.ui.faces:Faces": "bot.ui.card_emojis:CardEmojis",
    "bot.ui.faults": "bot.ui.discord_api.faults",
    "bot.ui.faults:CUT_OFF": "bot.ui.discord_api.faults:CONNECTION_ERRORS",
    "bot.ui.faults:passing": "bot.ui.discord_api.faults:is_transient",
    "bot.ui.gate": "bot.ui.interactions.limits",
    "bot.ui.gate:Allowance": "bot.ui.interactions.limits:RateLimiter",
    "bot.ui.gate:Pace": "bot.ui.discord_api.pacer:RequestPacer",
    "bot.ui.gate:Seen": "bot.ui.interactions.limits:DuplicateFilter",
    "bot.ui.http_session": "bot.ui.discord_api.http_session",
    "bot.ui.interactions.admission": "bot.compat",
    "bot.ui.language": "bot.ui.text.language",
    "bot.ui.literal": "bot.ui.text.literal",
    "bot.ui.permissions": "bot.ui.interactions.permissions",
    "bot.ui.permissions:require_room": "bot.ui.interactions.permissions:require_can_post",
    "bot.ui.post": "bot.ui.table_message.state",
    "bot.ui.post:Post": "bot.compat:Post",
    "bot.ui.post:RETIRED": "bot.ui.table_message.state:DELETED",
    "bot.ui.presence": "bot.ui.interactions.membership",
    "bot.ui.presence:Presence": "bot.ui.interactions.membership:MembershipChecker",
    "bot.ui.private_hands": "bot.ui.table_message.private_hands",
    "bot.ui.publisher": "bot.ui.table_message.publisher",
    "bot.ui.publisher:EDITABLE_FOR": "bot.ui.table_message.transitions:EDITABLE_FOR",
    "bot.ui.roles": "bot.ui.discord_api.roles",
    "bot.ui.screens.admin:settings_screen": "bot.compat:settings_screen",
    "bot.ui.screens.coach": "bot.ui.screens.learning.coach",
    "bot.ui.screens.coach:chart_words": "bot.ui.screens.learning.chart:chart_words",
    "bot.ui.screens.economy:import_preview_screen": "bot.compat:import_preview_screen",
    "bot.ui.screens.economy:read_for_preview": "bot.compat:read_for_preview",
    "bot.ui.screens.learning.coach:drill_screen": "bot.compat:drill_screen",
    "bot.ui.screens.rewards:badges_field": "bot.compat:badges_field",
    "bot.ui.screens.stats:stats_embed": "bot.compat:stats_embed",
    "bot.ui.screens.leaderboard:read_page": "bot.store.records.boards:read_page",
    "bot.ui.screens.rule_summary": "bot.ui.screens.learning.rule_summary",
    "bot.ui.screens.rules_help": "bot.ui.screens.learning.rules_help",
    "bot.ui.screens.stats:read_stats": "bot.store.records.stats:read_stats",
    "bot.ui.screens.table": "bot.ui.screens.tables.table",
    "bot.ui.screens.table:hand_screen": "bot.compat:hand_screen",
    "bot.ui.screens.table:moved_screen": "bot.compat:moved_screen",
    "bot.ui.screens.table:table_language": "bot.compat:table_language",
    "bot.ui.screens.table:table_screen": "bot.compat:table_screen",
    "bot.ui.screens.table_buttons": "bot.ui.screens.tables.buttons",
    "bot.ui.screens.table_buttons:hand_rows": "bot.compat:hand_rows",
    "bot.ui.screens.table_buttons:table_rows": "bot.compat:table_rows",
    "bot.ui.screens.tables.seats:seat_field": "bot.compat:seat_field",
    "bot.ui.screens.tables.status:fields": "bot.ui.screens.tables.ordinary:fields",
    "bot.ui.stage": "bot.ui.table_message.presenter",
    "bot.ui.stage:Showing": "bot.ui.table_message.presenter:TableDisplay",
    "bot.ui.stage:Stage": "bot.ui.table_message.presenter:TablePresenter",
    "bot.ui.table_message.pacer": "bot.ui.discord_api.pacer",
    "bot.ui.table_message.publisher:log": "bot.ui.table_message.calls:log",
    "bot.ui.taps": "bot.ui.table_message.double_taps",
    "bot.ui.taps:Taps": "bot.ui.table_message.double_taps:DoubleTapGuard",
    "bot.ui.tokens": "bot.ui.interactions.tokens",
    "bot.ui.tournament_presenter": "bot.ui.posts.tournaments",
    "bot.ui.tree": "bot.ui.interactions.tree",
    "bot.ui.visit": "bot.ui.interactions.visit",
    "cogs.admin_options": "bot.ui.interactions.options",
    "cogs.options": "bot.ui.interactions.options",
    "cogs.options:Suggestions": "bot.ui.interactions.suggestions:Suggestions",
    "cogs.options:suggest_durations": "bot.ui.interactions.suggestions:suggest_durations",
    "cogs.options:suggest_house_rules": "bot.ui.interactions.suggestions:suggest_house_rules",
    "cogs.options:suggest_rule_keys": "bot.ui.interactions.suggestions:suggest_rule_keys",
    "cogs.options:suggest_rule_sets": "bot.ui.interactions.suggestions:suggest_rule_sets",
    "cogs.options:suggest_rule_values": "bot.ui.interactions.suggestions:suggest_rule_values",
    "cogs.options:suggest_time_zones": "bot.ui.interactions.suggestions:suggest_time_zones",
    "cogs.topic": "bot.ui.interactions.base_cog",
    "cogs.topic:Topic": "bot.ui.interactions.base_cog:BaseCog",
    "cogs.topic:control": "bot.compat:control",
    "cogs.wellbeing:cancel_button": "bot.compat:cancel_button",
}

log = logging.getLogger(__name__)


def control_id(name: str, *arguments: object) -> str:
    return ControlId[*tuple[object, ...]](name)(*arguments)


def control(name: str, *, admin: bool = False) -> Callable[[Any], Any]:
    return handles(ControlId[()](name), admin=admin)


def cancel_button(visit: Visit) -> Button | Menu:
    return paging.confirm_row(visit.say)[0]


def erase_server(db: Sql, guild: int, now: float) -> bool:
    due = server_erasure.begin(db, guild, now)
    while server_erasure.carry_on(db, guild):
        pass
    return due


def settings_screen(books: Books, say: Language, note: str | None = None) -> Screen:
    return admin.server_settings_screen(say, books.settings, books.season, note)


def read_for_preview(
    content: bytes, guild: int, divide_by: int, deleted: set[int], locale: str
) -> tuple[Reading, Attachment | None]:
    reading = read_balances(content, guild, divide_by, deleted)
    file = left_out_list(language(locale), reading.left_out, MAX_BYTES)
    return reading, file and Attachment(*file)


def import_preview_screen(
    say: Language, reading: Reading, preview: int, mode: str, file: Attachment | None
) -> Screen:
    shown, effect = (
        reading._replace(left_out=reading.left_out[:LEFT_OUT_SHOWN]),
        Effect(reading.batch.total, 0),
    )
    made = ImportPreview(shown, len(reading.left_out), file, effect, ServerSettings())
    return preview_screen(say, made, ImportOptions(0, 0, mode, 1), preview)


def table_screen(state: TableModel, faces: CardEmojis) -> Screen:
    return table.public_screen(table_view(state), faces)


def hand_screen(state: TableModel, user: int, say: Language, faces: CardEmojis) -> Screen:
    return table.private_screen(table_view(state, user), say, faces)


def seat_field(say: Language, draw: Draw, deal: DealView, index: int) -> tuple[str, str]:
    name = f"{seats.seat_mark(deal, index)} {say.player(deal.names[index])}"
    return name, "\n".join(seats.seat_lines(say, draw, deal, index))


def drill_screen(
    say: Language, draw: Draw, rule_set: RuleSet, spot: Spot, score: tuple[int, int], last: str
) -> Screen:
    cards, title = "".join((spot.up, *spot.cards)), say("practice-title", rules=say.rule_set(rule_set.name))
    return question_screen(
        say,
        draw,
        title,
        [last or say("practice-intro")],
        rule_set.rules,
        spot,
        "",
        lambda move: control_ids.DRILL(move, cards, *score, rule_set.name),
    )


def badges_field(say: Language, badges: Badges) -> tuple[str, str]:
    return say("badges-title", count=len(badges.earned), of=len(ALL_BADGES)), " · ".join(
        say(f"badge-{key}") for key in badges.earned
    )


def stats_embed(say: Language, stats: Stats) -> discord.Embed:
    member = Member(0, stats.player.name)
    return overview_embed(say, Profile(member, stats.player, stats.rank, 0, 0, 0, Learning(), set(), stats))


def moved_screen(state: TableModel) -> Screen:
    return table.moved_note(table_view(state))


def table_language(state: TableModel) -> Language:
    return table.language_of(table_view(state))


def table_rows(say: Language, state: TableModel, moves: Collection[Move]) -> list[Row]:
    return buttons.public_rows(say, table_view(state), moves)


def hand_rows(say: Language, state: TableModel, moves: Collection[Move]) -> list[Row]:
    return buttons.private_rows(say, table_view(state), moves)


@dataclass(eq=False, slots=True)
class Post:
    """The mutable record of a table's message that `TableMessage` has replaced."""

    id: int | None = None
    shown: int = NOTHING
    retired: bool = False
    token: Token | None = None
    busy: bool = False
    booked: bool = False
    failures: int = 0
    alarm: Timer | None = None
    nonce: int = field(default_factory=lambda: secrets.randbits(63))

    def has_token(self, now: float) -> bool:
        return self.token is not None and now <= self.token.expires


class _AnyTableModel(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, TableModel)


class TableState(TableModel, metaclass=_AnyTableModel):
    """Makes a `TableModel` from its fields as they were before they were grouped."""

    place: Place
    account: int
    terms: Terms
    rule_set: RuleSet

    def __new__(  # type: ignore[misc]
        cls,
        place: Place,
        account: int,
        terms: Terms,
        rule_set: RuleSet,
        locale: str = "",
        sitters: tuple[Sitter, ...] = (),
        deal: Deal | None = None,
        since: float = 0,
        first_bet_at: float = 0,
        message: int | None = None,
        moving: bool = False,
        voided: bool = False,
        due: float = 0,
        warned: bool = False,
        guests: tuple[Guest, ...] = (),
        notices: tuple[Notice, ...] = (),
        chosen_by: int = 0,
        shared_language: str = "",
        reserved_for: int = 0,
        heat: TableHeat | None = None,
    ) -> TableModel:
        groups = (
            Timers(since, first_bet_at, due, warned),
            Posted(message, moving),
            Languages(locale, shared_language),
        )
        game = sitters, guests, deal, notices, (), voided
        return TableModel(place, account, terms, rule_set, chosen_by, *game, *groups, reserved_for, heat)


LATE = 5
next_rules = property(lambda state: state.heat.rule_set if state.heat else state.rule_set)
no_gap = property(lambda _: 0.0)
heat_close_bets, heat_pay, heat_give_up = HEAT.close_bets, HEAT.pay, HEAT.time_out_unseen
heat_begin = RESERVED.hand_over


def move_seconds(self: TableModel) -> int:
    return self.policy.move_seconds(self)


def heat_at(self: TableModel) -> float | None:
    return self.policy.handover_at(self)


def idle_at(self: TableModel) -> float | None:
    return self.policy.idle_at(self)


def heat_absent(state: TableModel) -> list[Sitter]:
    return state.policy.absent(state)


def heat_note_present(turn: Turn, user: int) -> None:
    if turn.state.running_heat:
        HEAT.note_present(turn, user)


def heat_put_out(turn: Turn, sitter: Sitter) -> None:
    HEAT.free_seat(turn, sitter, None)


def in_heat(self: Language) -> Language:
    return self.variant(HEAT.wording)


def cancel_jobs(self: Any) -> None:
    self._clock.scheduler.cancel(self)


async def announce_season(
    client: discord.Client, casino: Casino, guild: int, channel: int, season: int, failures: int = 0
) -> None:
    chips = await casino.read(guild, lambda books: books.settings.starting_chips)
    await casino.write(guild, None, posts.add, posts.PostKind.SEASON, season, channel, chips)
    PostSender(client, casino, RequestPacer()).wake()


MAX_ADMITTED = 400
# A refusal costs half as much as a move, so many of them would starve the tables.
MAX_REFUSING = 40
CROWDED = 100
_MAX_WAITING = 200
_KEPT_FOR_QUIET = 100
"""Extra places that only servers with few interactions under way may use."""
_QUIET = 8
STALE_SECONDS = 1.2


class Admission(Enum):
    """What becomes of an interaction: it is handled, told that the bot is busy, or not answered at all."""

    ADMITTED = auto()
    REFUSED = auto()
    PASSED_OVER = auto()


class AdmissionControl:
    """Limits how many interactions are answered at once. The bot itself now uses `IntakeQueue` for this."""

    def __init__(self) -> None:
        self._open: Counter[Admission] = Counter()
        self._per_server: Counter[int | None] = Counter()
        self._least_delay = math.inf  # allows for a clock that differs from Discord's
        self._waiting = 0
        self._warnings = RateLimiter(1, 60)

    @contextmanager
    def admit(self, made: float, now: float, server: int | None = None) -> Iterator[Admission]:
        """Decides on an interaction that Discord made at the moment `made`. Answer it inside the `with`."""
        self._least_delay = min(self._least_delay, now - made)
        stale = now - made - self._least_delay > STALE_SECONDS
        quiet = server is not None and self._per_server[server] < _QUIET
        if self._open[Admission.ADMITTED] < (CROWDED if stale else MAX_ADMITTED) + quiet * _KEPT_FOR_QUIET:
            admission = Admission.ADMITTED
        else:
            admission = (
                Admission.REFUSED if self._open[Admission.REFUSED] < MAX_REFUSING else Admission.PASSED_OVER
            )
            if self._warnings.try_acquire(None, now):
                log.warning("More clicks are coming than the bot can answer, so some are turned away")
        self._open[admission] += 1
        self._per_server[server] += 1
        try:
            yield admission
        finally:
            self._open[admission] -= 1
            self._per_server[server] -= 1
            if not self._per_server[server]:
                del self._per_server[server]

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Frees an admitted interaction's place while it waits for the helper process."""
        if self._waiting >= _MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._waiting += 1
        self._open[Admission.ADMITTED] -= 1
        try:
            yield
        finally:
            self._waiting -= 1
            self._open[Admission.ADMITTED] += 1

    entry = Renamed("admit")
