"""The hooks that keep released names working. The names themselves are in `bot/compat.py`."""

import sys
import warnings
from collections.abc import Sequence
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from operator import attrgetter
from pkgutil import iter_modules, resolve_name
from types import ModuleType
from typing import TypeVar

_T = TypeVar("_T")


class Renamed:
    """Keeps the released name of a method or attribute working, as in `old_name = Renamed("new_name")`.

    An attribute that has moved into a named tuple is written as in `due = Renamed("timers.due")`.
    """

    def __init__(self, new: str) -> None:
        self._path = new
        self._new, _, self._field = new.partition(".")

    def __set_name__(self, owner: type, name: str) -> None:
        self._old = f"{owner.__name__}.{name}"

    def __get__(self, instance: object, owner: type) -> object:
        _warn(self._old, self._path)
        return getattr(owner, self._path, self) if instance is None else attrgetter(self._path)(instance)

    def __set__(self, instance: object, value: object) -> None:
        _warn(self._old, self._path)
        if self._field:
            value = getattr(instance, self._new)._replace(**{self._field: value})
        object.__setattr__(instance, self._new, value)


class Adapted:
    """A released method or property that now lives in `bot/compat.py`, as in `old_name = Adapted("name")`."""

    def __init__(self, adapter: str) -> None:
        self._adapter = f"bot.compat:{adapter}"

    def __set_name__(self, owner: type, name: str) -> None:
        self._old = f"{owner.__name__}.{name}"

    def __get__(self, instance: object, owner: type) -> object:
        _warn(self._old, self._adapter)
        return resolve_name(self._adapter).__get__(instance, owner)


def takes_renamed_fields(cls: type[_T]) -> type[_T]:
    """Lets a dataclass be given its `Renamed` fields by name, as `dataclasses.replace` would."""
    init = cls.__init__

    def init_with_old_names(self: _T, *args: object, **fields: object) -> None:
        old = {name: fields.pop(name) for name in list(fields) if isinstance(vars(cls).get(name), Renamed)}
        init(self, *args, **fields)
        for name, value in old.items():
            object.__setattr__(self, name, value)

    cls.__init__ = wraps(init)(init_with_old_names)  # type: ignore[method-assign, assignment]
    return cls


def keep_released_names(module: str) -> None:
    """Keeps a module's old names working. Unlike a written `__getattr__`, this hook is invisible to mypy."""

    def find(name: str) -> object:
        submodules = (each.name for each in iter_modules(vars(sys.modules[module]).get("__path__", ())))
        if not name.startswith("_") and name not in submodules:
            moved = _moved()
            for old in (module, *(old for old, new in moved.items() if new == module)):
                if new := moved.get(f"{old}:{name}"):
                    _warn(f"{old}.{name}", new.replace(":", "."))
                    return resolve_name(new)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    vars(sys.modules[module])["__getattr__"] = find


def keep_released_modules() -> None:
    """Lets moved modules be imported by their old paths. The hook runs only when an import would fail."""
    if _MOVED_MODULES not in sys.meta_path:
        sys.meta_path.append(_MOVED_MODULES)


class _MovedModules(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        ours = fullname.startswith(("bot.", "cogs."))
        return ModuleSpec(fullname, self) if ours and fullname in _moved() else None

    def exec_module(self, module: ModuleType) -> None:
        new = _moved()[module.__name__]
        _warn(module.__name__, new)
        sys.modules[module.__name__] = import_module(new)
        keep_released_names(new)


_MOVED_MODULES = _MovedModules()


def _moved() -> dict[str, str]:
    moved: dict[str, str] = import_module("bot.compat").MOVED
    return moved


def _warn(old: str, new: str) -> None:
    warnings.warn(f"Upcard's {old} is deprecated: see {new}", DeprecationWarning, stacklevel=3)
