"""What a tournament's table shows that an ordinary one does not: its hand, the standings and secret bets."""

from bot.blackjack.chips import CHIP
from bot.tables.view import TableView
from bot.tournament.heat import PLAY_OFF_HANDS, Contender, Heat, Out
from bot.ui.screens.tables.status import countdown, notice_fields, round_fields, short_names
from bot.ui.text.language import Language, chips, moment

WORDING = "in-heat"


def title(say: Language, table: TableView) -> str:
    assert table.heat
    contest = table.heat.contest
    name = say("heat-final") if contest.final else say("heat-name", number=table.heat.number)
    hand = contest.played + (not (table.deal and table.deal.payouts))
    if contest.play_off_from is not None and hand > contest.play_off_from:
        return say("heat-title-play-off", name=name, hand=hand - contest.play_off_from, hands=PLAY_OFF_HANDS)
    return (
        say("heat-title", name=name, hand=hand, hands=contest.hands)
        if contest.next_up or table.deal
        else name
    )


def no_cards(say: Language, table: TableView) -> str:
    assert table.heat
    return say(
        "table-open" if table.sitters else "heat-cancelled" if table.heat.cancelled else "heat-deserted"
    )


def fields(say: Language, table: TableView, *, private: bool) -> list[tuple[str, str]]:
    awaited = round_fields(say, table, private=private) or ([bets(say, table)] if table.sitters else [])
    return [standings(say, table), *notice_fields(say, table), *awaited]


def footer(say: Language, table: TableView) -> str:
    parts = [say("heat-footer"), say.plain_rule_set(table.rule_set.name)]
    return " · ".join([*parts, say("history-round", number=str(table.deal.number))] if table.deal else parts)


def standings(say: Language, table: TableView) -> tuple[str, str]:
    """The field with every stack, its distance from the leader's, and what is left to play for."""
    assert table.heat
    contest = table.heat.contest
    names = {player.account: player.name for player in table.heat.players}
    settled = table.deal and table.deal.payouts and contest.played > 1 and contest.play_off_from is None
    earlier = contest.before_last_hand() if settled else contest
    through = (
        contest.going_through() if not (contest.next_up or table.revealing or table.heat.cancelled) else []
    )
    lines = []
    for each in contest.ranking():
        rank, before = contest.rank(each.account), earlier.rank(each.account)
        mark = " ▲" if rank < before else " ▼" if rank > before else ""
        mark = " ✅" if each in through and not contest.final else mark
        lines.append(
            f"`{rank}` **{short_names(say, [names[each.account]])}** · {_stack(say, each, contest)}{mark}"
        )
    if any(each.tied_stack for each in contest.contenders):
        lines.append(say("heat-play-off-rule"))
    if not (table.revealing or table.heat.cancelled):
        lines.append(_outlook(say, contest, live=table.live is not None))
    return say("heat-standings"), "\n".join(lines)


def bets(say: Language, table: TableView) -> tuple[str, str]:
    """The field that asks for the next bets. Only the viewer's own is given."""
    assert table.heat
    contest = table.heat.contest
    lines = countdown(say, table, say("heat-bets.timer", when=moment(table.deal_at))) if table.deal_at else []
    if placed := [sitter.name for sitter in table.sitters if sitter.bet]:
        lines.append(say("heat-bets-placed", names=short_names(say, placed)))
    most = {each.account: each.stack // CHIP * CHIP for each in contest.contenders}
    again = [
        f"{short_names(say, [s.name])}\u00a0{say.amount(min(s.last_bet, most[s.account]))}"
        for s in table.sitters
        if not s.bet
    ]
    lines += [say("heat-bets-again", bets=" · ".join(again))] if again else []
    if table.viewer and table.viewer.bet:
        lines.append(say("heat-bets-own", chips=chips(table.viewer.bet)))
    return say("heat-bets"), "\n".join(lines)


def _stack(say: Language, each: Contender, contest: Heat) -> str:
    """A player's stack, with whatever else explains their rank."""
    if each.banned or each.out:  # a table does not say who is banned, or on a break
        words = say(f"heat-out-{Out.LEFT if each.banned else each.out}")
    else:
        words = say("heat-stack", chips=chips(each.stack))
        if each.missed and not each.played:
            return f"{words} · {say('heat-no-bet')}"
        # In a play-off, only those who tied are measured against each other.
        rivals = (c for c in contest.contenders if c.tier is each.tier and c.tied_on == each.tied_on)
        lead = max(c.stack for c in rivals if not c.out)
        if each.stack < lead and (each.tied_stack or not any(c.tied_stack for c in contest.contenders)):
            words += f" ({say.signed(each.stack - lead)})"
    return f"{words} · {say('heat-tied-on', chips=chips(each.tied_stack))}" if each.tied_stack else words


def _outlook(say: Language, contest: Heat, *, live: bool) -> str:
    if not contest.next_up:
        return say("heat-over-final" if contest.final else "heat-over", count=len(contest.going_through()))
    goal = say("heat-goal-final") if contest.final else say("heat-goal", count=contest.seats)
    if contest.play_off_from is not None:
        return f"{say('heat-play-off')} {goal}"
    return f"{say('heat-hands-left', count=contest.hands - contest.played - live)} {goal}"
