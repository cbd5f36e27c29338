"""Matching a member's own words to the questions' listed phrases, which are in each language's search.ftl."""

import difflib
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import snowballstemmer

from bot.text.language import ENGLISH, Language, language, typed_languages
from bot.text.messages import names, source_of

MAX_LENGTH = 200
_MAX_WORDS = 30
_MAX_CORRECTED = 6
"""The most unknown words whose spelling is looked up, which is the slow part."""
_MAX_COMPLETIONS = 4
_KEY_WORD_PHRASES = 5
ELSEWHERE = "none"
_WORD = re.compile(r"[0-9]+(?:[:+.,][0-9]+)+|[^\W_]+")

# What a typed word's weight is multiplied by. These were tuned on tests/reference/phrasings-tuning.tsv.
_PHRASE_BONUS = 1.25  # for each further word of a phrase that was typed whole
_PARTIAL = 0.3  # in a phrase that was not
_MISSPELT = 0.8
_SYNONYM = 0.85
_SUPPORT = 0.08  # what each whole phrase adds to its question's score
_SMALL_WEIGHT = 0.9
_SPELT_ALIKE, _SOUNDS_ALIKE = 0.82, 0.78
_MOST_UNKNOWN = 3

# Greek as it sounds, so that its misspellings and its forms in Latin letters meet.
_GREEK = str.maketrans("αβγδεζηικλμνοπρσςτυφχω", "avgdeziiklmnoprsstyfxo")
_GREEK_DIGRAPHS = str.maketrans({"θ": "th", "ξ": "ks", "ψ": "ps"})
_SOUNDS = {"ai": "e", "ei": "i", "oi": "i", "oy": "u", "ou": "u", "mp": "b", "nt": "d", "ch": "x", "th": "8"}
_SOUNDS |= {"ks": "3", "y": "i", "w": "o", "h": "i", "ck": "k", "c": "k"}
_SOUND = re.compile("|".join(_SOUNDS))


class Evidence(NamedTuple):
    """What the typed words say of their meaning."""

    scores: dict[str, float]
    """By question, how well its phrases fit. `ELSEWHERE` has the fit of subjects that no answer covers."""
    features: dict[str, float]
    """The words' stems and meanings, in the form that the learnt weights take."""


class QuestionIndex:
    """Scores questions by the phrases of theirs that were typed, in one language and in English.

    A word counts for more the fewer questions use it.
    """

    def __init__(self, ids: Sequence[str], own: Language) -> None:
        english = language()
        self._stemmers = {say: snowballstemmer.stemmer(say("search-stemmer")) for say in (english, own)}
        for stemmer in self._stemmers.values():
            stemmer.maxCacheSize = 0  # PyStemmer would otherwise keep the words that members type
        self._own = own
        self._spellings: dict[str, str] = {}
        """The stem of each listed word."""
        self._meanings: dict[str, set[str]] = defaultdict(set)
        self._small: set[str] = set()
        self._phrases: dict[str, set[tuple[str, frozenset[str]]]] = defaultdict(set)
        """By stem, the phrases that hold it, each with its question."""
        for (
            say
        ) in self._stemmers:  # the member's own language comes last, so that its meaning of a word stands
            self._small.update(_words(say("search-small-words")))
            for line in say("search-synonyms").splitlines():
                head, others = line.split(":", 1)
                for stem in self._learn(others, say):
                    self._meanings[stem].update(self._stem_in(word, english) for word in _words(head))
                if say is english:
                    self._learn(head, say)
            self._add(ELSEWHERE, say("search-elsewhere"), say)
            for id_ in ids:
                self._add(id_, say(f"terms-{id_}"), say)
        self._weights = {
            stem: math.log(1 + len(ids) / len({id_ for id_, _ in phrases}) ** 0.7)
            for stem, phrases in self._phrases.items()
        }
        self._by_spelling: dict[str, dict[str, str]] = defaultdict(dict)
        self._by_sound: dict[str, dict[str, str]] = defaultdict(dict)
        """Both go by first letter, and give the listed word."""
        for word in sorted({*self._spellings, *self._small}):
            self._by_spelling[word[0]][word] = word
            if not word.isascii():
                self._by_sound[_sound(word)[0]][_sound(word)] = word

    def search(self, text: str, *, unfinished: bool = False) -> Evidence:
        """Reads a text. With `unfinished`, the last word may be cut short."""
        words = self._joined(_words(text[:MAX_LENGTH])[:_MAX_WORDS])
        typed = self._read(words, unfinished=unfinished)
        having: dict[str, list[int]] = defaultdict(list)
        for place, word in enumerate(typed):
            for stem in word.meanings:
                having[stem].append(place)
        credit: dict[str, dict[int, float]] = defaultdict(dict)
        whole: dict[str, int] = defaultdict(int)
        for id_, phrase in {each for stem in having for each in self._phrases.get(stem, ())}:
            places = _places(phrase, having)
            is_whole = len(places) == len(phrase)
            whole[id_] += is_whole
            factor = _PHRASE_BONUS ** (len(phrase) - 1) if is_whole else _PARTIAL / len(phrase)
            for place, stem in places.items():
                weight = _SMALL_WEIGHT * is_whole if typed[place].is_small else self._weights[stem]
                weight *= 1 if stem == typed[place].stem else _SYNONYM
                credit[id_][place] = max(credit[id_].get(place, 0), weight * factor * typed[place].certainty)
        scores = {
            id_: sum(each.values()) * (1 + _SUPPORT * min(whole[id_], 5)) for id_, each in credit.items()
        }
        scores[ELSEWHERE] = scores.get(ELSEWHERE, 0) * bool(whole[ELSEWHERE])
        found = {*map(self._stem, words), *(f"={each}" for each in having)}
        features = dict.fromkeys(sorted(found), 1 / math.sqrt(len(found) or 1))
        features |= {"?": min(len(words) - len(typed), _MOST_UNKNOWN) / (2 * _MOST_UNKNOWN), "": 1}
        return Evidence({id_: score for id_, score in scores.items() if score}, features)

    def _add(self, id_: str, phrases: str, say: Language) -> None:
        for phrase in re.split(r",\s", phrases):
            stems = frozenset(self._learn(phrase, say))
            for stem in stems:
                self._phrases[stem].add((id_, stems))

    def _learn(self, text: str, say: Language) -> list[str]:
        stems = {word: self._stem_in(word, say) for word in _words(text)}
        self._spellings |= stems
        return list(stems.values())

    def _stem_in(self, word: str, say: Language) -> str:
        """Another language's stem is marked, since it may spell an unrelated English one."""
        stem = str(self._stemmers[say].stemWord(word))
        stem = stem if len(stem) > 1 else word  # a stem of one letter would join unrelated words
        return stem if say.code == ENGLISH or word[0].isdecimal() else f"~{stem}"

    def _stem(self, word: str) -> str:
        """A typed word's stem: in the member's own language, unless only English knows the word."""
        own, english = self._stem_in(word, self._own), self._stem_in(word, language())
        return english if self._is_listed(english) and not self._is_listed(own) else own

    def _is_listed(self, stem: str) -> bool:
        return stem in self._phrases or stem in self._meanings

    def _joined(self, words: Sequence[str]) -> list[str]:
        """Mends a key word that was typed in two parts, such as "black jack"."""
        mended: list[str] = []
        for word in words:
            whole = f"{mended[-1]}{word}" if mended and min(len(mended[-1]), len(word)) > 2 else ""
            if len(self._phrases.get(self._spellings.get(whole, ""), ())) >= _KEY_WORD_PHRASES:
                mended[-1] = whole
            else:
                mended.append(word)
        return mended

    def _read(self, words: Sequence[str], *, unfinished: bool) -> list["_Typed"]:
        """The typed words that are known."""
        typed, strange = [], 0
        for place, word in enumerate(words, 1):
            stem, meant = self._stem(word), [word]
            is_listed = word in self._small or self._is_listed(stem)
            if not (is_listed or word.isdecimal()):
                strange += 1
                meant = self._completions(word) if unfinished and place == len(words) else []
                meant = meant or (self._corrections(word) if strange <= _MAX_CORRECTED else [])
            if meant:
                stems = [self._stem(each) for each in meant]
                meanings = {each for stem in stems for each in (stem, *self._meanings.get(stem, ()))}
                certainty = 1 if _sound(meant[0]) == _sound(word) else _MISSPELT
                typed.append(_Typed(stems[0], meanings, self._small.issuperset(meant), certainty))
        return typed

    def _completions(self, start: str) -> list[str]:
        longer = (each for each in self._by_spelling.get(start[0], ()) if each.startswith(start))
        return sorted(longer, key=len)[:_MAX_COMPLETIONS]

    def _corrections(self, word: str) -> list[str]:
        """The listed word that was meant, if any: by its sound in Greek, or by its spelling."""
        sound = _sound(word)
        spelt, heard = self._by_spelling.get(word[0], {}), self._by_sound.get(sound[0], {})
        swaps = (f"{word[:n]}{word[n + 1]}{word[n]}{word[n + 2 :]}" for n in range(1, len(word) - 1))
        found = (
            heard.get(sound)
            or next((each for each in swaps if self._stem(each) in self._phrases), None)
            or (word.isascii() and _closest(word, spelt, _SPELT_ALIKE))
            or _closest(sound, heard, _SOUNDS_ALIKE)
        )
        return [found] if found else []


def language_of(text: str) -> Language:
    """The language whose search terms hold most of the text's words. The member's own wins a tie."""
    words = _words(text[:MAX_LENGTH])[:_MAX_WORDS]
    return max(typed_languages(), key=lambda say: sum(_vocabulary(say).knows(word) for word in words))


class _Vocabulary(NamedTuple):
    words: frozenset[str]
    sounds: frozenset[str]
    """Of the words in another alphabet, which people also type in Latin letters."""

    def knows(self, word: str) -> bool:
        return word in self.words or (bool(self.sounds) and _sound(word) in self.sounds)


@cache
def _vocabulary(say: Language) -> _Vocabulary:
    keys = (each for each in names() if each.startswith(("search-", "terms-")))
    text = " ".join((source_of(say.code, key) or "").partition("=")[2] for key in keys)
    if say.code != ENGLISH:
        text = re.sub(r"(?m)^\s*\w+:", "", text)  # each line of synonyms begins with an English word
    words = frozenset(each for each in _words(text) if each.isalpha())
    return _Vocabulary(words, frozenset(_sound(each) for each in words if not each.isascii()))


def _closest(word: str, known: dict[str, str], cutoff: float) -> str | None:
    similar = [each for each in known if abs(len(each) - len(word)) <= 3] if len(word) > 3 else []
    return next((known[each] for each in difflib.get_close_matches(word, similar, 1, cutoff)), None)


class _Typed(NamedTuple):
    stem: str
    meanings: set[str]
    is_small: bool
    certainty: float


def _places(phrase: frozenset[str], having: dict[str, list[int]]) -> dict[int, str]:
    """Which typed word stands for each of the phrase's. No word stands for two."""
    places: dict[int, str] = {}
    for stem in sorted(having.keys() & phrase, key=lambda each: (len(having[each]), each)):
        if (free := next((place for place in having[stem] if place not in places), None)) is not None:
            places[free] = stem
    return places


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFD", text.lower())
    return _WORD.findall(re.sub("[\\u0300-\\u036f'’]", "", letters))


def _sound(word: str) -> str:
    latin = _SOUND.sub(lambda found: _SOUNDS[found[0]], word.translate(_GREEK).translate(_GREEK_DIGRAPHS))
    return re.sub(r"(.)\1+", r"\1", latin)
