"""The warning that a season's end will reset every balance."""

from bot.store.settings import ServerSettings
from bot.text.language import Language, chips, moment


def reset_lines(say: Language, settings: ServerSettings, now: float) -> list[str]:
    """A line that gives the date on which chips are reset, or no line if there is no such date."""
    at, starting = settings.chips_reset_at, chips(settings.starting_chips)
    if at and at <= now:
        return [say("chips-reset-soon", chips=starting)]
    return [say("chips-reset-on", date=moment(at, "f"), chips=starting)] if at else []
