import pytest

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.chart import chart
from tests.support.solved import solved

LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R", None: ""}

# The well-known basic strategy for a shoe: dealer stands on soft 17, double after split.
BASIC = """
5–8    H  H  H  H  H  H  H  H  H  H
9      H  Dh Dh Dh Dh H  H  H  H  H
10     Dh Dh Dh Dh Dh Dh Dh Dh H  H
11     Dh Dh Dh Dh Dh Dh Dh Dh Dh H
12     H  H  S  S  S  H  H  H  H  H
13     S  S  S  S  S  H  H  H  H  H
14     S  S  S  S  S  H  H  H  H  H
15     S  S  S  S  S  H  H  H  H  H
16     S  S  S  S  S  H  H  H  H  H
17+    S  S  S  S  S  S  S  S  S  S
A,2    H  H  H  Dh Dh H  H  H  H  H
A,3    H  H  H  Dh Dh H  H  H  H  H
A,4    H  H  Dh Dh Dh H  H  H  H  H
A,5    H  H  Dh Dh Dh H  H  H  H  H
A,6    H  Dh Dh Dh Dh H  H  H  H  H
A,7    S  Ds Ds Ds Ds S  S  H  H  H
A,8    S  S  S  S  S  S  S  S  S  S
A,9    S  S  S  S  S  S  S  S  S  S
2,2    P  P  P  P  P  P  H  H  H  H
3,3    P  P  P  P  P  P  H  H  H  H
4,4    H  H  H  P  P  H  H  H  H  H
5,5    Dh Dh Dh Dh Dh Dh Dh Dh H  H
6,6    P  P  P  P  P  H  H  H  H  H
7,7    P  P  P  P  P  P  H  H  H  H
8,8    P  P  P  P  P  P  P  P  P  P
9,9    P  P  P  P  P  S  P  P  S  S
10,10  S  S  S  S  S  S  S  S  S  S
A,A    P  P  P  P  P  P  P  P  P  P
"""


def written(rules):
    return {
        row.label: [LETTERS[cell.move] + LETTERS[cell.otherwise].lower() for cell in row.cells]
        for section in chart(rules, solved(rules))
        for row in section
    }


def test_a_shoe_game_gives_basic_strategy():
    expected = [(label, cells) for label, *cells in map(str.split, BASIC.strip().splitlines())]
    assert list(written(Rules(decks=6)).items()) == expected


H17_SURRENDER = Rules(decks=6, dealer_hits_soft_17=True, surrender=True)
NO_PEEK = Rules(decks=6, dealer_peeks=False)


@pytest.mark.parametrize(
    ("rules", "label", "up", "cell"),
    [
        (H17_SURRENDER, "11", "A", "Dh"),
        (H17_SURRENDER, "A,8", "6", "Ds"),
        (H17_SURRENDER, "16", "T", "Rh"),
        (H17_SURRENDER, "17", "A", "Rs"),
        (H17_SURRENDER, "18+", "A", "S"),
        (H17_SURRENDER, "8,8", "A", "Rp"),
        (NO_PEEK, "11", "T", "H"),
        (NO_PEEK, "8,8", "T", "H"),
        (NO_PEEK, "A,A", "A", "H"),
        (Rules(decks=1), "8", "6", "Dh"),
        (Rules(decks=1), "7,7", "T", "S"),
        (Rules(decks=6, double_after_split=False), "4,4", "5", "H"),
        (Rules(decks=6, double_on="10-11", double_with_ace=False), "5–9", "6", "H"),
    ],
)
def test_rules_change_the_cells_they_are_known_to(rules, label, up, cell):
    assert written(rules)[label]["23456789TA".index(up)] == cell
