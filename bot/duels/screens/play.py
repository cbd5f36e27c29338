"""What a player sees in private: their own hands, and the list of their duels."""

from discord import ButtonStyle

from bot.duels import ids
from bot.duels.rules import HANDS
from bot.duels.screens.message import accept_button, ending_words, result_buttons, result_lines
from bot.duels.store.views import OpenDuel, OwnDuel, OwnDuels
from bot.tables.screens.buttons import move_rows
from bot.tables.screens.seats import seat_mark
from bot.tables.screens.table import cards_embed, lone_cards
from bot.tables.view import DealView, Payout
from bot.text.language import Language, chips, moment
from bot.tournaments.rules.heat import MAX_BET, MIN_BET
from bot.tournaments.screens import heat_layout
from bot.ui.card_emojis import Draw
from bot.ui.controls import Button, Row, Screen, panel

_A_ROW = 2


def play_screen(say: Language, draw: Draw, own: OwnDuel) -> Screen:
    """The player's hand, drawn as a lone player's is at a table."""
    duel, hand, words = own.public.duel, own.hand, say.variant(heat_layout.WORDING)
    is_live = hand is not None and not hand.result
    title = say("duel-hand-title", hand=max(own.run.played + is_live, 1), hands=HANDS)
    stack = say("duel-own-stack", chips=chips(own.run.stack))
    field = stack, _status(say, own, is_live=is_live)
    footer = say(
        "duel-footer", rules=say.plain_rule_set(duel.rule_name), least=chips(MIN_BET), most=chips(MAX_BET)
    )
    if not hand:
        embed = panel(title, say("duel-about", hands=HANDS), footer).add_field(name=stack, value=field[1])
        return Screen(embed=embed, rows=_rows(say, own, None))
    payouts = (Payout(hand.result, own.run.stack),) if hand.result else ()
    deal = DealView(0, duel.rule_set, (own.name,), hand.round, False, payouts, 0, (0,), ("",), in_heat=True)
    embed = cards_embed(
        draw, title, lambda way: lone_cards(words, way, deal, 0), [field], footer, seat_mark(deal, 0)
    )
    return Screen(embed=embed, rows=_rows(say, own, deal if is_live else None))


def _status(say: Language, own: OwnDuel, *, is_live: bool) -> str:
    duel = own.public.duel
    if own.public.sides:
        return "\n".join(result_lines(say, own.public)).removeprefix("## ")
    if duel.ending:
        return ending_words(say, duel)
    rival, date = say.player(own.rival, 32), moment(duel.due or 0, "f")
    if own.run.is_finished:
        return say("duel-finished" if duel.accepted else "duel-finished-early", rival=rival, date=date)
    if own.hand:
        return (
            say("heat-hands-left", count=HANDS - own.run.played - 1)
            if is_live
            else say("duel-bet-next", count=HANDS - own.run.played)
        )
    return say("duel-begin" if duel.accepted else "duel-begin-early", rival=rival, date=date)


def _rows(say: Language, own: OwnDuel, live: DealView | None) -> list[Row]:
    """As at a table, only the last row bets, so that a late tap on a move cannot."""
    duel, played = own.public.duel, own.run.played
    rules = Button(say("button-rules"), ids.RULES(duel.id))
    if duel.ending or own.run.is_finished:
        return [result_buttons(say, duel), [rules]] if own.public.sides else []
    if live and own.hand:
        at, (seat,) = (duel.id, played, own.hand.steps), live.round.seats
        less = ids.DOUBLE_FOR_LESS(*at)
        return [
            *move_rows(say, duel.rule_set.rules, live, seat.moves, lambda move: ids.MOVE(*at, move), less),
            [rules],
        ]
    change, bets = heat_layout.stack_bet_buttons(
        say, lambda size: ids.BET(duel.id, played, size), ids.CHANGE_BET(duel.id, played)
    )
    withdraw = [] if duel.accepted or own.hand else [Button(say("button-withdraw"), ids.WITHDRAW(duel.id))]
    return [[change, rules, *withdraw], bets]


def own_duels_screen(say: Language, own: OwnDuels, note: str | None = None) -> Screen:
    lines = [f"`{number}` {_line(say, each)}" for number, each in enumerate(own.duels, 1)]
    lines += [say("names-more", count=own.unlisted)] if own.unlisted else []
    lines = [*(lines or [say("duels-none")]), *([] if own.takes_invitations else [say("duels-are-off")])]
    buttons = [
        _way_in(say, each)._replace(label=f"{n} · {_way_in(say, each).label}")
        for n, each in enumerate(own.duels, 1)
    ]
    rows: list[Row] = [buttons[n : n + _A_ROW] for n in range(0, len(buttons), _A_ROW)]
    toggle = invitations_button(say, turns_on=not own.takes_invitations)
    return Screen(note, panel(say("duels-title"), "\n".join(lines)), [*rows, [toggle]])


def invitations_button(say: Language, *, turns_on: bool) -> Button:
    return Button(
        say("button-invitations-on" if turns_on else "button-invitations-off"), ids.INVITATIONS(int(turns_on))
    )


def _line(say: Language, each: OpenDuel) -> str:
    duel = each.duel
    if not each.run:
        state = "invited"
    elif not duel.accepted:
        state = "sent" if duel.invited else "open"
    else:
        state = "finished" if each.run.is_finished else "playing"
    rival = f"<@{duel.invited}>" if state == "sent" else say.player(each.rival, 32)
    return say(f"duels-{state}", rival=rival, date=moment(duel.due or 0, "f"))


def _way_in(say: Language, each: OpenDuel) -> Button:
    return (
        Button(say("button-play"), ids.PLAY(each.duel.id), ButtonStyle.primary)
        if each.run
        else accept_button(say, each.duel)
    )
