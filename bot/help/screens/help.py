"""`/help`: the commands, grouped by what a member wants."""

from collections.abc import Mapping

from bot.store.holds import BANS, Hold
from bot.store.players import Player
from bot.store.settings import ServerSettings
from bot.text.language import Language, chips, moment

_LINKED = (
    *(
        "blackjack",
        "daily",
        "leaderboard",
        "stats",
        "challenge",
        "duel",
        "tournament show",
        "rules",
        "strategy",
    ),
    *("practice", "history", "balance", "give", "shop", "break", "privacy export", "privacy delete"),
    *("tournament start", "casino ban", "casino close", "casino log"),
)


def help_words(
    say: Language,
    player: Player,
    held: Mapping[str, int],
    settings: ServerSettings,
    command_ids: Mapping[str, int],
    staff: str | None,
    in_tournament: bool,
) -> str:
    """The help for one member. `staff` is "admin" or "moderator", for a member who is one."""
    links = {path.replace(" ", "_").replace("-", "_"): _link(say, path, command_ids) for path in _LINKED}
    if not BANS.isdisjoint(held):
        play = [say("help-banned")]
    elif Hold.BREAK in held:
        play = [say("help-on-break", date=moment(held[Hold.BREAK], "f"))]
    else:
        play = [
            say("help-start", **links),
            *([say("help-hint")] if settings.hints and not in_tournament else []),
            say("help-balance" if player.account else "help-newcomer", chips=chips(player.balance)),
            *([say("help-daily", **links)] if settings.daily else []),
        ]
    compete = "compete-no-bets" if not BANS.isdisjoint(held) or Hold.BREAK in held else "compete"
    groups = [say(f"help-{group}", **links) for group in (compete, "learn", "account", staff) if group]
    return "\n".join([say("help-play"), " ".join(play), *groups])


def _link(say: Language, path: str, command_ids: Mapping[str, int]) -> str:
    """A command that can be clicked or, until Discord has given its id, its name.

    Discord shows a link by its English name, so a translated name follows it.
    """
    names = path.split()
    own = " ".join(say("-".join(["command", *names[:depth]])) for depth in range(1, len(names) + 1))
    if id_ := command_ids.get(names[0]):
        return f"</{path}:{id_}>" + (f" (/{own})" if own != path else "")
    return f"`/{own}`"
