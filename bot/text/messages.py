"""One language's Fluent files, read a file at a time and parsed a message at a time.

Parsing a whole language takes a quarter of a second and several megabytes, and most of it is never used.
"""

import re
from functools import cache
from importlib.resources import files

ENGLISH = "en"
FOLDER = files("data") / "locales"
_MESSAGE = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)


def source_of(code: str, name: str) -> str | None:
    """A message as it is written in a language's files, or None if they lack it."""
    if not (usual := _english_files().get(name)):
        return None
    if found := _sources(code, usual).get(name):
        return found
    return next(filter(None, (_sources(code, each).get(name) for each in _file_names(code))), None)


def names() -> list[str]:
    """The id of every message."""
    return list(_english_files())


@cache
def _english_files() -> dict[str, str]:
    """The file that holds each message. A translation is looked for there first."""
    return {name: file for file in _file_names(ENGLISH) for name in _sources(ENGLISH, file)}


@cache
def _file_names(code: str) -> list[str]:
    return [each.name for each in (FOLDER / code).iterdir() if each.name.endswith(".ftl")]


@cache
def _sources(code: str, file: str) -> dict[str, str]:
    text = (FOLDER / code / file).read_text("utf-8-sig") if file in _file_names(code) else ""
    return {found[1]: found[0] for found in _MESSAGE.finditer(text)}
