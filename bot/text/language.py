"""The Fluent files. Each folder under `data/locales` is a language, named by its Discord locale."""

import logging
import re
from contextvars import ContextVar
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from babel import Locale
from babel.dates import format_skeleton
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.presets import PRESETS
from bot.blackjack.round import Move
from bot.text.keys import key_of
from bot.text.literal import literal
from bot.text.messages import ENGLISH as ENGLISH
from bot.text.messages import FOLDER, source_of

log = logging.getLogger(__name__)

CODES = tuple(sorted(folder.name for folder in FOLDER.iterdir() if folder.is_dir()))
_REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)")
_LINE = r"[^{}\s.*\[](?:[^{}\n]*[^{}\s])?"
_PLAIN = re.compile(rf"[\w-]+ =(?: |\n    )({_LINE}(?:\n    {_LINE})*)(?:\n +\.|\n*\Z)")
"""A message whose value is evenly indented text, with nothing to fill in."""
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_TABLE_BUTTONS = (
    *(f"move-{move}" for move in Move),
    *(
        f"button-{name}"
        for name in ("bet", "change-bet", "leave", "hint", "why", "rules", "my-hand", "double-for-less")
    ),
)

Value = str | int | float | Decimal

typed_in = ContextVar("typed_in", default=ENGLISH)
"""The code of the language of the member whose interaction is being answered."""


class Language:
    """One language's messages.

    Call it with a message's id, or `id.attribute`, and the message's variables.
    A message that has not been translated comes in English.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = code.replace("-", "_")  # Babel writes a locale with an underscore
        self._cached = lru_cache(maxsize=2048)(self._format)

    def __call__(self, key: str, /, **values: Value) -> str:
        return self._cached(key, **values)

    @property
    def name(self) -> str:
        """The language's own name for itself, even if its files were copied without translating that."""
        name = self("language-name")
        if self.code != ENGLISH and name == language()("language-name"):
            return (Locale.parse(self.locale).display_name or self.code).capitalize()
        return name

    def at_table_in(self, other: "Language") -> "Language":
        """Returns this language, but with the table's buttons named as they are in the `other` language."""
        return self if other.code == self.code else _with_buttons_of(self, other)

    def variant(self, prefix: str) -> "Language":
        """Returns this language, with each message replaced by any that has the same id after this prefix."""
        return _variant(self, prefix) if prefix else self

    def has(self, key: str) -> bool:
        return source_of(ENGLISH, key) is not None

    def number(self, value: Value) -> str:
        return self("number", value=value)

    def amount(self, cents: float) -> str:
        return self.number(chips(cents))

    def signed(self, cents: float) -> str:
        whole = round(cents)
        return f"{'+' if whole > 0 else '−' if whole < 0 else ''}{self.amount(abs(whole))}"

    def percent(self, share: float, digits: int = 0) -> str:
        return self(f"percent-{digits}", value=round(share * 100, digits) + 0.0).replace("-", "−")

    def day(self, day: date, parts: str) -> str:
        """A date in this language. `parts` is a CLDR skeleton, such as `MMMd` for the month and the day."""
        return format_skeleton(parts, day, locale=self.locale)

    def player(self, name: str | None, letters: int | None = None) -> str:
        if name is None:
            return self("deleted-player")
        return literal(name, letters) if letters else literal(name)

    def title(self, key: str) -> str:
        """A title from the shop, to follow a name."""
        return f" ‹{self(f'title-{key}')}›" if key else ""

    def rule_set(self, name: str) -> str:
        return literal(self.plain_rule_set(name))

    def plain_rule_set(self, name: str) -> str:
        """A rule set's name unescaped, for menus and choices, which show no markdown."""
        return self(f"preset-{name}") if name in PRESETS else name

    def _format(self, key: str, /, **values: Value) -> str:
        english = self if self.code == ENGLISH else language()
        name, _, attribute = key.partition(".")
        sources = filter(None, (source_of(code, name) for code in (self.code, ENGLISH)))
        if not (
            found := next(filter(None, (self._render(each, attribute, values) for each in sources)), None)
        ):
            raise KeyError(key)
        text, errors = found
        if errors and english is self:
            raise ExceptionGroup(key, errors)
        if errors:
            log.error("The message %s of the language %s is faulty: %s", key, self.code, errors[0])
            text = english(key, **values)
        # A message that comes in English must still name each button by the label that it has.
        return _relabelled(str(text), _labels(english, self)) if "**" in str(text) else str(text)

    def _render(
        self, source: str, attribute: str, values: dict[str, Value]
    ) -> tuple[str, list[Exception]] | None:
        """A message's text or an attribute's, and any faults in it. None means that it is missing."""
        if not attribute and (found := _PLAIN.match(source)):  # Fluent's parser is slow, and not needed here
            return found[1].replace("\n    ", "\n"), []
        if not (message := _parsed(source)):
            return None
        pattern = (
            next((each.value for each in message.attributes if each.id.name == attribute), None)
            if attribute
            else message.value
        )
        if not pattern:
            return None
        plain = [each.value for each in pattern.elements if isinstance(each, ast.TextElement)]
        if len(plain) == len(pattern.elements):
            return "".join(plain), []
        compiled = _compiled(self.code, source)
        text, errors = _bundle(self.code).format_pattern(
            compiled.attributes[attribute] if attribute else compiled.value, values
        )
        return str(text), errors


class _WithOtherButtons(Language):
    def __init__(self, own: Language, table: Language) -> None:
        vars(self).update(vars(own))
        self._labels = _labels(own, table)

    def __call__(self, key: str, /, **values: Value) -> str:
        return _relabelled(super().__call__(key, **values), self._labels)


@cache
def _labels(old: Language, new: Language) -> dict[str, str]:
    return {f"**{old(key)}**": f"**{new(key)}**" for key in _TABLE_BUTTONS}


def _relabelled(text: str, labels: dict[str, str]) -> str:
    return _BOLD.sub(lambda bold: labels.get(bold[0], bold[0]), text)


class _Variant(Language):
    def __init__(self, own: Language, prefix: str) -> None:
        vars(self).update(vars(own))
        self._own, self._prefix = own, prefix

    def __call__(self, key: str, /, **values: Value) -> str:
        variant = f"{self._prefix}-{key}"
        return self._own(variant if self.has(variant) else key, **values)


_load = cache(Language)
_with_buttons_of = cache(_WithOtherButtons)
_variant = cache(_Variant)


@lru_cache(maxsize=64)
def language(locale: str | None = None) -> Language:
    """Returns the language for a Discord locale, or English if that locale has no folder."""
    locale = locale or ENGLISH
    return _load(next((code for code in (locale, locale.split("-")[0]) if code in CODES), ENGLISH))


def languages() -> list[Language]:
    return [language(code) for code in CODES]


def typed_languages() -> list[Language]:
    """Every language, in the order in which typed text is looked up: the member's own, and then English."""
    return sorted(languages(), key=lambda say: (say.code != typed_in.get(), say.code != ENGLISH))


def words(topic: str, meanings: tuple[str, ...]) -> dict[str, str]:
    """What each word that a player may type means, in every language at once. The member's own goes first."""
    return _words(tuple(typed_languages()), topic, meanings)


def words_for(text: str, topic: str, meanings: tuple[str, ...]) -> dict[str, str]:
    """Works like `words`, but in English and the one language that knows most of this text's words.

    A sentence needs this, since one of its small words may well mean something in another language.
    """
    typed = [key_of(each) for each in re.findall(r"[^\W\d_]+", text[:200])]
    best = max(
        typed_languages(), key=lambda say: sum(each in _words((say,), topic, meanings) for each in typed)
    )
    knows_any = any(each in _words((best,), topic, meanings) for each in typed)
    return _words((best, language()), topic, meanings) if knows_any else words(topic, meanings)


@cache
def _words(in_order: tuple[Language, ...], topic: str, meanings: tuple[str, ...]) -> dict[str, str]:
    return {
        key_of(word): meaning
        for say in reversed(in_order)
        for meaning in meanings
        for word in say(f"{topic}-{meaning}").split(",")
    }


def rule_set_named(typed: str) -> str:
    """Returns a preset's key if the text is that preset's name in any language, or else the text as typed."""
    return words("preset", PRESETS).get(key_of(typed), typed)


def chips(cents: Cents | float) -> int | Decimal:
    """Converts hundredths of a chip to chips, for a message.

    A whole amount is an integer, or Fluent would pick no plural form.
    """
    whole, part = divmod(round(cents), CHIP)
    return Decimal(round(cents)) / CHIP if part else whole


def moment(at: float, style: str = "R") -> str:
    """A timestamp that Discord shows in the reader's own time. `R` counts down by itself."""
    return f"<t:{round(at)}:{style}>"


@lru_cache(maxsize=256)
def _parsed(source: str) -> ast.Message | None:
    entry = FluentParser(with_spans=False).parse_entry(source)
    if not isinstance(entry, ast.Message):
        log.error("This message cannot be read: %s", source.partition("=")[0])
        return None
    return entry


@cache
def _bundle(code: str) -> FluentBundle:
    """Made only for a message that has variables, since it loads the locale's data."""
    return FluentBundle([code], use_isolating=False)


@cache
def _compiled(code: str, source: str) -> Any:
    """Adds a message to the language's bundle, with those that it refers to, and returns it."""
    name = source.partition("=")[0].strip()
    # English that stands in for a missing attribute must not replace the translated rest of its message.
    known_as = name if source == _best_source(code, name) else f"{name}-in-english"
    _bundle(code).add_resource(FluentParser(with_spans=False).parse(source.replace(name, known_as, 1)))
    for other in _REFERENCE.findall(source):
        if other != name and (referred := _best_source(code, other)):
            _compiled(code, referred)
    return _bundle(code).get_message(known_as)


def _best_source(code: str, name: str) -> str | None:
    own = source_of(code, name)
    return own if own and _parsed(own) else source_of(ENGLISH, name)
