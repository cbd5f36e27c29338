"""Today's goals, and a player's badges."""

from collections.abc import Sequence
from operator import truediv

import discord

from bot.records.store.badges import ALL, Collection
from bot.records.store.goals import TARGETS, Goal
from bot.store.points import GOAL_POINTS
from bot.text.language import Language
from bot.text.literal import literal
from bot.ui.controls import panel


def goal_lines(say: Language, goals: Sequence[tuple[Goal, int]]) -> list[str]:
    lines = [say("goals-title", points=GOAL_POINTS)]
    for goal, count in goals:
        mark, words = "✅" if count >= TARGETS[goal] else "⬜", say(f"goal-{goal}", count=TARGETS[goal])
        lines.append(f"{mark} {words} · **{count}/{TARGETS[goal]}**")
    return [*lines, say("goals-challenge"), say("goals-not-tournaments")]


def badges_embed(say: Language, name: str, badges: Collection) -> discord.Embed:
    """Every badge with what earns it: first those that are earned, and then the rest, the nearest first."""
    ahead = badges.ahead

    def line(key: str) -> str:
        words = f"**{say(f'badge-{key}')}**: {say(f'badge-{key}.about')}"
        return f"{words} ({'/'.join(map(say.number, ahead[key]))})" if key in ahead else words

    rest = sorted(
        (key for key in ALL if key not in badges.earned), key=lambda key: -truediv(*ahead.get(key, (0, 1)))
    )
    lines = [f"### {say('badges-earned')}", *map(line, badges.earned)] if badges.earned else []
    lines += [f"### {say('badges-ahead')}", *map(line, rest)] if rest else []
    return panel(
        f"{literal(name)} · {say('badges-title', count=len(badges.earned), of=len(ALL))}", "\n".join(lines)
    )
