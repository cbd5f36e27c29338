"""Which odds stay in memory."""

from bot.blackjack.rules import Rules


async def test_odds_that_were_only_looked_at_make_way_before_a_tables(rig):
    await rig.bet()
    played, odds = rig.state().deal.round.rules, rig.casino.odds
    await odds.get(played)
    looked_at = [Rules(decks=decks, max_hands=1) for decks in range(1, 7)]
    edges = [(await odds.get(rules)).ev for rules in looked_at]
    assert odds.known(played)
    assert [odds.known(rules) is not None for rules in looked_at] == [False] * 2 + [True] * 4
    assert (await odds.get(looked_at[0])).ev == edges[0]
