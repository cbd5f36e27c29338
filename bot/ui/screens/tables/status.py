"""The last fields of the table: what it did for whom, who is awaited, and what comes next."""

from collections.abc import Iterable

from bot.blackjack.round import Phase
from bot.tables.view import DealView, TableView
from bot.ui.text.language import Language, chips, moment
from bot.ui.text.literal import literal

_SHORT_NAME = 14  # so that seven, escaped, fit the name of a field
_WAITING_NAMED = 3


def fields(say: Language, table: TableView, *, private: bool) -> list[tuple[str, str]]:
    lines: list[str]
    if table.revealing:
        title, lines = say("status-revealing"), []
    elif live := table.live:
        title, lines = _awaited(say, table, live, private=private)
    elif table.reserved:
        title, lines = say("status-reserved"), []
    else:
        title, lines = say("status-next"), _next_deal(say, table)
    lines += [] if table.heat else _bets(say, table)
    # Between a heat's hands, `heat.py` asks for the bets.
    between_hands = table.heat and not (table.live or table.revealing)
    found = [] if between_hands else [(title, "\n".join(lines) or "\u200b")]
    if notices := _notices(say, table):
        found.insert(0, (say("status-notices"), "\n".join(notices)))
    return [*found, (say("status-guests"), "\n".join(_guests(say, table)))] if table.guests else found


def short_names(say: Language, names: Iterable[str | None]) -> str:
    return ", ".join(literal(name, _SHORT_NAME) if name else say("deleted-player") for name in names)


def countdown(say: Language, table: TableView, words: str) -> list[str]:
    # A countdown stands still on a phone, so the warning is in words.
    return [say("status-hurry"), words] if table.warned else [words]


def _awaited(say: Language, table: TableView, live: DealView, *, private: bool) -> tuple[str, list[str]]:
    seats = live.round.seats
    names = short_names(say, (name for name, seat in zip(live.names, seats, strict=True) if seat.to_act))
    phase = "insurance" if live.round.phase is Phase.INSURANCE else "play"
    lines = countdown(say, table, say(f"status-{phase}.timer", when=moment(table.deadline or 0)))
    if live.rule_set.rules.cards_face_down and not private:
        lines.append(say("status-face-down"))
    return say(f"status-{phase}", names=names), lines


def _next_deal(say: Language, table: TableView) -> list[str]:
    lines = []
    if table.deal_at is not None:
        lines += countdown(say, table, say("status-next.timer", when=moment(table.deal_at)))
    again = [
        f"{literal(sitter.name, _SHORT_NAME)}\u00a0{say.amount(table.terms.clamp(sitter.last_bet))}"
        for sitter in table.sitters
        if not (sitter.bet or sitter.short)
    ]
    lines += [say("status-may-bet", bets=" · ".join(again))] if again else []
    if short := [sitter.name for sitter in table.sitters if sitter.short]:
        lines.append(say("status-short", names=short_names(say, short)))
    if not table.sitters:
        lines.append(say("status-empty", chips=chips(table.terms.min_bet)))
        if table.rule_set.name != table.terms.rules:
            lines.append(say("status-default-rules", rules=say.rule_set(table.terms.rules)))
    return lines


def _bets(say: Language, table: TableView) -> list[str]:
    lines = []
    if table.deal and table.deal.rule_set != table.rule_set:
        lines.append(say("status-new-rules", rules=say.rule_set(table.rule_set.name)))
    for sitter in table.sitters:
        if sitter.bet:
            lines.append(
                say("status-has-bet", name=literal(sitter.name, _SHORT_NAME), chips=chips(sitter.bet))
            )
        elif sitter.leaving:
            lines.append(say("status-leaving", name=literal(sitter.name, _SHORT_NAME)))
    return lines


def _notices(say: Language, table: TableView) -> list[str]:
    causes = dict.fromkeys(notice.cause for notice in table.notices)
    return [
        say(
            f"notice-{cause}",
            names=short_names(say, (each.name for each in table.notices if each.cause is cause)),
        )
        for cause in causes
    ]


def _guests(say: Language, table: TableView) -> list[str]:
    lines = [
        say("status-held", name=literal(guest.name, _SHORT_NAME), chips=chips(table.terms.clamp(guest.bet)))
        for guest in table.guests
        if guest.held
    ]
    if waiting := [guest.name for guest in table.guests if not guest.held]:
        more = max(len(waiting) - _WAITING_NAMED, 0)
        lines.append(say("status-waiting-list", names=short_names(say, waiting[:_WAITING_NAMED]), more=more))
    return lines
