import pytest

from bot.blackjack.rules import Rules
from bot.blackjack.script import play_script
from bot.blackjack.settlement import settle


@pytest.mark.parametrize(
    ("more_rules", "cards", "moves", "dealer", "outcomes"),
    [
        ({}, "2s Th 2d 6c 3s 3h 2h 5d", "hit hit hit", "Th 6c", ["charlie"]),
        ({}, "2s Th 2d 6c 3s 5h Kh 5d", "hit hit hit", "Th 6c", ["bust"]),
        ({"dealer_peeks": False}, "2s Th 2d Ac 3s 3h 2h", "hit hit hit", "Th Ac", ["dealer-blackjack"]),
        ({}, "2s Th 2d 6c 3s 3h 2h 4d Kd 5c", "split hit hit hit stand", "Th 6c 5c", ["charlie", "lower"]),
    ],
)
def test_five_cards_win_whatever_the_dealer_makes(more_rules, cards, moves, dealer, outcomes):
    round = play_script(Rules(charlie=5, **more_rules), [100], cards, moves)
    assert " ".join(round.dealer) == dealer
    assert settle(round)[0].hands == tuple((each, 100 if each == "charlie" else -100) for each in outcomes)
