"""Reads rules as people write them: in a TOML file, or as one key and value typed into Discord."""

import io
import json
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from enum import auto
from typing import Literal, get_args, get_origin

from pydantic import ValidationError

from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.rules import Rules

MAX_BYTES = 16 * 1024
KEYS = tuple(Rules.model_fields)

_MAX_DOTS = 50
_KEY_DOT = re.compile(r"""[\w"'-][ \t]*\.(?=[ \t]*[\w"'-])""")
_BARE_VALUE = re.compile(r"""^([\w \t-]+=[ \t]*)([^\s"'#\[{][^#\n]*)""", re.MULTILINE)


class BadRules(Reason):
    """Why a rule file, key or value is refused."""

    FILE_TOO_LARGE = auto()
    FILE_NOT_UTF8 = auto()
    FILE_NOT_TOML = auto()
    FILE_TOO_DEEP = auto()
    UNKNOWN_KEY = auto()
    REPEATED_KEY = auto()
    BAD_RULE_VALUE = auto()
    SURRENDER_NEEDS_PEEK = auto()


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(BadRules.FILE_TOO_LARGE, count=MAX_BYTES // 1024)


def parse_rules(content: bytes) -> Rules:
    return parse_file(content)[0]


def parse_file(content: bytes) -> tuple[Rules, int]:
    """Returns the rules in a rule file, and how many keys the file sets."""
    check_size(len(content))
    try:
        text = unicodedata.normalize("NFKC", io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read())
        _check_nesting(text)
        written = tomllib.loads(_quoted(text))
    except UnicodeDecodeError:
        raise Refusal(BadRules.FILE_NOT_UTF8) from None
    except (ValueError, RecursionError) as error:
        raise Refusal(BadRules.FILE_NOT_TOML, detail=str(error)) from None
    return changed(Rules(), written), len(written)


def changed(rules: Rules, written: Mapping[str, object]) -> Rules:
    """Returns a copy of the rules with the written keys changed. Keys and values may be loosely spelled."""
    changes: dict[str, object] = {}
    for name, value in written.items():
        key = parse_key(name)
        if key in changes:
            raise Refusal(BadRules.REPEATED_KEY, key=key)
        changes[key] = _parse_value(key, value)
    try:
        return Rules.model_validate(rules.model_dump() | changes)
    except ValidationError:
        # Each value is valid by itself, and the only invalid combination is surrender without a peek.
        raise Refusal(BadRules.SURRENDER_NEEDS_PEEK) from None


def parse_key(text: str) -> str:
    key = re.sub(r"[\s-]+", "_", text.strip().lower())
    if key not in KEYS:
        raise Refusal(BadRules.UNKNOWN_KEY, text=text, allowed=", ".join(KEYS))
    return key


def choices(key: str) -> tuple[str, ...]:
    """The values that can be typed for a key. `penetration` also takes any number between those listed."""
    annotation = Rules.model_fields[key].annotation
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    if annotation is bool:
        return ("true", "false")
    low, high = _bounds(key)
    if annotation is float:
        return (str(low), "0.25", "0.5", "0.75", str(high))
    numbers = tuple(str(number) for number in range(int(low), int(high) + 1))
    return numbers if annotation is int else (*numbers, "none")


def to_toml(rules: Rules) -> str:
    return "".join(
        f"{key} = {json.dumps(value)}\n" for key, value in rules.model_dump(exclude_none=True).items()
    )


def _check_nesting(text: str) -> None:
    """Refuses a key with many dotted parts, since tomllib needs quadratic time and memory to read one."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(_KEY_DOT.findall(line)) > _MAX_DOTS:
            raise Refusal(BadRules.FILE_TOO_DEEP, count=number, detail=str(_MAX_DOTS))


def _as_text(value: object) -> str:
    try:
        return " ".join(str(value).split())
    except (ValueError, RecursionError):  # the number or list is too large to write out
        return "…"


def _quoted(text: str) -> str:
    """Puts quotes around bare values, since people write `True`, `Half` and `6:5`, which are not TOML."""
    return _BARE_VALUE.sub(lambda found: found[1] + json.dumps(found[2].strip()), text)


def _bounds(key: str) -> tuple[float, float]:
    low, high = Rules.model_fields[key].metadata
    return low.ge, high.le


def _parse_value(key: str, value: object) -> object:
    # The value is read as text, so that `4` and `"4"` mean the same and `true` is not taken for 1.
    word = _as_text(value).strip("\"'“”‘’").strip().lower()
    if word == "none" and Rules.model_fields[key].default is None:
        return None
    separator = {"blackjack_pays": ":", "double_on": "-"}.get(key)
    if separator:
        word = re.sub(r"(?<=\d)\s*(?:to|[:/\u2013-])\s*(?=\d)", separator, word)
    if key == "penetration":
        word = re.sub(r"\s*%$", "e-2", word.replace(",", "."))
    try:
        return getattr(Rules.model_validate({key: word}, strict=False), key)
    except ValidationError:
        is_range = Rules.model_fields[key].metadata
        allowed = "{}–{}".format(*_bounds(key)) if is_range else ", ".join(choices(key))
        raise Refusal(BadRules.BAD_RULE_VALUE, key=key, text=_as_text(value), allowed=allowed) from None
