import ast
from contextlib import nullcontext
from itertools import accumulate
from pathlib import Path

import pytest

from bot.blackjack import settlement
from bot.duels.store import ending
from bot.store.db.connection import explain
from bot.store.db.write_queue import WriteQueue
from bot.tables import table
from bot.tournaments.rules import heat
from bot.tournaments.store import sign_up
from tests.simulation import duel_model, model, payouts, tournament_model, world
from tests.simulation.failure import Broken
from tests.simulation.operations import WEIGHTS
from tests.simulation.run import simulate


def test_every_promise_holds_through_every_kind_of_trouble():
    figures = simulate(seed=4, operations=5000)
    assert [kind.__name__ for kind in WEIGHTS if not figures.counts[kind.__name__, "accepted"]] == []
    troubles = ("crashes", "clean restarts", "failed transactions", "deliveries repeated")
    assert all(figures.counts[trouble] for trouble in (*troubles, "timeouts among clicks"))
    assert figures.counts["move", "cancelled"]
    assert figures.events["round_over"] > 300
    assert all(figures.events[each] for each in ("season_over", "tournament_over", "tournament_cancelled"))
    assert all(figures.events[each] for each in ("placed", "settled", "season_due", "duel_hand", "duel_over"))


def test_a_seed_decides_the_whole_run():
    first = simulate(seed=2, operations=800)
    assert simulate(seed=2, operations=800) == first
    assert simulate(seed=3, operations=100).digest != simulate(seed=2, operations=100).digest


def favour(patch, **often):
    weights = (often.get(kind.__name__, weight // 8 + 1) for kind, weight in WEIGHTS.items())
    patch.setattr(world, "_ODDS", list(accumulate(weights)))


def test_the_model_follows_imports_as_the_waits_after_deletions_end(monkeypatch):
    async def pass_weeks(self):
        self.disk.heal()
        await self.clock.run_for(self.random.choice((1, 16 * model.DAY)))

    favour(monkeypatch, import_balances=150, delete_player=40)
    monkeypatch.setattr(world.World, "_pass_time", pass_weeks)
    figures = simulate(seed=1, operations=300)
    assert figures.events["imported"]
    assert figures.events["deleted"]


def test_the_model_shares_no_code_with_the_bot():
    for module in (model, payouts, tournament_model, duel_model):
        tree = ast.parse(Path(module.__file__).read_text("utf-8"))
        imports = [ast.unparse(n) for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom)]
        assert [line for line in imports if " bot" in line] == []


def no_transaction(patch):
    def commit_each_statement(self, db, jobs):
        outcomes = []
        for job in jobs:
            try:
                if job.once is not None:
                    self._guard(db, job.once)
                outcomes.append((job.work(db), None))
            except Exception as error:
                outcomes.append((None, explain(error)))
        return outcomes

    patch.setattr(WriteQueue, "_commit", commit_each_statement)


def no_lock(patch):
    build = table.Table.__init__

    def build_unlocked(self, *args):
        build(self, *args)
        self._lock = nullcontext()

    patch.setattr(table.Table, "__init__", build_unlocked)


def no_duplicate_guard(patch):
    patch.setattr(WriteQueue, "_guard", lambda *_: None)


def wrong_payout(patch):
    patch.setattr(settlement, "INSURANCE_ODDS", 3)


def no_wait_for_a_first_bet(patch):
    """A player who leaves then ends the table, and beats a rival whose first bet is yet to be dealt."""
    go_on = heat._go_on

    def end_early(contest):
        seated = sum(not each.out for each in contest.contenders)
        return (
            contest._replace(next_up=())
            if contest.played and seated <= contest.seats and not contest.tied()
            else go_on(contest)
        )

    patch.setattr(heat, "_go_on", end_early)
    favour(patch, open_tournament=12, collect_buy_ins=12, desert=120, bet=60, move=5)


def buy_ins_outside_the_cap(patch):
    patch.setattr(sign_up, "_require_room_for_gift", lambda *_: None)
    favour(patch, collect_buy_ins=30)


def wrong_duellist(patch):
    decide = ending.decide
    patch.setattr(ending, "decide", lambda first, second, **time: decide(second, first, **time))
    favour(patch, invite=20, accept=30, play_duel=40)


# Which of these notices first depends on the seed.
BOOKS = {"model", "audit", "memory equals disk", "answers"}


@pytest.mark.parametrize(
    ("sabotage", "checks"),
    [
        (no_transaction, BOOKS),
        (no_lock, BOOKS),
        (no_duplicate_guard, {"once"}),
        (wrong_payout, {"model"}),
        (no_wait_for_a_first_bet, {"finish"}),
        (buy_ins_outside_the_cap, {"model"}),
        (wrong_duellist, {"duel"}),
    ],
)
def test_the_checks_notice_a_missing_safeguard(monkeypatch, sabotage, checks):
    sabotage(monkeypatch)
    with pytest.raises(Broken) as caught:
        simulate(seed=1, operations=5000)
    assert caught.value.check in checks
    assert "python -m tests.simulation --seed 1 --operations 5000" in caught.value.__notes__[0]
