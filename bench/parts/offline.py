"""What is timed with no Discord: the leaderboards, the solver and the audit."""

import asyncio
import os
import re
import sys
import time
from collections import Counter
from contextlib import closing
from functools import cache, partial
from random import Random

from bench import meters, population
from bot.blackjack.cards import POINTS
from bot.records.store import boards
from bot.records.store.periods import Span
from bot.store.books import read_books
from bot.store.db.files import connect_read_only
from bot.strategy.challenge import STRIP, choose, pool_for, rules_of
from bot.strategy.coach import by_chart, judge
from bot.strategy.drill import SET, drill_spot
from bot.strategy.solver import solve
from tests.support.loopback.process import ROOT

_SOLVE = """
import time
from bot.blackjack.rules import Rules
from bot.strategy.solver import solve
start = time.perf_counter()
solve(Rules(decks=6, max_hands=4, resplit_aces=True))
print(time.perf_counter() - start)
"""


async def leaderboards(plan):
    """Each board, in its slowest period. The rank is that of a player in last place."""
    figures = {}
    with closing(connect_read_only(plan.database(plan.accounts))) as db:
        # The day on which it was built, even if midnight has passed since.
        (built,) = db.execute("SELECT at FROM rounds LIMIT 1").fetchone()
        books, user = read_books(db, population.GUILD, built), population.last_user(db)
        for by in boards.By:
            every = [boards.Board(by, span) for span in ([Span.ALL] if by is boards.By.CHIPS else Span)]
            figures[by.value] = {
                "page_ms": _slowest_ms(partial(boards.page, books, board, 0) for board in every),
                "rank_ms": _slowest_ms(partial(boards.standing, books, board, user) for board in every),
                "rank": boards.standing(books, every[0], user).rank,
            }
    return {
        "board_page_ms": max(each["page_ms"] for each in figures.values()),
        "board_rank_ms": max(each["rank_ms"] for each in figures.values()),
        "boards": figures,
    }


async def solver(plan):
    """Each time in a new process, so that nothing is cached, and on one thread, as in the bot's worker."""
    runs = range(plan.scaled(3))
    times = sorted([float(await _python("-c", _SOLVE, OPENBLAS_NUM_THREADS="1")) for _ in runs])
    return {"solver_s": times[len(times) // 2]}


async def audit(plan):
    """The whole command, on a hundredth and a tenth of the large database, which would take minutes."""
    figures = {}
    for key, share in (("audit", 100), ("audit_10x", 10)):
        accounts = population.rounded(plan.accounts // share)
        path = plan.database(accounts)
        start = time.monotonic()
        said = await _python("-c", "from bot.cli.main import app; app()", "audit", DATABASE_PATH=str(path))
        figures[key] = {
            "seconds": time.monotonic() - start,
            "accounts_and_rounds": accounts,
            "ledger_rows": int(re.findall(r"\d[\d,]*", said)[-1].replace(",", "")),
            "file_mib": path.stat().st_size / meters.MIB,
        }
    return figures


def _slowest_ms(queries):
    return 1000 * max(meters.median_seconds(query, 3) for query in queries)


async def _python(*arguments, **env):
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=ROOT, env=os.environ | env, stdout=asyncio.subprocess.PIPE
    )
    said = (await process.communicate())[0].decode()
    assert process.returncode == 0, said[-4000:]
    return said


async def challenge(plan):
    """A year of one server's challenges: how the Strip chart fares, and how often a hand comes again."""
    return await asyncio.to_thread(_challenge_year, plan.scaled(365, least=2))


def _challenge_year(days):
    odds, right, last_seen, repeats, pools = cache(solve), Counter(), {}, Counter(), {}
    for number in range(days):
        rules = rules_of(number)
        pool = pools[rules] = pools.get(rules) or pool_for(rules, odds(rules), odds(STRIP))
        questions, score = choose(pool, Random(number)), 0
        for cards, _ in questions:
            spot, hand = (
                drill_spot(rules, cards),
                (POINTS[cards[0]], *sorted(POINTS[card] for card in cards[1:])),
            )
            score += not judge(
                rules, odds(rules), spot, min(by_chart(STRIP, odds(STRIP), spot)), spot.bet
            ).cost
            repeats.update(within for within in (7, 30) if number - last_seen.get(hand, -99) <= within)
            last_seen[hand] = number
        right[score] += 1
    return {
        "challenge_days_by_strip_score": {str(score): count for score, count in sorted(right.items())},
        "challenge_hands_seen_within_days": {str(within): repeats[within] / days / SET for within in (7, 30)},
    }
