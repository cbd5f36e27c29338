"""Reads version 1 of the stored JSON, which database formats 1 to 3 wrote.

Version 1 stored most values as lists, by position. Each function here names the fields, which turns a value
into version 2.
"""

from typing import Any

Json = dict[str, Any]


def upgrade_round(old: Json) -> Json:
    return {
        "version": 2,
        "season": old["season"],
        "accounts": old["accounts"],
        "dealer": " ".join(old["dealer"]),
        "seats": [_seat(seat) for seat in old["seats"]],
        "steps": [_step(step) for step in old["steps"]],
        "decisions": [_decision(decision) for decision in old["decisions"]],
        "results": [_result(result) for result in old["results"]],
    }


def upgrade_verdicts(old: list[Any]) -> Json:
    return {"version": 2, "verdicts": [_named("best cost shortfall", verdict) for verdict in old]}


def upgrade_snapshot(old: Json) -> Json:
    table = dict(old["table"])
    table |= _named("guild channel parent", table.pop("place")) | {
        "terms": _named("rules min_bet max_bet bet_timer move_timer hints language", table["terms"]),
        "rule_set": _named("name rules", table["rule_set"]),
        "sitters": [
            _named("user account name last_bet bet leaving standing hinted", sitter)
            for sitter in table["sitters"]
        ],
        "deal": table["deal"] and _deal(table["deal"]),
    }
    return {"version": 2, "table": table}


def _deal(old: Json) -> Json:
    round = old["round"]
    return {
        "number": old["number"],
        "rule_set": {"name": old["rule_name"], "rules": round["rules"]},
        "players": [_named("user name account", player) for player in old["players"]],
        "shoe": " ".join(round["shoe"]),
        "dealer": " ".join(round["dealer"]),
        "seats": [_seat(seat) for seat in round["seats"]],
        "phase": round["phase"],
        "steps": [_step(step) for step in round["steps"]],
        "ran_dry": round["ran_dry"],
        "shuffled": old["shuffled"],
        "decisions": [_decision(decision) for decision in old["decisions"]],
        "payouts": [{"result": _result(result), "balance": balance} for result, balance in old["payouts"]],
    }


def _seat(old: list[Any]) -> Json:
    seat = _named("bet dealt hands insurance", old)
    hands = [_named("cards stake split doubled surrendered done", hand) for hand in seat["hands"]]
    return seat | {"hands": hands}


def _step(old: list[Any]) -> Json:
    return _named("seat hand held move stake drawn", old)


def _decision(old: list[Any]) -> Json:
    decision = _named("seat spot move stake manner", old)
    return _named("cards up moves bet spare hands", decision.pop("spot")) | decision


def _result(old: list[Any]) -> Json:
    hands, insurance = old
    return {"hands": [_named("outcome net", hand) for hand in hands], "insurance": insurance}


def _named(fields: str, values: list[Any]) -> Json:
    return {
        field: " ".join(value) if field in ("cards", "dealt", "held", "moves") else value
        for field, value in zip(fields.split(), values, strict=True)
    }
