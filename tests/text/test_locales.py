"""Every folder under `data/locales`, against English and against what the code asks of it."""

import re
import unicodedata
from collections import Counter
from fractions import Fraction
from functools import cache
from importlib.resources import files

import discord
import pytest
from fluent.syntax import FluentParser, ast, parse
from fluent.syntax.visitor import Visitor
from hypothesis import given, settings

import bot.app  # noqa: F401 - brings in every subclass of Reason
from bot.blackjack.amounts import MAX_CHIPS, Amount
from bot.blackjack.chips import CHIP
from bot.blackjack.presets import PRESETS
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.help.screens.rules_help import EXAMPLES, OVERVIEW, TOPICS, topic_screen
from bot.imports.balance_files.headings import HEADINGS
from bot.learning.typed_hands import HAND_WORDS
from bot.stats.screens import situation_words
from bot.store.rule_sets import RuleSet
from bot.store.settings import SETTINGS
from bot.strategy.coach import Situation
from bot.tables.screens.buttons import play_moves
from bot.text import messages
from bot.text.amounts import MEANINGS
from bot.text.durations import DURATION_WORDS, UNITS, BadDuration
from bot.text.keys import key_of
from bot.text.language import _PLAIN, CODES, ENGLISH, Language, chips, language, languages, rule_set_named
from bot.text.moments import MOMENT_WORDS
from bot.ui.card_emojis import as_text
from bot.ui.interactions.options import amount_of, duration_of
from bot.ui.screens.rule_summary import summary_lines
from tests.support.generators import rule_sets

LOCALES = files("data") / "locales"
WORD_LISTS = {
    "amount": MEANINGS,
    "duration": DURATION_WORDS,
    "moment": MOMENT_WORDS,
    "hand-word": HAND_WORDS,
    "preset": PRESETS,
    "rule-value": ("true", "false"),
    "column": HEADINGS,
}
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
STRAY_SPACE = re.compile(r"  | [,.]|^ | $", re.MULTILINE)

every_language = pytest.mark.parametrize("code", CODES)
every_translation = pytest.mark.parametrize("code", [code for code in CODES if code != ENGLISH])


@cache
def sources(code):
    return {source.name: source.read_text("utf-8-sig") for source in (LOCALES / code).glob("*.ftl")}


@cache
def entries(code):
    return [entry for text in sources(code).values() for entry in parse(text, with_spans=False).body]


def parts(code):
    for message in entries(code):
        if isinstance(message, ast.Message):
            if message.value:
                yield message.id.name, message.value
            for attribute in message.attributes:
                yield f"{message.id.name}.{attribute.id.name}", attribute.value


@cache
def patterns(code):
    """By `id` or `id.attribute`."""
    return dict(parts(code))


class Uses(Visitor):
    """What a message needs and says, with the messages that it refers to."""

    def __init__(self, code, key):
        self.code, self.variables, self.cases, self.text = code, set(), set(), ""
        self.visit(patterns(code).get(key) or patterns(ENGLISH)[key])

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        key = f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name
        self.visit(patterns(self.code).get(key) or patterns(ENGLISH)[key])

    def visit_TextElement(self, node):  # noqa: N802
        self.text += f"{node.value}\n"

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = [variant.key for variant in node.variants]
        words = {key.name for key in keys if isinstance(key, ast.Identifier)} - PLURAL_FORMS
        self.cases |= {(node.selector.id.name, word) for word in words}
        self.generic_visit(node)


def said(code, key, value=2):
    return language(code)(key, **dict.fromkeys(Uses(code, key).variables, value))


def keys(prefix):
    found = [key for key in patterns(ENGLISH) if key.startswith(prefix)]
    assert found
    return found


def reasons(kind=Reason):
    return {*kind, *(reason for subclass in kind.__subclasses__() for reason in reasons(subclass))}


@every_translation
def test_a_folder_is_named_by_a_discord_locale(code):
    assert code in {name for locale in discord.Locale for name in (locale.value, locale.value.split("-")[0])}


@every_language
def test_the_files_parse(code):
    assert [entry.content for entry in entries(code) if isinstance(entry, ast.Junk)] == []


@every_language
def test_no_id_is_used_twice(code):
    assert [key for key, count in Counter(key for key, _ in parts(code)).items() if count > 1] == []


@every_language
def test_accents_are_composed(code):
    # Discord takes no combining accent in a name, and the pictures would draw it askew.
    assert [name for name, text in sources(code).items() if not unicodedata.is_normalized("NFC", text)] == []


@every_translation
def test_english_has_every_file_message_and_attribute(code):
    assert set(sources(code)) <= set(sources(ENGLISH))
    assert set(patterns(code)) <= set(patterns(ENGLISH))


@pytest.mark.parametrize("code", ["el", "es", "pt-BR"])
def test_a_language_that_ships_is_complete(code):
    assert set(patterns(code)) == set(patterns(ENGLISH))


def test_what_a_translation_lacks_comes_in_english(tmp_path, monkeypatch, caplog):
    english = language()
    (tmp_path / "locales" / "de").mkdir(parents=True)
    words = "button-bet = Setzen\nform-bet = Einsatz\nnet-won = Gewinn\nseat-stake = { $tippfehler }\n"
    (tmp_path / "locales" / "de" / "table.ftl").write_text(words, "utf-8")
    (tmp_path / "locales" / "en").symlink_to(messages.FOLDER / "en")
    monkeypatch.setattr("bot.text.messages.FOLDER", tmp_path / "locales")
    say = Language("de")
    assert [say("form-bet"), say("move-stand"), say.number(1234.5)] == ["Einsatz", "Stand", "1.234,5"]
    assert say("form-bet.example") == english("form-bet.example")
    assert say.variant("in-heat")("net-won", chips=5) == "Gewinn 🔶"
    assert "Press **Setzen** to join" in say("refused-spectator")
    assert not caplog.records
    assert (say("seat-stake", chips=5), len(caplog.records)) == ("bet 5", 1)


@every_translation
@pytest.mark.parametrize("used", ["variables", "cases"])
def test_variables_and_the_cases_selected_on_match_english(code, used):
    shared = patterns(code).keys() & patterns(ENGLISH).keys()
    ours, english = ({key: getattr(Uses(each, key), used) for key in shared} for each in (code, ENGLISH))
    assert ours == english


def test_variables_are_followed_through_references():
    assert Uses(ENGLISH, "gift-given").variables == {"giver", "receiver", "chips"}


@every_language
@pytest.mark.parametrize("value", [1, 2])
def test_every_message_formats_with_its_markdown_closed(code, value, caplog):
    say = Language(code)
    texts = {key: say(key, **dict.fromkeys(Uses(code, key).variables, value)) for key in patterns(code)}
    assert not caplog.records
    assert [
        key for key, text in texts.items() if not text or text.count("**") % 2 or text.count("`") % 2
    ] == []


def test_every_reason_has_a_message():
    assert BadDuration.NOT_A_DURATION in reasons()
    assert {f"refused-{reason}" for reason in reasons()} - set(patterns(ENGLISH)) == set()


@every_language
@settings(max_examples=60)
@given(rules=rule_sets())
def test_rules_read_cleanly_for_any_rule_set(code, rules):
    say = language(code)
    topics = [topic_screen(say, as_text, RuleSet("house", rules), topic).embed for topic in EXAMPLES]
    lines = summary_lines(say, rules)
    assert [line for line in lines if "\n" in line] == []
    texts = [*lines, *(embed.description for embed in topics)]
    assert [text for text in texts if not text or STRAY_SPACE.search(text) or "\n\n\n" in text] == []


@pytest.mark.parametrize("topic", WORD_LISTS)
def test_no_typed_word_has_two_meanings(topic):
    """Two languages may differ, except over a file's headings and a preset's name, which are nobody's own."""
    meanings = {}
    for say in languages():
        owner = "" if topic in ("column", "preset") else say.code
        for meaning in WORD_LISTS[topic]:
            for word in say(f"{topic}-{meaning}").split(","):
                assert key_of(word)
                meanings.setdefault((owner, key_of(word)), set()).add(meaning)
    assert {word: found for word, found in meanings.items() if len(found) > 1} == {}


@every_language
def test_every_listed_word_can_be_typed(code, typing_in):
    typing_in(code)

    def listed(key):
        return [word.strip() for word in language(code)(key).split(",")]

    for meaning in ("all", "half", "min", "max"):
        assert {amount_of(word) for word in listed(f"amount-{meaning}")} == {amount_of(meaning)}
    for meaning, scale in {"chips": 1, "thousand": 1000, "million": 1_000_000}.items():
        assert {amount_of(f"2 {word}").chips for word in listed(f"amount-{meaning}")} == {2 * scale * CHIP}
    for unit, seconds in UNITS.items():
        count = 90 if unit == "minute" else 1
        assert {duration_of(f"{count} {word}") for word in listed(f"duration-{unit}")} == {count * seconds}
    assert {duration_of(f"{word} 2h") for word in listed("duration-filler")} == {2 * UNITS["hour"]}


@every_language
def test_suggested_durations_parse_from_an_hour_up_to_a_year(code):
    lengths = [duration_of(example) for example in language(code)("duration-examples").split(", ")]
    assert lengths == sorted(set(lengths))
    assert (lengths[0], lengths[-1]) == (UNITS["hour"], UNITS["year"])


@every_language
def test_presets_answer_to_the_names_shown(code):
    assert tuple(rule_set_named(language(code).plain_rule_set(name).upper()) for name in PRESETS) == PRESETS


@every_language
def test_chart_letters_are_distinct_capitals(code):
    letters = [language(code)(f"move-{move}.letter") for move in play_moves(Rules(surrender=True))]
    assert len(set(letters)) == len(letters)
    assert [letter for letter in letters if len(letter) != 1 or letter.islower()] == []


@every_language
def test_controls_and_forms_fit_with_the_largest_amounts(code):
    limits = dict.fromkeys([*keys("button-"), *(f"move-{move}" for move in Move)], 80)
    limits |= {key: 100 if key.endswith(".help") else 45 for key in keys("form-")}
    limits |= {f"topic-{topic}": 100 for topic in (OVERVIEW, *TOPICS)}
    limits |= {f"setting-{key.replace('_', '-')}": 30 for key in SETTINGS}  # a button, and a form's title
    limits |= {"option-min.about": 45, "option-max.about": 45}  # the labels of the limits' form
    limits |= dict.fromkeys(keys("preset-"), 100) | {"rules-menu": 150, "history-open": 150}
    # A suggestion holds 100, and starts with the key itself.
    limits |= {key: 100 - len(f"{key.removeprefix('key-')} · ") for key in keys("key-")}
    assert [key for key, limit in limits.items() if len(said(code, key, MAX_CHIPS)) > limit] == []


@every_language
def test_buttons_that_share_a_row_are_short(code):
    """A row holds about 26 letters on three buttons at 390 px. A browser test measures the real ones."""
    rows = ("move-hit move-stand button-hint", "move-double move-split button-rules")
    rows += ("button-hint button-rules button-leave", "button-bet button-change-bet button-leave")
    rows += (
        "button-time-zone button-seasons button-game-night",
        "button-play button-how-to-play button-set-up",
    )
    assert [row for row in rows if sum(len(language(code)(key)) for key in row.split()) > 26] == []


@every_translation
def test_a_message_names_a_button_by_its_label(code):
    buttons = [key for key in (*keys("button-"), *keys("move-")) if "." not in key]
    labels = {button: f"**{said(ENGLISH, button)}**" for button in buttons}
    texts = {key: Uses(ENGLISH, key).text for key in patterns(ENGLISH).keys() & patterns(code).keys()}
    named = [(key, button) for key in texts for button in buttons if labels[button] in texts[key]]
    assert ("help-start", "move-hit") in named or "help-start" not in patterns(code)
    assert [pair for pair in named if f"**{said(code, pair[1])}**" not in Uses(code, pair[0]).text] == []


@pytest.mark.parametrize("locale", [None, "", "en-US", "en-GB", "xx", "xx-YY", "../en"])
def test_other_locales_get_english(locale):
    assert language(locale).code == ENGLISH


def test_a_discord_locale_gets_its_folder_or_english():
    for locale in discord.Locale:
        folders = [code for code in (locale.value, locale.value.split("-")[0]) if code in CODES]
        assert language(locale.value).code == (folders[0] if folders else ENGLISH)
    assert language(discord.Locale.greek.value)("language-name") == "Ελληνικά"


@pytest.mark.parametrize(
    ("spellings", "amount"),
    [
        (["όλα", "ολα", "ΟΛΑ", "ΌΛΑ", "Όλα", "όλες", "ΟΛΕΣ", "τα  ρέστα μου"], Amount(share=Fraction(1))),
        (["μισά", "μισα", "ΜΙΣΑ", "μισό", "μισο", "ΜΙΣΟ", "τα μισά", "μισεσ"], Amount(share=Fraction(1, 2))),
        (["ελάχιστο", "ελαχιστο", "ΕΛΑΧΙΣΤΟ"], Amount()),
        (["1.500", "1,5κ", "1,5Κ", "1,5 χιλ.", "1,5 ΧΙΛΙΑΔΕΣ", "1.500 μάρκες"], Amount(chips=1500 * CHIP)),
        (["2εκ", "2 εκατ.", "2 εκατομμυρια", "2.000.000"], Amount(chips=2_000_000 * CHIP)),
    ],
)
def test_greek_amounts(spellings, amount):
    assert {typed: amount_of(typed) for typed in spellings} == dict.fromkeys(spellings, amount)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("μία ώρα", 1),
        ("12 ΩΡΕΣ", 12),
        ("ένα 24ωρο", 24),
        ("1,5 μερα", 36),
        ("για 2 μέρες και 3 ώρες", 51),
        ("μια βδομάδα", 168),
        ("έναν χρόνο", 8760),
    ],
)
def test_greek_durations(typed, hours):
    assert duration_of(typed) == hours * UNITS["hour"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("3μ", BadDuration.DURATION_AMBIGUOUS),
        ("1ε", BadDuration.DURATION_AMBIGUOUS),
        ("δυόμισι μέρες", BadDuration.NOT_A_DURATION),
        ("2 ή 3 μέρες", BadDuration.NOT_A_DURATION),
    ],
)
def test_a_greek_duration_is_never_guessed(typed, reason):
    with pytest.raises(Refusal) as refused:
        duration_of(typed)
    assert refused.value.reason is reason


def test_greek_numbers():
    say = language("el")
    assert say.amount(103_750) == "1.037,5"
    assert say.amount(123_456_700) == "1.234.567"
    assert (say.signed(3_750), say.signed(-100_000)) == ("+37,5", "−1.000")
    assert say.percent(-0.00426, 2) == "−0,43%"


def test_greek_plurals():
    say = language("el")
    assert [say("chips", chips=chips(cents)) for cents in (0, 100, 150, 2_100, 103_750)] == [
        *("0 μάρκες", "1 μάρκα", "1,5 μάρκες", "21 μάρκες", "1.037,5 μάρκες")
    ]
    assert [say("board-wins", count=count) for count in (1, 2)] == ["1 νίκη", "2 νίκες"]
    assert [say("stats-losing", count=count) for count in (1, 2)] == ["1 ήττα", "2 ήττες"]
    assert summary_lines(say, Rules(decks=1))[0].startswith("1 τράπουλα,")
    assert summary_lines(say, Rules(decks=6))[0].startswith("6 τράπουλες,")


def test_greek_uses_the_words_of_the_table():
    say = language("el")
    moves = (Move.HIT, Move.STAND, Move.SPLIT, Move.DOUBLE, Move.INSURE)
    assert [say(f"move-{move}") for move in moves] == [
        "Χτύπημα",
        "Σταματώ",
        "Σπλιτ",
        "Διπλασιασμός",
        "Ασφάλεια",
    ]
    assert say("dealer-busts", total=24).replace("*", "") == "Η μπάνκα καίγεται με 24"
    assert [name for name in ("Άσος", "Ρήγας", "Ντάμα", "Βαλές") if name not in say("topic-cards.text")] == []
    assert situation_words(say, Situation("pair", 1, 1)) == "με ζευγάρι Άσο-Άσο κόντρα σε Άσο"


@every_language
def test_plain_messages_read_as_fluent_reads_them(code):
    sources = [messages.source_of(code, name) for name in messages.names()]
    plain = [FluentParser().parse_entry(source) for source in sources if _PLAIN.match(source)]
    assert len(plain) > 500
    for message in plain:
        assert "".join(each.value for each in message.value.elements) == language(code)(message.id.name)
