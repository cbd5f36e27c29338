"""The operator's links to a privacy policy and to support."""

from urllib.parse import quote

from bot.runtime.settings import Settings
from bot.text.language import Language

_SAFE = "%/:?#@!$&'+,;="  # brackets are left out, since they would end a Markdown link


def with_links(say: Language, settings: Settings, words: str) -> str:
    """The words, and under them whichever links are set."""
    given = {"link-privacy": settings.privacy_url, "link-support": settings.support_url}
    links = [f"[{say(key)}](<{quote(str(url), _SAFE)}>)" for key, url in given.items() if url]
    return f"{words}\n\n{' · '.join(links)}" if links else words
