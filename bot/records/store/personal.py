"""What the records store about a person."""

import json
from collections.abc import Iterator, Mapping

from bot.records.store import badges, careers, goals, grading, history, progress
from bot.records.store.periods import describe
from bot.store import players
from bot.store.books import Books
from bot.store.holds import Hold
from bot.store.personal import Json, PersonalData, readable, rows_of
from bot.store.players import Player
from bot.strategy import mastery

_PLAYS_AT_ONCE = 5000


class RecordData(PersonalData):
    """A player's rounds, totals, mistakes, goals and badges."""

    by_account = (
        "scores",
        "plays",
        "careers",
        "habits",
        "goals",
        "points",
        "day_points",
        "beaten_rivals",
        "learning",
    )
    notes = {
        "given_up": "What departures from best play cost on average, in bets.",
        "skill": "The percentage of a bet given up per decision. Lower is better.",
        "rivals_beaten_at": "When beating a rival last gave you points, one for each rival.",
        "beaten_at": "When beating you last gave a rival points, one for each rival.",
        "learning": "In recent, and in a challenge's marks, 1 is a right decision and 0 a wrong one.",
        "chart": "Your right answers in a row in each situation, up to 2. An ace is 1.",
        "hand": "Your most remarkable win of that week. The highest hand_rating is the hand of the week.",
        "drill": "In goals, your right answers in that day's challenge.",
        "drills": "The right answers still needed before practice drops that mistake.",
    }

    def export_account(self, books: Books, player: Player) -> Json:
        account, career = player.account, careers.career(books, player.account)
        habits = [_habit(row) for row in rows_of(books, "habits", account)]
        return {
            "record": career and readable(career._asdict()),
            **{
                table: score_rows(books, table, account)
                for table in ("scores", "points", "day_points", "goals")
            },
            "learning": _learning(progress.of(books, account)),
            "badges": badges.collection(books, account).earned,
            "rivals_beaten_at": [row["at"] for row in rows_of(books, "beaten_rivals", account)],
            "beaten_at": [row["at"] for row in rows_of(books, "beaten_rivals", account, column="rival")],
            "habits": sorted((habit for habit in habits if habit["times"]), key=lambda habit: -habit["cost"]),
            "practice_mistakes": [habit for habit in habits if not habit["times"]],
            "rounds": list(rounds_of(books, account, "plays")),
        }

    def waits(self, books: Books, user: int, player: Player) -> Mapping[Hold, float]:
        was_beaten = goals.was_beaten_today(books, player.account)
        return {Hold.BEATEN: books.settings.day_ends(books.now)} if was_beaten else {}

    def shorten(self, books: Books, player: Player) -> bool:
        sql = """DELETE FROM plays WHERE account = ?1
                 AND nth < (SELECT nth FROM plays WHERE account = ?1 ORDER BY nth LIMIT 1 OFFSET ?2)"""
        return bool(books.db.execute(sql, (player.account, _PLAYS_AT_ONCE)).rowcount)

    def erase(self, books: Books, user: int) -> None:
        if player := players.find(books, user):
            books.db.execute("DELETE FROM beaten_rivals WHERE rival = ?", (player.account,))


def score_rows(books: Books, table: str, account: int) -> list[Json]:
    """Works like `rows_of`, for rows that name a period, a skill or a hand."""
    return rows_of(books, table, account, period=describe, skill=skill_percentage, hand=json.loads)


def skill_percentage(skill: int) -> float:
    return -skill * 100 / grading.SKILL_SCALE


def rounds_of(books: Books, account: int, table: str) -> Iterator[Json]:
    for play in reversed(rows_of(books, table, account)):
        if past := history.find(books, play["number"]):
            facts, seat = past.facts, past.facts.accounts.index(account)
            marks = zip(facts.decisions, past.verdicts or [None] * len(facts.decisions), strict=True)
            own = [(decision, verdict) for decision, verdict in marks if decision.seat == seat]
            yield play | {
                "rules": past.rule_set.name,
                "dealer": " ".join(facts.dealer),
                "hands": [" ".join(hand.cards) for hand in facts.seats[seat].hands],
                "moves": " ".join(decision.move for decision, _ in own),
                "how_made": " ".join(decision.manner for decision, _ in own),
                "best_moves": " ".join(verdict.best for _, verdict in own if verdict),
            }
        else:  # its cards are no longer kept
            unknown = dict.fromkeys(("rules", "dealer", "moves", "how_made", "best_moves"), "")
            yield play | unknown | {"hands": []}


def _habit(row: Json) -> Json:
    kind, points, up = (word if word != "1" else "ace" for word in row["situation"].split())
    up_card, _, cards = row["cards"].partition(" ")
    situation = "insurance" if kind == "insurance" else f"{kind} {points} against {up}"
    return row | {"situation": situation, "cards": f"{cards} against {up_card}"}


def _learning(learning: progress.Learning) -> Json:
    runs = zip(mastery.CELLS, learning.chart, strict=False)
    chart = {f"{kind} {points} against {up}": int(run) for (kind, points, up), run in runs if run != "0"}
    return learning._asdict() | {"chart": chart}
