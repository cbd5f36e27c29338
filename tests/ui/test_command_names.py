"""The commands as they are sent to Discord, in every language. One bad name would fail the whole sync."""

import asyncio
import re
import unicodedata

import discord
import pytest

from bot.app import create_bot
from bot.cli.demo.simcord_internals import VirtualTimeEnv
from bot.runtime.settings import Settings
from bot.text.language import CODES, ENGLISH, language
from bot.ui.interactions.tree import payloads
from tests.text.test_locales import Uses, patterns

SUBCOMMANDS = (1, 2)
MENTION = re.compile(r"`/([^`]+)`|(?<!\S)/([-\w]+(?: [-\w]+)*)")

every_language = pytest.mark.parametrize("code", CODES)


@pytest.fixture(scope="module")
def commands(tmp_path_factory):
    async def build():
        bot = create_bot(Settings(database_path=tmp_path_factory.mktemp("names") / "upcard.db"))
        env = VirtualTimeEnv(bot, shard_count=1, settle_timeout=60)
        try:
            await env.start()
            return await payloads(bot.tree)
        finally:
            await env.shutdown()
            await bot.close()

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(build())


def shown(node, field, code):
    """What a reader of this language sees."""
    locale = next(locale.value for locale in discord.Locale if language(locale.value).code == code)
    return (node.get(f"{field}_localizations") or {}).get(locale, node[field])


def spellings(node, field):
    return [node[field], *(node.get(f"{field}_localizations") or {}).values()]


def families(siblings):
    """Every list of commands or options that share a parent."""
    yield siblings
    for node in siblings:
        yield from families(node.get("options", []))


def nodes(commands):
    return [node for siblings in families(commands) for node in siblings]


def subcommands(node):
    return [option for option in node.get("options", []) if option["type"] in SUBCOMMANDS]


def is_valid(name):
    return (
        1 <= len(name) <= 32
        and name == name.lower()
        and all(character in "-_" or unicodedata.category(character)[0] in "LN" for character in name)
    )


def size(node):
    """Discord counts the longest translation of each field."""
    own = sum(max(map(len, spellings(node, field))) for field in ("name", "description") if field in node)
    below = (*node.get("options", ()), *node.get("choices", ()))
    return own + len(str(node.get("value", ""))) + sum(map(size, below))


def mentioned(commands, code, key):
    """The English path of each command that a message names, or `?` and the words that name none."""
    # The demo's page lists the commands by their English names.
    reader = ENGLISH if key.startswith("demo-") else code
    for quoted, bare in MENTION.findall(Uses(code, key).text):
        # Without backticks, the sentence may go on after the command.
        words, path, siblings = (quoted or bare).split(), [], commands
        while words and (node := next((n for n in siblings if shown(n, "name", reader) == words[0]), None)):
            words, path, siblings = words[1:], [*path, node["name"]], subcommands(node)
        yield " ".join(path) if path and not (quoted and words) else f"?{quoted or bare}"


@pytest.mark.parametrize("name", ["", "Βοήθεια", "ζώνη ώρας", "γύρος;", "α" * 33, "οι\u0301κος"])
def test_the_check_refuses_a_bad_name(name):
    assert not is_valid(name)


def test_every_name_is_valid(commands):
    names = {name for node in nodes(commands) for name in spellings(node, "name")}
    assert {"blackjack", "μπλάκτζακ", "ζώνη-ώρας", "στοίχημα"} <= names
    assert [name for name in names if not is_valid(name)] == []


@every_language
def test_a_name_is_no_siblings_name_in_this_language_or_in_english(commands, code):
    for siblings in families(commands):
        names = [name for node in siblings for name in {node["name"], shown(node, "name", code)}]
        assert sorted(names) == sorted(set(names))


def test_every_description_fits(commands):
    texts = {text for node in nodes(commands) for text in spellings(node, "description")}
    assert [text for text in texts if not 1 <= len(text) <= 100 or "\n" in text] == []


@every_language
def test_choices_fit_and_differ(commands, code):
    offers = [node["choices"] for node in nodes(commands) if node.get("choices")]
    assert offers
    for choices in offers:
        names = [shown(choice, "name", code) for choice in choices]
        assert len(set(names)) == len(names) <= 25
        assert [name for name in names if not 1 <= len(name) <= 100] == []


def test_no_command_is_too_large(commands):
    """Discord takes 8,000 characters. A tenth is kept for the next language and the next command."""
    assert len(commands) <= 100
    assert max(len(node.get("options", ())) for node in nodes(commands)) <= 25
    assert {command["name"]: size(command) for command in commands if size(command) > 7200} == {}


def test_everything_is_sent_in_every_language(commands):
    translated = {locale.value for locale in discord.Locale if language(locale.value).code != ENGLISH}
    for node in nodes(commands):
        assert set(node["name_localizations"]) == set(node["description_localizations"]) == translated
        for choice in node.get("choices", ()):
            # A language goes by its own name.
            if choice["value"] not in CODES:
                assert set(choice["name_localizations"]) == translated


@every_language
def test_messages_name_commands_that_exist_and_the_same_ones_as_in_english(commands, code):
    ours, english = (
        {key: paths for key in patterns(each) if (paths := sorted(mentioned(commands, each, key)))}
        for each in (code, ENGLISH)
    )
    assert english["settings-chips.more"] == ["casino import", "casino shop add"]
    assert english["house-rules-created"] == ["casino rules change"]
    assert {key: paths for key, paths in ours.items() if paths[0].startswith("?")} == {}
    assert ours == {key: paths for key, paths in english.items() if key in patterns(code)}
