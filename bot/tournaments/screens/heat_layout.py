"""What a tournament's table shows that an ordinary one does not: its hand, the standings and secret bets."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.tables.screens.layout import Field
from bot.tables.screens.seats import seat_lines, shows_stake
from bot.tables.screens.status import countdown, notice_fields, round_fields, short_names
from bot.tables.view import TableView
from bot.text.language import Language, chips, moment
from bot.tournaments import ids
from bot.tournaments.heat_policy import heat_of
from bot.tournaments.rules.heat import PLAY_OFF_HANDS, Contender, Heat, Out
from bot.ui.card_emojis import Draw
from bot.ui.controls import Button

WORDING = "in-heat"
_HEAT_BETS = (25, 100)


def title(say: Language, table: TableView) -> str:
    contest = heat_of(table).contest
    name = say("heat-final") if contest.final else say("heat-name", number=heat_of(table).number)
    hand = contest.played + (not (table.deal and table.deal.payouts))
    if contest.play_off_from is not None and hand > contest.play_off_from:
        return say("heat-title-play-off", name=name, hand=hand - contest.play_off_from, hands=PLAY_OFF_HANDS)
    if contest.next_up or table.deal:
        return say("heat-title", name=name, hand=hand, hands=contest.hands)
    return name


def no_cards(say: Language, table: TableView) -> str:
    if table.sitters:
        return say("table-open")
    return say("heat-cancelled" if heat_of(table).cancelled else "heat-deserted")


def fields(say: Language, table: TableView, *, private: bool) -> list[Field]:
    awaited = round_fields(say, table, private=private) or ([_bets(say, table)] if table.sitters else [])
    on_seats = table.deal and len(table.deal.names) > 1 and not private
    return [*([] if on_seats else [_standings(say, table)]), *notice_fields(say, table), *awaited]


def footer(say: Language, table: TableView) -> str:
    if table.deal:
        return say("heat-footer-round", number=str(table.deal.number))
    return f"{say('heat-footer')} · {say.plain_rule_set(table.rule_set.name)}"


def seats(say: Language, draw: Draw, table: TableView) -> list[str]:
    """The seats in order of rank, each with its stack. Those who were not dealt in have a line too."""
    assert table.deal
    contest, deal, lines = heat_of(table).contest, table.deal, []
    for each in contest.ranking():
        if each.account in deal.accounts:
            index = deal.accounts.index(each.account)
            joint = "→" if deal.payouts else say("heat-of-stack") if shows_stake(say, deal, index) else "·"
            after = f" {joint} {_stack(say, each, contest, brief=True)}{_mark(table, each)}"
            rank = f"`{contest.rank(each.account)}`" if deal.payouts else ""
            lines += seat_lines(say, draw, deal, index, after, rank)
        else:
            lines.append(_standing(say, table, each))
    return [*lines, *_rules_of_ranking(say, table)]


def _standings(say: Language, table: TableView) -> Field:
    """The field with every stack, for when the seats' own lines are not shown."""
    lines = [_standing(say, table, each) for each in heat_of(table).contest.ranking()]
    return say("heat-standings"), "\n".join([*lines, *_rules_of_ranking(say, table)])


def _standing(say: Language, table: TableView, each: Contender) -> str:
    contest, players = heat_of(table).contest, heat_of(table).players
    name = short_names(say, (player.name for player in players if player.account == each.account))
    return f"`{contest.rank(each.account)}` **{name}** · {_stack(say, each, contest)}{_mark(table, each)}"


def _mark(table: TableView, each: Contender) -> str:
    """The mark of a player who has bet on the next hand, or has a seat in the next stage."""
    if not table.live and any(sitter.bet for sitter in table.sitters if sitter.account == each.account):
        return "\u00a0☑️"
    contest = heat_of(table).contest
    is_decided = not (contest.next_up or contest.final or table.revealing or heat_of(table).cancelled)
    return " 🎟️" if is_decided and each in contest.going_through() else ""


def _rules_of_ranking(say: Language, table: TableView) -> list[str]:
    contest = heat_of(table).contest
    lines = [say("heat-play-off-rule")] if any(each.tied_stack for each in contest.contenders) else []
    if not (table.revealing or heat_of(table).cancelled):
        lines.append(_outlook(say, contest, live=table.live is not None))
    return lines


def _bets(say: Language, table: TableView) -> Field:
    """The field that asks for the next bets. It shows the amount of the viewer's own bet, and of no other."""
    lines = countdown(say, table, say("heat-bets.timer", when=moment(table.deal_at))) if table.deal_at else []
    if any(sitter.bet for sitter in table.sitters):
        lines.append(say("heat-bets-placed"))
    if not table.deal:
        lines.append(say("heat-bets-again"))
    if table.viewer and table.viewer.bet:
        lines.append(say("heat-bets-own", chips=chips(table.viewer.bet)))
    return say("heat-bets"), "\n".join(lines)


def _stack(say: Language, each: Contender, contest: Heat, *, brief: bool = False) -> str:
    """A player's stack, with whatever else explains their rank.

    Unless `brief`, it says how far they trail.
    """
    if each.banned or each.out:  # a table does not say who is banned, or on a break
        words = say(f"heat-out-{Out.LEFT if each.banned else each.out}")
    else:
        words = f"**{say.amount(each.stack)}**" if brief else say("heat-stack", chips=chips(each.stack))
        if each.missed and not each.played:
            return f"{words} · {say('heat-no-bet')}"
        # In a play-off, only those who tied are measured against each other.
        rivals = (c for c in contest.contenders if c.tier is each.tier and c.tied_on == each.tied_on)
        lead = max(c.stack for c in rivals if not c.out)
        comparable = each.tied_stack or not any(c.tied_stack for c in contest.contenders)
        if each.stack < lead and comparable and not brief:
            words += f" ({say.signed(each.stack - lead)})"
    return f"{words} · {say('heat-tied-on', chips=chips(each.tied_stack))}" if each.tied_stack else words


def _outlook(say: Language, contest: Heat, *, live: bool) -> str:
    if not contest.next_up:
        return say("heat-over-final" if contest.final else "heat-over", count=len(contest.going_through()))
    goal = say("heat-goal-final") if contest.final else say("heat-goal", count=contest.seats)
    if contest.play_off_from is not None:
        return f"{say('heat-play-off')} {goal}"
    return f"{say('heat-hands-left', count=contest.hands - contest.played - live)} {goal}"


def bet_buttons(say: Language, table: TableView) -> tuple[Button, list[Button]]:
    """The bet buttons of a heat. They have ids of their own, so that no late tap on one stakes real chips."""
    heat = heat_of(table).id
    return stack_bet_buttons(say, lambda size: ids.HEAT_BET(heat, size), ids.HEAT_CHANGE_BET(heat))


def stack_bet_buttons(
    say: Language, id_of: Callable[[str], str], change_id: str
) -> tuple[Button, list[Button]]:
    """The button that asks for a bet from a stack, and those that place one."""
    again = Button(say("button-bet"), id_of("again"), ButtonStyle.success)
    sizes = (Button(say.number(size), id_of(str(size))) for size in _HEAT_BETS)
    return Button(say("button-change-bet"), change_id), [
        again,
        *sizes,
        Button(say("button-max-bet"), id_of("max")),
    ]


def parting_buttons(say: Language, table: TableView) -> list[Button]:
    if table.sitters or table.revealing:
        return []
    return [Button(say("button-my-place"), ids.MY_PLACE(heat_of(table).tournament))]
