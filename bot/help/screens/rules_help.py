"""`/rules`. The text is built from the live `Rules`, and each example is played by the engine."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.blackjack.cards import DECK, parse_cards, total
from bot.blackjack.chips import CHIP
from bot.blackjack.dealing import deal, play
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import Move, Phase, Round, is_blackjack
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import settle
from bot.blackjack.shoe import needs_shuffle
from bot.help import ids
from bot.store.rule_sets import RuleSet
from bot.text.language import Language, chips
from bot.ui.card_emojis import Draw
from bot.ui.controls import Menu, Screen, panel
from bot.ui.screens.hands import cards_words, net_words, settled_words, step_words, total_words
from bot.ui.screens.rule_summary import edge_words, summary_lines, variables

OVERVIEW, COMPARE = "overview", "compare"


class Example(NamedTuple):
    """A round that the engine plays to illustrate a topic."""

    cards: str
    moves: tuple[Move, ...] = ()
    """The player makes each of these moves if the rules allow it, and then stands."""
    bet: int = 100
    needs: tuple[tuple[str, object], ...] = ()
    """The rule keys to set if the rule set does not allow the example's first move."""


EXAMPLES = {
    "goal": Example("Ts 8h 9d Tc"),
    "cards": Example("As 7h 6d Tc Ks", (Move.HIT,)),
    "hit-stand": Example("8s Th 5d 9c 7h", (Move.HIT,)),
    "double": Example("5s 6h 6d Tc 9s 2d", (Move.DOUBLE,)),
    "split": Example("8s 7h 8d Tc Kd As", (Move.SPLIT,), needs=(("max_hands", 2),)),
    "insurance": Example("Ts Ah 9d Kc", (Move.INSURE,), needs=(("insurance", "half"),)),
    "surrender": Example(
        "Ts Th 6d 9c", (Move.SURRENDER,), needs=(("surrender", True), ("dealer_peeks", True))
    ),
    "dealer": Example("Ts 6h 8d Ac 3s"),
    "payouts": Example("As 9h Kd 9c", bet=25),
    "shoe": Example("Ts 5h 7d Tc 9s"),
    "glossary": Example("As 9h 8d Tc"),
}
TOURNAMENTS = "tournaments"
TOPICS = (*EXAMPLES, TOURNAMENTS, COMPARE)


def overview_screen(say: Language, rule_set: RuleSet, ev: float) -> Screen:
    """All that a newcomer needs in order to play, then this rule set's particulars."""
    rules = rule_set.rules
    embed = panel(say.rule_set(rule_set.name), say("rules-basics", **variables(say, rules)))
    lines = [*(f"- {line}" for line in summary_lines(say, rules)), "", edge_words(say, ev)]
    embed.add_field(name=say("rules-particulars"), value="\n".join(lines))
    return Screen(embed=embed, rows=[[topic_menu(say, rule_set, OVERVIEW)]])


def topic_screen(say: Language, draw: Draw, rule_set: RuleSet, topic: str) -> Screen:
    rules = rule_set.rules
    shoe = DECK * rules.decks
    size = len(shoe)
    cut = next(dealt for dealt in range(size + 1) if needs_shuffle(rules, shoe[dealt:]))
    round = example_round(rules, topic)
    embed = panel(
        f"{say(f'topic-{topic}')} · {say.rule_set(rule_set.name)}",
        say(f"topic-{topic}.text", **variables(say, rules), size=size, cut=cut),
    )
    lines = _example_lines(say, draw, round)
    if topic == "insurance":
        lines.append(say("example-insurance"))
    if topic == "shoe":
        used = len(list(round.on_table()))
        lines.append(
            say("example-shoe", used=used, left=size - used, shuffles="yes" if used >= cut else "no")
        )
    heading = say("example" if round.rules == rules else "example-elsewhere")
    embed.add_field(name=heading, value="\n".join(lines))
    return Screen(embed=embed, rows=[[topic_menu(say, rule_set, topic)]])


def tournaments_screen(say: Language, rule_set: RuleSet) -> Screen:
    embed = panel(say(f"topic-{TOURNAMENTS}"), say(f"topic-{TOURNAMENTS}.text"))
    embed.add_field(name=say("example"), value=say("example-tournament"))
    return Screen(embed=embed, rows=[[topic_menu(say, rule_set, TOURNAMENTS)]])


def compare_screen(say: Language, rule_set: RuleSet, sets: Sequence[tuple[RuleSet, float]]) -> Screen:
    example = EXAMPLES["insurance"]
    embed = panel(say(f"topic-{COMPARE}"), say(f"topic-{COMPARE}.text", chips=example.bet))
    for (name, rules), ev in sets:
        net = settle(_play_example(rules, example))[0].net
        lines = [edge_words(say, ev), *summary_lines(say, rules), say("example-compare", net=say.signed(net))]
        embed.add_field(name=say.rule_set(name), value="\n".join(lines), inline=False)
    return Screen(embed=embed, rows=[[topic_menu(say, rule_set, COMPARE)]])


def example_round(rules: Rules, topic: str) -> Round:
    """Plays the topic's example. If these rules do not allow it, it is played under rules that do."""
    example = EXAMPLES[topic]
    round = _play_example(rules, example)
    if example.needs and example.moves[0] not in [step.move for step in round.steps]:
        return _play_example(rules.model_copy(update=dict(example.needs)), example)
    return round


def topic_menu(say: Language, rule_set: RuleSet, chosen: str) -> Menu:
    options = tuple((say(f"topic-{topic}"), topic) for topic in (OVERVIEW, *TOPICS))
    return Menu(say("rules-menu"), ids.TOPIC(rule_set.name), options, None if chosen == OVERVIEW else chosen)


def _play_example(rules: Rules, example: Example) -> Round:
    round = deal(rules, parse_cards(example.cards), [example.bet * CHIP], tuple)
    wanted = list(example.moves)
    while round.phase is not Phase.OVER:
        legal = legal_moves(round, 0)
        move = wanted.pop(0) if wanted and wanted[0] in legal else Move.STAND
        round = play(round, 0, move, tuple)
    return round


def _example_lines(say: Language, draw: Draw, round: Round) -> list[str]:
    seat, result = round.seats[0], settle(round)[0]
    hand = cards_words(say, draw, seat.dealt)
    final = total_words(say, total(round.dealer), blackjack=is_blackjack(round.dealer))
    return [
        say("example-deal", chips=chips(seat.bet), hand=hand, up=draw(round.dealer[:1])),
        *(f"{say('example-player')} {step_words(say, draw, step)}" for step in round.steps),
        say("example-dealer", hand=draw(round.dealer), total=final),
        *settled_words(say, draw, round.rules, seat, result, round.dealer),
        f"**{net_words(say, result.net)}**",
    ]
