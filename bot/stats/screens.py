"""A player's record."""

from collections.abc import Mapping

import discord
from discord import ButtonStyle

from bot.blackjack.cards import ACE
from bot.blackjack.chips import CHIP
from bot.blackjack.round import Move
from bot.duels import ids as duel_ids
from bot.learning import ids as learning_ids
from bot.records import ids as records_ids
from bot.records.screens.leaderboard import rank_words
from bot.records.store.boards import Standing
from bot.records.store.careers import Career
from bot.records.store.grading import SKILL_DECISIONS, SKILL_SCALE
from bot.records.store.progress import WINDOW
from bot.stats import ids
from bot.stats.store import Profile
from bot.store.rule_sets import RuleSet
from bot.strategy.coach import Situation, judge, stake_for
from bot.strategy.drill import Focus, spot_of_miss
from bot.strategy.mastery import Mastery
from bot.strategy.odds import Odds
from bot.text.language import Language, chips
from bot.text.literal import literal
from bot.ui.controls import Button, Row, panel
from bot.ui.screens.hands import better_words

PAGES = ("overview", "coach", "badges")


def curve_of(say: Language, profile: Profile) -> tuple[list[tuple[int, float]], str, str, str]:
    """The arguments of the profit picture."""
    first, last = (say.day(profile.settings.day(profile.curve[end].at), "yMMMd") for end in (0, -1))
    return [(0, 0), *((point.nth, point.profit / CHIP) for point in profile.curve)], first, last, say.locale


def overview_embed(say: Language, profile: Profile) -> discord.Embed:
    """A player's chips, points and results. It is also the card that they share."""
    worth = chips(profile.player.worth)
    lines = [
        say("stats-ranked", chips=worth, rank=rank_words(say, profile.rank))
        if profile.rank
        else say("stats-unranked", chips=worth),
        say("stats-points", week=profile.week_points, points=profile.points),
    ]
    lines += [say("stats-trophies", count=profile.trophies)] if profile.trophies else []
    weeks, seasons = profile.titles
    lines += [say("stats-titles", weeks=weeks, seasons=seasons)] if weeks or seasons else []
    for key, score in (("stats-duels", profile.duels), ("stats-duels-against", profile.duels_against_viewer)):
        lines += [say(key, **score._asdict())] if any(score) else []
    lines += ["", _results(say, profile.career) if profile.career else say("stats-no-ordinary-round")]
    return panel(say("stats-title", name=literal(profile.member.name)), "\n".join(lines))


def coach_embed(
    say: Language, profile: Profile, rule_set: RuleSet, odds: Odds, states: Mapping[Situation, Mastery]
) -> discord.Embed:
    latest, earlier = profile.learning.recent[-WINDOW:], profile.learning.recent[:-WINDOW]

    def share(key: str, marks: str) -> list[str]:
        return [say(key, share=say.percent(marks.count("1") / len(marks)), count=len(marks))] if marks else []

    lines = (share("coach-latest", latest) or [say("coach-no-recent")]) + share("coach-earlier", earlier)
    mastered = say("coach-chart.count", count=list(states.values()).count(Mastery.MASTERED), of=len(states))
    embed = panel(say("coach-title", name=literal(profile.member.name)), "\n".join(lines))
    if profile.career:
        all_time = _coach_lines(say, profile, profile.career, _habit_lines(say, profile, rule_set, odds))
        embed.add_field(name=say("coach-all-time"), value="\n".join(all_time), inline=False)
    return embed.add_field(
        name=say("coach-chart", rules=say.plain_rule_set(rule_set.name)), value=mastered, inline=False
    )


def page_rows(say: Language, page: str, user: int, *, is_own: bool, misses: str | None) -> list[Row]:
    """The buttons to the other pages. History, Share and the drill appear only on a member's own record.

    `misses` names the rule set under which the member has mistakes to drill, if they have any.
    """
    pages = [Button(say(f"button-stats-{each}"), ids.STATS(each, user)) for each in PAGES if each != page]
    if not is_own:
        return [pages]
    own = [Button(say("button-history"), records_ids.HISTORY(0))]
    if page == PAGES[0]:
        own += [duels_button(say), Button(say("button-share"), ids.STATS_SHARE())]
    elif misses:
        drill = learning_ids.PRACTICE(Focus.MISTAKES, misses)
        own.append(Button(say("button-drill-misses"), drill, ButtonStyle.primary))
    return [pages, own]


def duels_button(say: Language) -> Button:
    return Button(say("button-duels"), duel_ids.MINE())


def situation_words(say: Language, situation: Situation) -> str:
    kind, points, up = situation
    return say(f"situation-{kind}", points=_card_words(say, points), up=_card_words(say, up))


def _card_words(say: Language, points: int) -> str:
    return say("total-ace") if points == ACE else str(points)


def _results(say: Language, career: Career) -> str:
    counts = {name: getattr(career, name) for name in ("rounds", "wins", "losses", "pushes", "blackjacks")}
    now = (
        say("stats-losing", count=career.losing) if career.losing else say("board-wins", count=career.streak)
    )
    return say(
        "stats-results",
        **counts,
        profit=say.signed(career.profit),
        staked=chips(career.staked),
        best=chips(career.best_win),
        now=now,
        run=career.best_streak,
        worst=career.worst_run,
    )


def _skill_lines(say: Language, career: Career, standing: Standing | None) -> list[str]:
    figure = -standing.value / SKILL_SCALE if standing else career.given_up / career.decisions
    lines = [say("stats-skill", share=say.percent(figure, 2))]
    if standing:
        lines.append(say("stats-skill-rank", rank=rank_words(say, standing.rank)))
    elif career.decisions < SKILL_DECISIONS:
        lines.append(say("stats-skill-progress", count=career.decisions, needed=SKILL_DECISIONS))
    return lines


def _habit_lines(say: Language, profile: Profile, rule_set: RuleSet, odds: Odds) -> list[str]:
    """The most costly habit under these rules. It is judged afresh, since an admin may have changed them."""
    rules = rule_set.rules
    for habit in (each for each in profile.habits if each.times and each.belongs_to(rule_set)):
        if (spot := spot_of_miss(rules, habit.miss)) and habit.move in spot.moves:
            best, cost, _ = judge(rules, odds, spot, habit.move, stake_for(rules, spot, habit.move) or 0)
            if cost or (habit.move is Move.DOUBLE and rules.double_for_less):
                words = say(
                    "stats-habit",
                    under=say("stats-habit-under", rules=say.rule_set(rule_set.name))
                    if habit.rule_set
                    else "",
                    situation=situation_words(say, habit.situation),
                    move=say(f"move-{habit.move}" if cost else "form-less"),
                    best=better_words(say, habit.move, best),
                    count=habit.times,
                    chips=chips(habit.cost),
                )
                return [words]
    return []


def _coach_lines(say: Language, profile: Profile, career: Career, habit: list[str]) -> list[str]:
    lines = []
    if own := career.decisions - career.automatic:
        lines = [say("stats-accuracy", share=say.percent(1 - career.mistakes / own, 1), count=own)]
    lines += _skill_lines(say, career, profile.skill) if career.decisions else []
    lines += habit
    luck = say.signed(career.graded - career.expected)
    return [
        *lines,
        say("stats-luck", luck=luck, actual=say.signed(career.graded), expected=say.signed(career.expected)),
    ]
