"""The rule sets that a server can choose from: the presets, and its own house rules."""

from enum import auto
from functools import lru_cache
from typing import NamedTuple

from bot.blackjack.presets import PRESETS, preset
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.rules import Rules
from bot.store.books import Books
from bot.text.keys import key_of

MAX_HOUSE_RULES = 20
MAX_NAME = 32


class BadRuleSet(Reason):
    """Why a rule set cannot be found, made or changed."""

    UNKNOWN_RULE_SET = auto()
    RULE_SET_NAME = auto()
    RULE_SET_EXISTS = auto()
    RULE_SET_IS_PRESET = auto()
    TOO_MANY_RULE_SETS = auto()


class RuleSet(NamedTuple):
    """Rules, and the name that they go by."""

    name: str
    rules: Rules


def find(books: Books, name: str) -> RuleSet | None:
    key = name if name in PRESETS else key_of(name)
    if key in PRESETS:
        return RuleSet(key, preset(key))
    sql = "SELECT name, rules FROM house_rules WHERE guild = ? AND key = ?"
    row = books.db.execute(sql, (books.guild, key)).fetchone()
    return RuleSet(row[0], parse_stored(row[1])) if row else None


def require(books: Books, name: str) -> RuleSet:
    if found := find(books, name):
        return found
    raise Refusal(BadRuleSet.UNKNOWN_RULE_SET, text=name, rule_sets="\n".join(s.name for s in offered(books)))


def require_own(books: Books, name: str) -> RuleSet:
    """The server's own rule set of that name. A preset is refused."""
    found = require(books, name)
    if found.name in PRESETS:
        raise Refusal(BadRuleSet.RULE_SET_IS_PRESET, rules=found.name)
    return found


def offered(books: Books) -> list[RuleSet]:
    rows = books.db.execute("SELECT name, rules FROM house_rules WHERE guild = ?", (books.guild,))
    own = [RuleSet(name, parse_stored(rules)) for name, rules in rows]
    return [*(RuleSet(name, preset(name)) for name in PRESETS), *own]


def save(books: Books, name: str, rules: Rules, *, replace: bool) -> RuleSet:
    name = " ".join(name.split())
    if not (key_of(name) and len(name) <= MAX_NAME and name.isprintable()):
        raise Refusal(BadRuleSet.RULE_SET_NAME, count=MAX_NAME)
    if find(books, name):
        name = require_own(books, name).name
        if not replace:
            raise Refusal(BadRuleSet.RULE_SET_EXISTS, text=name)
    elif len(offered(books)) >= len(PRESETS) + MAX_HOUSE_RULES:
        raise Refusal(BadRuleSet.TOO_MANY_RULE_SETS, count=MAX_HOUSE_RULES)
    books.db.execute(
        "INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?, ?)",
        (books.guild, key_of(name), name, rules.model_dump_json()),
    )
    return RuleSet(name, rules)


def delete(books: Books, name: str) -> None:
    books.db.execute("DELETE FROM house_rules WHERE guild = ? AND key = ?", (books.guild, key_of(name)))


@lru_cache(maxsize=256)
def parse_stored(text: str) -> Rules:
    return Rules.model_validate_json(text)
