import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.blackjack import dealing
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import Phase
from bot.blackjack.shoe import new_shoe, shuffler
from bot.blackjack.view import view
from bot.store.rule_sets import RuleSet
from bot.store.settings import ServerSettings
from bot.strategy.coach import Decision, Manner, spot_of
from bot.tables import snapshot
from bot.tables.model import TableModel
from bot.tables.state import Deal, Dealt, Sitter, Timers
from bot.tournaments.heat_policy import HEATS
from tests.support.generators import rule_sets
from tests.support.rig import BOB, HERE, NOW, THERE


@settings(max_examples=60)
@given(rule_sets(), st.lists(st.text(max_size=32), min_size=1, max_size=7), st.integers(0, 2**32))
def test_a_table_loads_equal_after_every_move(rules, names, seed):
    random = Random(seed)
    shuffle, decisions = shuffler(random), ()
    bets = [random.randint(1, 10**12) * 100 for _ in names]
    sitters = tuple(Sitter(2**62 + n, n, name, bets[n]) for n, name in enumerate(names))
    players = tuple(Dealt(s.user, s.name, s.account) for s in sitters)
    round = dealing.deal(rules, new_shoe(rules, shuffle), bets, shuffle)
    while True:
        deal = Deal(1, "own", players, round, True, decisions)
        terms = ServerSettings().terms(HERE)
        state = TableModel(HERE, 9, terms, RuleSet("own", rules), sitters=sitters, deal=deal)
        state = replace(state, locale="el", timers=Timers(NOW + random.random()))
        assert snapshot.decode(snapshot.encode(state), HEATS.load) == state
        if round.phase is Phase.OVER:
            break
        seat, move = random.choice([(s, m) for s in range(len(bets)) for m in legal_moves(round, s)])
        decisions += (Decision(seat, spot_of(view(round, seat), seat, 500), move, 0, Manner.OWN),)
        round = dealing.play(round, seat, move, shuffle)


def edited(change):
    def damage(saved):
        whole = json.loads(saved)
        change(whole["table"])
        return json.dumps(whole).encode()

    return damage


DAMAGE = {
    "cut short": lambda saved: saved[:200],
    "empty": lambda _: b"",
    "missing": lambda _: None,
    "not text": lambda _: b"\xff\xfe\x00",
    "a later version": lambda saved: saved.replace(b'"version":2', b'"version":3'),
    "no such card": lambda saved: saved.replace(b'"Ts ', b'"Zz '),
    "other stakes": lambda saved: saved.replace(b"10000", b"20000"),
    "another table's": edited(lambda table: table.update(account=1)),
    "nobody seated": edited(lambda table: table.update(sitters=[])),
    "nobody to act": edited(lambda table: table["deal"].update(phase="insurance")),
    "a hand of one card": lambda saved: saved.replace(b'"cards":"Ts Td"', b'"cards":"Ts"'),
    "an unknown field": edited(lambda table: table["deal"].update(side_bet=5)),
    "version 1, damaged": lambda _: b'{"version":1,"table":{"place":[1]}}',
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
async def test_an_unreadable_snapshot_voids_that_round_alone(rig, caplog, damage):
    await rig.bet()
    await rig.bet(BOB, 50, THERE)
    other = rig.state(THERE).deal
    await rig.casino.close()
    ((saved,),) = rig.sql("SELECT snapshot FROM tables WHERE channel = 10")
    rig.sql("UPDATE tables SET snapshot = ? WHERE channel = 10", damage(saved))
    await rig.start()

    assert rig.audience.shown[10].voided
    assert await rig.balance() == 1000
    assert rig.state(THERE).live == other
    (logged,) = [record for record in caplog.records if record.levelname == "ERROR"]
    assert "channel 10" in logged.getMessage()
    caplog.clear()
    await rig.bet()
    await rig.move()
    assert await rig.balance() == 1100


async def test_a_restart_keeps_the_cards_and_starts_the_clock_afresh(rig):
    await rig.bet()
    deal = rig.state().deal
    await rig.clock.run_for(179)
    await rig.restart()
    await rig.clock.run_for(179)
    assert rig.state().live == deal
    await rig.clock.run_for(1)
    assert await rig.balance() == 1100
