import pytest

from bot.blackjack.cards import total
from bot.blackjack.rules import Rules
from bot.learning.typed_hands import BadHand, deals_for, named_in, parse_hand, parse_up_card
from tests.help.scores import phrasings
from tests.support.rig import refused

SPELLINGS = {
    "A7": "A 7|a,7|a7|A-7|A+7|ace seven|Ace and 7|soft 18|SOFT18|As 7h|άσος 7|Α 7|μαλακο 18"
    "|A 7♠|a 7|s18|a soft 18",
    "83": "an 8 and a 3|8 3|83|eight three",
    "28": "2 8♠|2 8|two eight",
    "444": "three 4s",
    "K6": "K♠ 6♥|K♠️ 6♥️|ks 6h|king, six|K ♠ 6 ♥|ρήγας 6",
    "T24": "10 2 4|10,2,4|T 2 4|10s 2s 4s",
    "T6": "hard 16|16|Hard  16|σκληρό 16|h16|a 16|A 16|sixteen|A 10 and a 6|A TEN AND A SIX|δεκαέξι",
    "88": "pair of 8s|A pair of 8s|a pair of eights|8 8|88|8s|8's|two 8s|2 8s"
    "|2 eights|2 οχτάρια|split 8|split 16|8s 8h|ζευγάρι 8|οχτάρια|δύο οχτάρια",
    "AA": "aces|pair of aces|A A|AA|soft 12|άσοι|δύο άσοι",
    "TT": "pair of tens|10 10|1010|hard 20",
}


def ranks(rules, hand, up="9"):
    return "".join(card[0] for card in deals_for(rules, parse_hand(hand), parse_up_card(up))[0][1:])


@pytest.mark.parametrize("meant", SPELLINGS)
def test_a_hand_is_read_as_people_type_it(meant):
    read = {text: sorted(ranks(Rules(), text)) for text in SPELLINGS[meant].split("|")}
    assert read == dict.fromkeys(read, sorted(meant))


def test_every_total_is_made_by_the_cards_that_stand_for_it():
    for kind, totals in (("hard", range(4, 21)), ("soft", range(12, 21))):
        for points in totals:
            deals = deals_for(Rules(decks=1), parse_hand(f"{kind} {points}"), "2")
            assert {total(cards[1:]) for cards in deals} == {(points, kind == "soft")}


def test_a_dealers_card_is_read_as_people_type_it():
    typed = {"9": "9", " k ": "K", "ace": "A", "an ace": "A", "11": "A", "10": "T", "a 10": "T", "Άσος": "A"}
    assert {text: parse_up_card(text) for text in typed} == typed


@pytest.mark.parametrize(
    ("hand", "up", "reason"),
    [
        ("K Q 5", "9", BadHand.HAND_IS_BUST),
        ("hard 25", "9", BadHand.HAND_IS_BUST),
        ("A K", "9", BadHand.HAND_IS_21),
        ("soft 9", "9", BadHand.NO_SUCH_SOFT_TOTAL),
        ("hard 3", "9", BadHand.NO_SUCH_HARD_TOTAL),
        ("K", "9", BadHand.HAND_ONE_CARD),
        ("2 2 3 3 4", "9", BadHand.HAND_IS_FULL),
        ("2 2 2 2", "2", BadHand.TOO_MANY_ALIKE),
        ("K♠ K♠", "9", BadHand.TOO_MANY_ALIKE),
        ("A 5 and 6", "9", BadHand.ACE_OR_ARTICLE),
        ("soft 10 8", "9", BadHand.NOT_A_HAND),
        ("pair 8 9", "9", BadHand.NOT_A_HAND),
        ("banana", "9", BadHand.NOT_A_HAND),
        ("soft hard 16", "9", BadHand.NOT_A_HAND),
        ("2 " * 999, "9", BadHand.NOT_A_HAND),
        ("A 7", "9 9", BadHand.NOT_AN_UP_CARD),
        ("A 7", "17", BadHand.NOT_AN_UP_CARD),
    ],
)
def test_a_hand_that_cannot_occur_gets_its_cause(hand, up, reason):
    with refused(reason):
        ranks(Rules(decks=1, charlie=5), hand, up)


def test_a_question_names_a_hand_and_the_dealers_card():
    named = {
        "should I hit 16 against a 10": ("16", "10"),
        "A 7 vs 9?": ("A 7", "9"),
        "a7 v. ace": ("A 7", "A"),
        "should I hit 16 on a 10": ("16", "10"),
        "a 7 vs 9": ("A 7", "9"),
        "να χωρίσω τους άσους κόντρα σε 6": ("A A", "6"),
        "16v10": ("16", "10"),
        "should I split 10 vs 6": ("10 10", "6"),
        "should I split 2 kings against a 6": ("K K", "6"),
        "should I hit 7 5 as the dealer shows 2": ("7 5", "2"),
        "as 7h vs 9": ("As 7h", "9"),
        "16vT": ("16", "10"),
        "A pair of 8s against a 10": ("8 8", "10"),
        "A 10 and a 6 vs a 7": ("10 6", "7"),
        "I have A 7 against a 9": ("A 7", "9"),
        "I have 16 and the dealer is showing a 10, what now?": ("16", "10"),
        "hey should i hit 16 vs 10 lol": ("16", "10"),
        "έχω 16 και ο ντίλερ έχει 10": ("16", "10"),
        "do I split a pair of 8s when the dealer shows a king": ("8 8", "K"),
        "I have a 9 and a 2, dealer has a 6": ("9 2", "6"),
        "dealer shows 6 and I have soft 17": ("soft 17", "6"),
        "τι κάνω με 16 κόντρα σε άσο;": ("16", "A"),
    }
    assert {text: named_in(text) for text in named} == {
        text: (parse_hand(hand), parse_up_card(up)) for text, (hand, up) in named.items()
    }


def test_no_question_about_the_rules_is_taken_for_a_hand():
    asked = [text for id_, _, text in phrasings("tuning") if id_ == "none" or "dealer" in id_]
    asked += ["dealer won 8 of 10 hands", "what is the house edge for 6 to 5", "6 decks vs 8 decks", ""]
    asked += ["why did my 18 lose when the dealer had a 6", "should I take insurance with 20 against an ace"]
    asked += ["can I split 8s", "can i double 11 against an ace", "does the dealer hit on 16"]
    assert [text for text in asked if named_in(text)] == []


@pytest.mark.parametrize("hand", ["sfot 18 vs 10", "sotf 17", "5 4 kign vs 6", "ase 7 vs 6", "six teen vs 9"])
def test_a_misspelt_word_that_could_change_the_hand_is_asked_about(hand):
    with refused(BadHand.HAND_MISSPELT):
        named_in(f"should I hit {hand}")
