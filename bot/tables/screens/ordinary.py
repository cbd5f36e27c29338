"""What an ordinary table shows around its cards: its title, next deal, waiting list and limits."""

from discord import ButtonStyle

from bot.tables import ids
from bot.tables.screens.layout import Field
from bot.tables.screens.seats import is_roomy, seat_lines
from bot.tables.screens.status import MOST_NAMED, countdown, notice_fields, round_fields, short_names
from bot.tables.view import DealView, TableView
from bot.text.language import Language, chips, moment
from bot.ui.card_emojis import Draw
from bot.ui.controls import Button

WORDING = ""


def title(say: Language, table: TableView) -> str:
    if not (deal := table.deal):
        return say.rule_set(table.rule_set.name)
    return say("table-title", rules=say.rule_set(deal.rule_set.name), number=str(deal.number))


def no_cards(say: Language, table: TableView) -> str:
    return say("table-voided" if table.voided else "table-open")


def seats(say: Language, draw: Draw, table: TableView) -> list[str]:
    """The lines of the seats.

    A seat's line ends with the player's next bet. Until they bet, a finished round shows their balance there
    if there is room.
    """
    assert table.deal
    deal, bets, lines = table.deal, {sitter.account: sitter.bet for sitter in table.sitters}, []
    for index, account in enumerate(deal.accounts):
        after = ""
        if bets.get(account):
            after = f" ☑️\u00a0{say.amount(bets[account])}"
        elif deal.payouts and is_roomy(deal):
            after = f"\u00a0→\u00a0{say.amount(deal.payouts[index].balance)}"
        lines += seat_lines(say, draw, deal, index, after)
    return lines


def fields(say: Language, table: TableView, *, private: bool) -> list[Field]:
    next_deal = say("status-next")
    upcoming = (say("status-reserved"), "") if table.reserved else (next_deal, _next_deal(say, table))
    [(name, words)] = round_fields(say, table, private=private) or [upcoming]
    words = "\n".join([words, *_bets(say, table, private=private)]).strip()
    found = notice_fields(say, table)
    if words or name != next_deal:
        found.append((name, words))
    return [*found, (say("status-guests"), "\n".join(_guests(say, table)))] if table.guests else found


def footer(say: Language, table: TableView) -> str:
    limits = say("table-limits", least=chips(table.terms.min_bet), most=chips(table.terms.max_bet))
    return f"{limits} · {_shoe_words(say, table.deal)}" if table.deal else limits


def _shoe_words(say: Language, deal: DealView) -> str:
    if not deal.rule_set.rules.penetration:
        return say("table-shuffled-always")
    words = say("table-shoe", count=deal.until_shuffle)
    return f"{say('table-shuffled')} · {words}" if deal.shuffled else words


def _next_deal(say: Language, table: TableView) -> str:
    lines = []
    if table.deal_at is not None:
        lines += countdown(say, table, say("status-next.timer", when=moment(table.deal_at)))
    if short := [sitter.name for sitter in table.sitters if sitter.short]:
        lines.append(say("status-short", names=short_names(say, short)))
    if not table.sitters:
        lines.append(say("status-empty", chips=chips(table.terms.min_bet)))
        if table.rule_set.name != table.terms.rules and not table.guests:
            lines.append(say("status-default-rules", rules=say.rule_set(table.terms.rules)))
    return "\n".join(lines)


def _bets(say: Language, table: TableView, *, private: bool) -> list[str]:
    lines = []
    if table.deal and table.deal.rule_set != table.rule_set:
        lines.append(say("status-new-rules", rules=say.rule_set(table.rule_set.name)))
    on_seats = table.deal.accounts if table.deal and len(table.deal.names) > 1 and not private else ()
    placed = [
        (short_names(say, [s.name]), s.bet) for s in table.sitters if s.bet and s.account not in on_seats
    ]
    if len(placed) == 1:
        lines.append(say("status-has-bet", name=placed[0][0], chips=chips(placed[0][1])))
    elif placed:
        bets = " · ".join(f"{name}\u00a0{say.amount(bet)}" for name, bet in placed)
        lines.append(say("status-have-bet", bets=bets))
    if leaving := [sitter.name for sitter in table.sitters if sitter.leaving]:
        lines.append(say("status-leaving", name=short_names(say, leaving)))
    return lines


def _guests(say: Language, table: TableView) -> list[str]:
    lines = [
        say("status-held", name=short_names(say, [guest.name]), chips=chips(table.terms.clamp(guest.bet)))
        for guest in table.guests
        if guest.held
    ]
    if waiting := [guest.name for guest in table.guests if not guest.held]:
        more = max(len(waiting) - MOST_NAMED, 0)
        lines.append(say("status-waiting-list", names=short_names(say, waiting[:MOST_NAMED]), more=more))
    return lines


def bet_buttons(say: Language, table: TableView) -> tuple[Button, list[Button]]:
    label = say("button-offer", chips=chips(table.lone_bet)) if table.lone_bet else say("button-bet")
    again = Button(label, ids.BET(), ButtonStyle.secondary if table.live else ButtonStyle.success)
    half = Button(say("button-half-bet"), ids.HALF_BET())
    twice = Button(say("button-twice-bet"), ids.TWICE_BET())
    return Button(say("button-change-bet"), ids.CHANGE_BET()), [again, half, twice]


def parting_buttons(say: Language, table: TableView) -> list[Button]:
    return []
