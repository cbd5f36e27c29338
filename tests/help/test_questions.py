"""Asking about the rules, about a hand, and about a round that is over."""

import re

import pytest

from tests.support.simcord.club import LOSS, WIN, rows, words
from tests.support.simcord.tournament import Event


async def test_suggestions_are_the_common_questions_and_then_the_best_matches(ana):
    assert (await ana.suggestions("rules", "question", ""))[:2] == ["goal", "fair"]
    assert (await ana.suggestions("rules", "question", "is this rig"))[0] == "fair"
    assert (await ana.suggestions("rules", "question", "ποσες τραπ"))[0] == "decks"
    assert (await ana.suggestions("rules", "question", "16 vs 10"))[0] == "16 vs 10"


async def test_an_answer_is_for_this_table_and_leads_on_and_can_be_shared(club, ana, boss):
    await boss.slash("casino set rules", rules="pitch", channel=club.channel)
    await boss.slash("casino set limits", min="25", max="300", channel=club.channel)
    assert "from 25 to 300" in await ana.slash("rules", question="limits")
    asked = await ana.slash("rules", question="y cant i see my crads")
    assert asked.private
    assert asked.text.startswith(
        "Why can I not see my cards?\nThis game deals your first two cards face down"
    )
    shared = await ana.click("Share", asked.message)
    assert (shared.private, "My hand" in shared, "crads" in shared) == (False, True, False)
    assert "The goal · Face-Down Pitch" in await ana.click("Read more", asked.message)
    both = await ana.slash("rules", question="when can i dubble and split")
    assert "You may double" in await ana.click("What is doubling, and when may I?", both.message)


async def test_what_fits_nothing_is_offered_the_topics(ana):
    reply = await ana.slash("rules", question="how do I bake **sourdough** @everyone")
    assert reply.text.startswith("The bot has no answer")
    assert "Card values" in await ana.choose(reply.message, "cards")


async def test_the_rounds_of_a_server_are_counted_for_the_answer_on_rigging(club, ana):
    club.stack("As 9h Kd 9c")
    await ana.slash("blackjack")
    reply = await ana.slash("rules", question="fair")
    assert all(text in reply for text in ("Players have had 1 in 1", "dealer has had 0 in 1", "too few"))


async def test_a_typed_hand_gets_the_best_move_and_what_each_is_worth(ana):
    reply = await ana.slash("strategy", hand="soft 18", dealer="9")
    assert reply.text.startswith("Best move: Hit")
    assert "Stand loses" in reply
    assert "Best move: Split" in await ana.slash("rules", question="pair of 8s against a 10?")
    assert "Best move: Stand" in await ana.slash("strategy", hand="12 vs 4")
    assert "over 21" in await ana.slash("strategy", hand="K Q 5", dealer="9")
    row = await ana.slash("strategy", hand="K 5")
    assert "king + 5 (hard 15)" in row
    assert "Stand against 2 to 6. Hit against 7 to ace." in row
    assert "Your hand is 10 + 6 (hard 16)" in await ana.slash("strategy", hand="A 10 and a 6", dealer="T")
    assert "Is that “a” an ace?" in await ana.slash("strategy", hand="A 5 and 6", dealer="9")


async def test_advice_during_a_live_hand_is_a_hint_in_any_channel(club, ana, bo, boss):
    other = club.guild.create_text_channel("other")
    club.stack(WIN, WIN)
    await ana.slash("blackjack")
    assert "counts as hinted" in await ana.slash("strategy", hand="19", dealer="8", at=other)
    await ana.click("Stand")
    assert "after a hint" in await ana.slash("history", round=1)
    await boss.slash("casino set hints", enabled=False)
    assert "Best move" in await ana.slash("strategy", hand="19", dealer="8")
    await ana.slash("blackjack")
    await club.restart()
    assert "turned hints off" in await ana.slash("rules", question="19 vs 8", at=other)
    assert "Best move" in await bo.slash("strategy", hand="19", dealer="8")


async def test_advice_waits_for_the_answer_on_insurance(club, ana):
    club.stack("Ts Ah 6d 7c")
    await ana.slash("blackjack")
    assert "insurance" in (await ana.slash("strategy", hand="10 6", dealer="A")).text.lower()
    await ana.click("No insurance")
    assert "counts as hinted" in await ana.slash("strategy", hand="10 6", dealer="A")


async def test_a_tournament_has_no_advice_and_its_moves_are_not_judged(club, ana, bo, boss):
    event = Event(club, boss)
    await event.begin([ana, bo], "Ts Td 8h 2d 2c Tc")
    for player in (ana, bo):
        await event.bet(player)
    await club.wait(3)
    assert "no hints" in await ana.slash("strategy", hand="12", dealer="8")
    assert "from 25 to 500" in await ana.slash("rules", question="limits")
    for player in (ana, bo):
        await player.press(f"move:{event.state().deal.number}:stand", event.table())
    await club.wait(2)
    reply = await ana.click("Why?", event.table())
    assert ("not judged" in reply, "coach" in reply) == (True, False)


async def test_why_takes_the_place_of_hint_and_explains_hitting_twenty(club, ana, bo):
    club.stack("Ks 6h Qd Tc 5s")
    await ana.slash("blackjack", bet="100")
    assert rows(club.table())[-1][1] == "Hint"
    await ana.click("Hit")
    assert rows(club.table())[-1][1] == "Why?"
    reply = await ana.click("Why?")
    assert reply.private
    for text in (
        "dealer drew nothing",
        "with 25, so you lost your stake of 100",
        "On 20, you chose Hit",
        "bust you 92%",
    ):
        assert text in reply
    assert "nothing to explain" in await bo.click("Why?")
    past = await ana.slash("history", round=1)
    assert words((await ana.click("Why?", past.message)).message) == reply.text
    assert rows((await bo.slash("history", round=1)).message) == []


async def test_help_is_grouped_clickable_and_fits_its_reader(club, ana, boss):
    ids = {command.name: command.id for command in await club.bot.tree.fetch_commands()}
    reply = await ana.slash("help")
    assert [line for line in reply.text.splitlines() if "###" in line] == [
        f"### {group}" for group in ("Play", "Compete", "Learn", "Your account")
    ]
    assert all(f":{id_}>" in reply for name, id_ in ids.items() if name not in ("casino", "help"))
    assert ("Hint" in reply, "scoreboard" in reply) == (True, False)
    await boss.slash("casino set hints", enabled=False)
    for_admin = await boss.slash("help")
    assert ("Hint" in for_admin, "scoreboard" in for_admin) == (False, True)
    await ana.click("Start my break", (await ana.slash("break", duration="1 day")).message)
    await club.restart()
    resting = await ana.slash("help")
    assert ("on a break" in resting, "</rules:" in resting) == (True, True)
    assert not any(f"</{name}" in resting for name in ("blackjack", "tournament"))


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("should i stand on 17", "With hard 17, the best move is Stand, whatever"),
        ("should i split 10s", "With 10 + 10 (a pair), the best move is Stand"),
        ("should i split 8s", "the best move is Split"),
        ("is this game fair", "The game is fair."),
        ("can i play with friends", "Friends share a table"),
        ("will i get banned for counting cards", "Counting cards is allowed"),
        ("do i get my money back on a tie", "your bet comes back"),
        ("how do I start a tournament", "/tournament start"),
        ("who won last week", "crowns no weekly champion"),
        ("black jack payout", "A blackjack pays"),
        ("why did i lose", "You lose a hand if"),
    ],
)
async def test_a_question_gets_its_answer(ana, typed, wanted):
    reply = await ana.slash("rules", question=typed)
    assert wanted in reply


async def test_a_question_that_two_answers_fit_gets_buttons_and_neither(ana):
    reply = await ana.slash("rules", question="why did i lose my streak")
    assert ("not sure" in reply, reply.message.embeds) == (True, [])
    daily = await ana.click("When does the daily reset, and why did my streak end?", reply.message)
    assert "Days in your streak now: 0" in daily


async def test_two_kings_may_be_split_where_only_equal_ranks_may(ana):
    assert "such as two kings" in await ana.slash(
        "rules", question="can i split two kings", rules="single-deck"
    )


@pytest.mark.process
async def test_a_losing_member_hears_why_and_how_usual_their_run_is(club, ana):
    club.stack(WIN, *[LOSS] * 5)
    await ana.slash("daily")
    await ana.play(5)
    assert ["Why do I keep losing?"] not in rows((await ana.click("Why?")).message)
    await ana.play(1)
    assert "The dealer's 20 beat your 19" in await ana.slash("rules", question="why did i lose")
    run = await ana.click("Why do I keep losing?", (await ana.click("Why?")).message)
    assert all(text in run for text in ("about 43%", "lost 5 in a row", "won 17% of your last 6"))
    assert re.search(r"comes to (5\.[89]|6\.[01])\d%", run.text), (
        "0.53**5 * (2 - 0.53), for five of six rounds"
    )
    assert "streak now: 1" in await ana.slash("rules", question="daily")
