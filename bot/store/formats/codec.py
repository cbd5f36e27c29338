"""Writes stored values as JSON, and reads them in the current version or an earlier one."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json

from bot.store.formats import version_1
from bot.store.formats.rounds import StoredRound, StoredVerdicts
from bot.store.formats.tables import StoredSnapshot

_T = TypeVar("_T")


class _Codec(Generic[_T]):
    def __init__(self, kind: type[_T], from_version_1: Callable[[Any], object]) -> None:
        self._adapter = TypeAdapter(kind)
        self._from_version_1 = from_version_1

    def encode(self, value: _T) -> bytes:
        return self._adapter.dump_json(value, exclude_defaults=True)

    def decode(self, written: bytes) -> _T:
        """Reads a stored value. Raises ValueError if the value is damaged, or of a later version."""
        value = from_json(written)
        # In version 1, only a table's snapshot had a version field.
        if not isinstance(value, dict) or value.get("version", 1) == 1:
            try:
                value = self._from_version_1(value)
            except (LookupError, TypeError) as error:
                raise ValueError("not a stored value of version 1") from error
        return self._adapter.validate_python(value)


ROUND = _Codec(StoredRound, version_1.upgrade_round)
VERDICTS = _Codec(StoredVerdicts, version_1.upgrade_verdicts)
SNAPSHOT = _Codec(StoredSnapshot, version_1.upgrade_snapshot)
