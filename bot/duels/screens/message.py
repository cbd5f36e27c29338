"""A duel's public message, from invitation to result, and the comparison of its hands."""

import discord
from discord import ButtonStyle

from bot.duels import ids
from bot.duels.rules import HANDS, Ending, deciding_hand
from bot.duels.store.rows import Duel
from bot.duels.store.views import DuelView, Side
from bot.text.language import Language, chips, moment
from bot.ui.card_emojis import Draw
from bot.ui.controls import GOLD, Button, Screen, panel
from bot.ui.screens.hands import hand_words, mark

_LETTERS = 16
_BETWEEN = " │ "


def duel_screen(say: Language, draw: Draw, view: DuelView) -> Screen:
    duel, (challenger, rival) = view.duel, (say.player(each, 32) for each in view.names)
    embed = panel(say("duel-title", rules=say.rule_set(duel.rule_name)))
    if view.sides:
        embed.colour = discord.Colour(GOLD)
        embed.description = "\n".join([*result_lines(say, view), *_deciding_lines(say, draw, view)])
        return Screen(embed=embed, rows=[result_buttons(say, duel)])
    if duel.ending:
        embed.description = ending_words(say, duel)
        return Screen(embed=embed)
    stake = [say("duel-stake", chips=chips(duel.stake))] if duel.stake else []
    date, rules = moment(duel.due or 0, "f"), Button(say("button-rules"), ids.RULES(duel.id))
    if duel.accepted:
        embed.description = "\n".join([say("duel-is-on", name=challenger, rival=rival, date=date), *stake])
        return Screen(
            embed=embed, rows=[[Button(say("button-play"), ids.PLAY(duel.id), ButtonStyle.success), rules]]
        )
    embed.description = "\n".join([say("duel-about", hands=HANDS), *stake, say("duel-lapses", date=date)])
    words = say("duel-invitation", name=challenger, rival=f"<@{duel.invited}>") if duel.invited else None
    decline = [Button(say("button-decline-duel"), ids.DECLINE(duel.id))] if duel.invited else []
    return Screen(
        words or say("duel-open-invitation", name=challenger),
        embed,
        [[accept_button(say, duel), *decline], [rules]],
    )


def accept_button(say: Language, duel: Duel) -> Button:
    """Its label names any stake, since one press pays it."""
    return Button(
        say("button-accept-duel", chips=chips(duel.stake)), ids.ACCEPT(duel.id), ButtonStyle.success
    )


def result_buttons(say: Language, duel: Duel) -> list[Button]:
    again = Button(say("button-rematch", chips=chips(duel.stake)), ids.REMATCH(duel.id), ButtonStyle.success)
    return [again, Button(say("button-compare"), ids.COMPARE(duel.id))]


def ending_words(say: Language, duel: Duel) -> str:
    """How a duel ended, if it has no result."""
    return " ".join([say(f"duel-{duel.ending}"), *([say("duel-stakes-back")] if duel.stake else [])])


def result_lines(say: Language, view: DuelView) -> list[str]:
    """Who won, both stacks, and the pair's running score."""
    duel, sides = view.duel, view.sides
    names = {each.result: say.player(each.name, 32) for each in sides}
    winner, loser = (names.get(result, say.player(None)) for result in ("won", "lost"))
    lines = [f"## {say(f'duel-{duel.ending}', name=winner)}"]
    if duel.ending in (Ending.WALKOVER, Ending.FORFEIT):
        lines.append(say(f"duel-{duel.ending}.why", name=loser))
    lines += [
        f"**{say.player(each.name, _LETTERS)}** · {say('heat-stack', chips=chips(each.run.stack))}"
        for each in sides
    ]
    if duel.stake:
        is_tie = duel.ending is Ending.TIED
        lines.append(
            say("duel-stakes-back") if is_tie else say("duel-stake-won", name=winner, chips=chips(duel.stake))
        )
    if len(sides) == 2:
        ahead, behind = sorted(sides, key=lambda each: -each.score.won)
        who = {"name": say.player(ahead.name, _LETTERS), "rival": say.player(behind.name, _LETTERS)}
        lines.append(say("duel-score", **who, won=ahead.score.won, lost=behind.score.won))
    return lines


def _deciding_lines(say: Language, draw: Draw, view: DuelView) -> list[str]:
    if view.duel.ending is not Ending.WON or len(view.sides) < 2:
        return []
    index = deciding_hand(*map(_nets, view.sides))
    lines, dealers = [f"### {say('duel-decided', number=index + 1)}"], []
    for side in view.sides:
        lines.append(_outcome(say, draw, side, index, say.player(side.name, 10)))
        dealers += [each.round.dealer for each in side.hands[index : index + 1]]
    if len(set(dealers)) == 1:
        return [*lines, f"🎩 {hand_words(say, draw, dealers[0])}"]
    return [
        lines[0],
        *(
            f"{line}\n↳ 🎩 {hand_words(say, draw, each)}"
            for line, each in zip(lines[1:], dealers, strict=True)
        ),
    ]


def comparison_screen(say: Language, draw: Draw, view: DuelView) -> Screen:
    """Each deal and, side by side, what the two players made of it."""
    sides = view.sides
    lines = [_BETWEEN.join(f"**{say.player(each.name, _LETTERS)}**" for each in sides)]
    for index in range(max((len(each.hands) for each in sides), default=0)):
        dealt = next(side.hands[index].round for side in sides if index < len(side.hands))
        first, *split = dealt.seats[0].hands
        cards = (first.cards[0], split[-1].cards[0]) if split else first.cards[:2]
        lines.append(f"{say('duel-hand', number=index + 1)} {draw(cards)} 🎩 {draw(dealt.dealer.cards[:1])}")
        lines.append(_BETWEEN.join(_outcome(say, None, side, index) for side in sides))
    lines.append(_BETWEEN.join(f"**{say('heat-stack', chips=chips(each.run.stack))}**" for each in sides))
    return Screen(embed=panel(say("duel-comparison"), "\n".join(lines) if sides else say("duel-no-hands")))


def _outcome(say: Language, draw: Draw | None, side: Side, index: int, name: str = "") -> str:
    """How a player's hand ended. With no way to `draw`, or after a split, it gives only the totals."""
    if index >= len(side.hands) or not (result := side.hands[index].result):
        parts = ["▫️", name, say("heat-out-broke" if side.run.is_finished else "duel-not-played")]
    else:
        (first, *split) = hands = side.hands[index].round.seats[0].hands
        totals = "/".join(str(each.total and each.total.points) for each in hands)
        cards = draw(first.cards) if draw and not split else ""
        parts = [
            mark(result.net, blackjack=first.blackjack),
            name,
            cards,
            f"**{totals}** ·",
            say.signed(result.net),
        ]
    return " ".join(filter(None, parts))


def _nets(side: Side) -> list[int]:
    return [each.result.net for each in side.hands if each.result]
