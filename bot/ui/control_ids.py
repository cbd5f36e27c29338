"""The `custom_id` of every button, menu and form. Each is spelled once, in its feature's `ids.py`.

The ids sit on messages that are already posted, so none may be dropped or given other arguments. A comment
beside an id says what its arguments are.
"""

from typing import Generic, TypeVarTuple

_Arguments = TypeVarTuple("_Arguments")


class ControlId(Generic[*_Arguments]):
    """One kind of control. Call it with its arguments to get a `custom_id`, such as `move:12:hit`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, *arguments: *_Arguments) -> str:
        return ":".join((self.name, *map(str, arguments)))


CANCEL = ControlId[()]("cancel")
