"""Rule sets as people write them: a TOML file, or one key and value typed into Discord."""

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
    """A rule file's rules, and how many keys it set."""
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
    """The rules with some keys set, from names and values as people write them."""
    changes: dict[str, object] = {}
    for name, value in written.items():
        key = parse_key(name)
        if key in changes:
            raise Refusal(BadRules.REPEATED_KEY, key=key)
        changes[key] = _parse_value(key, value)
    try:
        return Rules.model_validate(rules.model_dump() | changes)
    except ValidationError:
        # Each value passed alone, so only their combination is left to be wrong.
        raise Refusal(BadRules.SURRENDER_NEEDS_PEEK) from None


def parse_key(text: str) -> str:
    key = re.sub(r"[\s-]+", "_", text.strip().lower())
    if key not in KEYS:
        raise Refusal(BadRules.UNKNOWN_KEY, text=text, allowed=", ".join(KEYS))
    return key


def choices(key: str) -> tuple[str, ...]:
    """A key's values as they are typed. Penetration also takes those in between."""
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
    """Refuses a key of many dotted parts, for which tomllib's time and memory grow with the square."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(_KEY_DOT.findall(line)) > _MAX_DOTS:
            raise Refusal(BadRules.FILE_TOO_DEEP, count=number, detail=str(_MAX_DOTS))


def _as_text(value: object) -> str:
    try:
        return " ".join(str(value).split())
    except (ValueError, RecursionError):  # a number or a list too large to write out
        return "…"


def _quoted(text: str) -> str:
    """The text with bare values in quotes: people write `True`, `Half` and `6:5`, which are not TOML."""
    return _BARE_VALUE.sub(lambda found: found[1] + json.dumps(found[2].strip()), text)


def _bounds(key: str) -> tuple[float, float]:
    low, high = Rules.model_fields[key].metadata
    return low.ge, high.le


def _parse_value(key: str, value: object) -> object:
    # Going through text lets `4` and `"4"` agree, and keeps `true` from passing as 1.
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
