"""Every field that is stored as JSON, with its default. A database format stands for one such list."""

import dataclasses

from pydantic_core import to_jsonable_python

from bot.blackjack.rules import Rules
from bot.store.formats.rounds import Stored
from bot.store.settings import ChannelOverrides, ServerSettings, ZoneChange


def stored_fields():
    found = {
        f"{model.__name__}.{name}": field.default
        for model in (Rules, ServerSettings, ChannelOverrides, ZoneChange)
        for name, field in model.model_fields.items()
    }
    found |= {
        f"{kind.__name__}.{field.name}": "(required)"
        if field.default is dataclasses.MISSING
        else field.default
        for kind in Stored.__subclasses__()
        for field in dataclasses.fields(kind)
    }
    return dict(sorted(to_jsonable_python(found).items()))
