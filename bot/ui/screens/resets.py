"""The warning that a season's end will reset every balance."""

from bot.store.settings import ServerSettings
from bot.text.language import Language, chips, moment


def reset_lines(say: Language, settings: ServerSettings) -> list[str]:
    """A line that gives the date on which chips are reset, or no line if there is no such date."""
    at = settings.chips_reset_at
    return [say("chips-reset-on", date=moment(at, "f"), chips=chips(settings.starting_chips))] if at else []
