"""Today's goals, and a player's badges."""

from collections.abc import Sequence

from bot.store.rewards.badges import ALL, Collection
from bot.store.rewards.goals import GOAL_POINTS, TARGETS, Goal
from bot.ui.text.language import Language


def goal_lines(say: Language, goals: Sequence[tuple[Goal, int]]) -> list[str]:
    lines = [say("goals-title", points=GOAL_POINTS)]
    for goal, count in goals:
        mark, words = "✅" if count >= TARGETS[goal] else "⬜", say(f"goal-{goal}", count=TARGETS[goal])
        lines.append(f"{mark} {words} · **{count}/{TARGETS[goal]}**")
    return lines


def badges_field(say: Language, badges: Collection) -> tuple[str, str]:
    lines = (
        [" · ".join(say(f"badge-{key}").replace(" ", "\u00a0") for key in badges.earned)]
        if badges.earned
        else []
    )
    if badges.next:
        key, count, needed = badges.next
        lines.append(
            say(
                "badges-next",
                badge=say(f"badge-{key}"),
                about=say(f"badge-{key}.about"),
                count=count,
                needed=needed,
            )
        )
    return say("badges-title", count=len(badges.earned), of=len(ALL)), "\n".join(lines)
