"""The figures as a table, and as one line of JSON."""

import json
import operator
from typing import NamedTuple

HEADLINE = (
    *("cpu_vs_floor", "cpu_1m_vs_100", "calls_per_click", "late_clicks", "rss_vs_floor"),
    *("p99_vs_floor", "overload_goodput", "neighbour_p99_ms", "rss_rest_vs_floor", "bytes_per_round"),
    *("p99_tables_vs_floor", "board_rank_ms", "rss_peak_mib", "recap_late_clicks"),
    *("slowest_command_vs_balance", "slowest_10x_growth"),
)
_TESTS = {"<=": operator.le, "<": operator.lt, "=": operator.eq, ">=": operator.ge}


class Target(NamedTuple):
    key: str
    test: str
    limit: float
    about: str


TARGETS = (
    Target("slowest_command_vs_balance", "<=", 40, "the slowest first answer over /balance; the aim is 15"),
    Target("slowest_10x_growth", "<=", 12, "of any answer, week's end or season's end, to 100,000 members"),
    Target("cpu_vs_floor", "<=", 2.2, "CPU per click over the floor's, at cpu_clicks_per_s; the aim is 1.8"),
    Target(
        "p99_tables_vs_floor", "<=", 4, "the 99th percentile of answer time over the floor's, tables alone"
    ),
    Target("p99_vs_floor", "<=", 5, "the same at the usual load; the aim for both is 2.5"),
    Target("rss_peak_mib", "<=", 240, "all processes, in the worst of overload, an import and a backup"),
    Target("recap_late_clicks", "=", 0, "late at the usual load, while recap_servers end their weeks"),
    Target("recaps_lost_or_repeated", "=", 0, "of those servers' recaps"),
    Target("overload_goodput", ">=", 0.8, "accepted when three times the peak is offered, over the peak"),
    Target("neighbour_p99_ms", "<=", 250, "a quiet server's 99th percentile while others do their worst"),
    Target("neighbour_clicks_failed", "=", 0, "of that server's, late or refused"),
    Target("rss_rest_vs_floor", "<=", 2.25, "memory of all processes over the floor's, after rest_s"),
    Target("bytes_per_round", "<=", 1000, "stored, with its ledger rows and indexes"),
    Target("cpu_1m_vs_100", "<=", 1.2, "CPU per click with the large database over that with 100 accounts"),
    Target("calls_per_click", "=", 1, "requests per accepted click, face up, when clicks do not overlap"),
    Target("bot_token_calls", "=", 0, "requests on the bot's token"),
    Target("calls_per_click_face_down", "<=", 2, "requests per accepted click, face down"),
    Target("late_clicks", "=", 0, "not answered in 3 s, beside leaderboards, charts and new house rules"),
    Target("load_clicks_refused", "=", 0, "turned away at that load"),
    Target("errands_failed", "=", 0, "leaderboards, charts and house rules that were late or refused"),
    Target("rss_vs_floor", "<=", 2.25, "memory at that load over the floor's, without the worker process"),
    Target("rss_growth", "<=", 1.05, "memory after soak_clicks over that before"),
    Target("board_page_ms", "<", 10, "the slowest first page of a leaderboard"),
    Target("board_rank_ms", "<=", 5, "the slowest own rank, for the last player"),
    Target("solver_s", "<=", 0.5, "six decks with resplits"),
)


def table(figures):
    judged = {target.key for target in TARGETS}
    lines = [line for key, value in figures.items() if key not in judged for line in _lines(key, value)]
    lines += ["", f"{'':28}{'measured':>9}  {'target':9}"]
    for key, test, limit, about in TARGETS:
        if key in figures:
            verdict = "met" if _TESTS[test](figures[key], limit) else "MISSED"
            lines.append(f"{key:28}{_text(figures[key]):>9}  {f'{test} {limit}':9}{verdict:8}{about}")
    if figures["scale"] != 1:
        lines.append(f"At scale {figures['scale']}: the targets are set for scale 1.")
    return "\n".join(lines)


def json_line(figures):
    """The headline keys come first, and are null if their part did not run."""
    return json.dumps(_rounded(dict.fromkeys(HEADLINE) | figures))


def _lines(key, value):
    if isinstance(value, dict) and all(isinstance(each, dict) for each in value.values()):
        return [key, *(f"  {name:25} {_text(each)}" for name, each in value.items())]
    return [f"{key:28}{_text(value)}"]


def _text(value):
    if isinstance(value, dict):
        return ", ".join(f"{key} {_text(each)}" for key, each in value.items())
    return str(_rounded(value))


def _rounded(value):
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_rounded(each) for each in value]
    if isinstance(value, float):
        return round(value, 3 if value < 10 else 1)
    return value
