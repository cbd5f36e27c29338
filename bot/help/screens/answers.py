"""The answers to players' questions. Every fact comes from the rules, the settings or the solver."""

from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.blackjack.cards import DECK
from bot.blackjack.chips import CHIP
from bot.blackjack.fairness import Tally
from bot.blackjack.legality import insurance_price
from bot.blackjack.round import SEATS
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import INSURANCE_ODDS
from bot.blackjack.shoe import cards_until_shuffle
from bot.competition.screens.scoreboard import some_names
from bot.competition.store.winners import TITLE_ROUNDS
from bot.economy.store.allowances import TOP_UP_TO
from bot.economy.store.gifts import MIN_AGE_DAYS
from bot.help import ids
from bot.help.screens.rules_help import OVERVIEW, topic_menu
from bot.help.store import StoredFacts
from bot.records.store import badges, goals
from bot.records.store.grading import SKILL_DECISIONS
from bot.store import points
from bot.store.rule_sets import RuleSet
from bot.store.settings import ServerSettings, Terms
from bot.strategy.drill import SET
from bot.strategy.results import Shares, run_chance
from bot.text.language import Language, Value, chips, moment
from bot.tournaments.rules import heat
from bot.ui.controls import Button, Row, Screen, panel
from bot.ui.screens.rule_summary import variables

QUESTIONS = {
    "goal": "goal",
    "fair": "shoe",
    "why-lost": None,
    "bad-run": "compare",
    "free-chips": None,
    "blackjack": "payouts",
    "ace": "cards",
    "dealer-draws": "dealer",
    "double": "double",
    "split": "split",
    "insurance": "insurance",
    "best-play": None,
    "points": None,
    "twenty-one": "payouts",
    "card-values": "cards",
    "soft-hand": "cards",
    "hit-stand": "hit-stand",
    "bust": "goal",
    "tie": "payouts",
    "soft-17": "dealer",
    "peek": "dealer",
    "double-after-split": "double",
    "even-money": "insurance",
    "surrender": "surrender",
    "split-tens": "split",
    "split-aces": "split",
    "resplit": "split",
    "charlie": "payouts",
    "decks": "shoe",
    "counting": "shoe",
    "house-edge": "compare",
    "other-players": "goal",
    "side-bets": "payouts",
    "face-down": "goal",
    "rule-sets": "compare",
    "tournament": "tournaments",
    "daily": None,
    "champion": None,
    "friends": None,
    "set-up": None,
    "limits": None,
    "timer": None,
    "leave": None,
    "real-money": None,
    "give": None,
    "skill": None,
    "badges": None,
    "season": None,
    "challenge": None,
    "break": None,
    "privacy": None,
}
"""Each question's id, the most common first, with the topic that says more."""
_EXAMPLE_BET = 100 * CHIP
_NAME_LETTERS = 20
_SUSPECT, _UNUSUAL, _USUAL = 0.001, 0.05, 0.5
"""Chances of a gap as large as the one that was dealt."""


class AnswerFacts(NamedTuple):
    """All that an answer may depend on."""

    rule_set: RuleSet
    settings: ServerSettings
    terms: Terms
    alone_seconds: int
    records: StoredFacts = StoredFacts()
    in_tournament: bool = False
    ev: float = 0
    shares: Shares = Shares(0, 0)


def answer_words(say: Language, id_: str, at: AnswerFacts) -> str:
    if at.rule_set.rules.max_hands == 1 and "split" in id_:
        return say("answer-no-splitting")
    values = variables(say, at.rule_set.rules) | _rule_figures(say, at) | _server_figures(at)
    values |= _record_figures(say, at)
    return " ".join(say(f"question-{id_}.{part}", **values) for part in _parts(id_, at) if part)


def answer_embed(say: Language, id_: str, at: AnswerFacts) -> discord.Embed:
    footer = say("answer-rules", rules=say.plain_rule_set(at.rule_set.name)) if QUESTIONS[id_] else None
    embed = panel(say(f"question-{id_}"), answer_words(say, id_, at), footer)
    if id_ == "fair":
        lines = [
            _tally_words(say, *each) for each in zip(("players", "dealer"), at.records.tallies, strict=True)
        ]
        embed.add_field(
            name=say("fair-heading"),
            value="\n".join(lines) if at.records.tallies[0].hands else say("fair-none"),
        )
    return embed


def answer_screen(say: Language, id_: str, at: AnswerFacts, others: Sequence[str] = ()) -> Screen:
    name = at.rule_set.name
    more = Button(say("button-read-more"), ids.READ_MORE(QUESTIONS[id_] or OVERVIEW, name))
    share = Button(say("button-share"), ids.SHARE_ANSWER(id_, name))
    rows = [[more, share] if QUESTIONS[id_] else [share], *question_rows(say, others, name)]
    return Screen(embed=answer_embed(say, id_, at), rows=rows)


def no_answer_screen(say: Language, rule_set: RuleSet, nearest: Sequence[str]) -> Screen:
    rows = [*question_rows(say, nearest, rule_set.name), [topic_menu(say, rule_set, OVERVIEW)]]
    return Screen(say("answer-perhaps" if nearest else "answer-not-found"), rows=rows)


def question_rows(say: Language, questions: Sequence[str], rules: str) -> list[Row]:
    return [[Button(say(f"question-{id_}"), ids.QUESTION(id_, rules))] for id_ in questions]


def _parts(id_: str, at: AnswerFacts) -> Sequence[str | bool]:
    """The attributes of the question's message that make up its answer. One that is False is left out."""
    rules, settings, recent = at.rule_set.rules, at.settings, at.records.recent
    is_suspect = id_ == "fair" and any(each.gap_chance() < _SUSPECT for each in at.records.tallies)
    has_long_alone = at.alone_seconds > at.terms.move_timer and not at.in_tournament
    of_server: dict[str, Sequence[str | bool]] = {
        "house-edge": ["players" if at.ev > 0 else "house"],
        "fair": ["suspect" if is_suspect else "fair", "text"],
        "bad-run": [
            "text",
            recent.run > 0 and ("running" if recent.is_running else "over"),
            recent.run > 1 and "chance",
            recent.rounds > 1 and "share",
            recent.mistakes >= CHIP and "mistakes",
            "no-debt",
        ],
        "daily": ["text", "own", "wins"] if settings.daily else ["off", "wins"],
        "champion": ["text", "reigning" if at.records.champions else "nobody"]
        if settings.scoreboard
        else ["off"],
        "best-play": ["text", settings.hints and not at.in_tournament and "hint"],
        "other-players": ["in-tournament" if at.in_tournament else "text"],
        "timer": [
            "text",
            has_long_alone and "alone",
            "timeout",
            "in-tournament" if at.in_tournament else "bets",
        ],
        "leave": ["in-tournament" if at.in_tournament else "text", "restart"],
        "rule-sets": [_yes(settings.player_rules)],
        "free-chips": [
            "daily" if settings.daily else "no-daily",
            "top-up" if settings.top_up else "no-top-up",
        ],
        "give": [_yes(settings.gifts), settings.gifts and settings.min_rounds > 0 and "rounds"],
        "points": ["text", settings.scoreboard and "champion"],
        "season": [
            "resets" if settings.season_resets_chips else "keeps",
            "dated" if settings.season_ends else "manual",
            (at.records.season == 1 or not settings.season_resets_chips) and "ledger",
        ],
    }
    return (of_server | _rule_parts(rules)).get(id_, ["text"])


def _rule_parts(rules: Rules) -> dict[str, Sequence[str | bool]]:
    doubles = ("any" if rules.double_on == "any" else "totals") + "-but-ace" * (not rules.double_with_ace)
    resplits, insures = rules.max_hands > 2, rules.insurance != "none"
    is_even = _insured_blackjack(rules) == (_EXAMPLE_BET, _EXAMPLE_BET)
    return {
        "hit-stand": ["text", "limit" if rules.card_limit else "no-limit", "when"],
        "dealer-draws": ["text", rules.dealer_hits_soft_17 and "soft", "no-choice"],
        **{id_: ["text", bool(rules.charlie) and "charlie"] for id_ in ("tie", "twenty-one")},
        "soft-17": [_yes(rules.dealer_hits_soft_17)],
        "peek": [_yes(rules.dealer_peeks)],
        "double": [doubles, "for-less" if rules.double_for_less else "in-full"],
        "double-after-split": [
            _yes(rules.double_after_split),
            rules.double_after_split and not rules.hit_split_aces and "not-aces",
        ],
        "split-tens": [_yes(rules.split_by == "value"), "never"],
        "split-aces": [
            "play-on" if rules.hit_split_aces else "one-card",
            "again" if rules.resplit_aces and resplits else "not-again",
            "text",
        ],
        "resplit": ["often" if resplits else "once", resplits and not rules.resplit_aces and "aces-once"],
        "insurance": [insures and "text", rules.insurance],
        "even-money": ["no" if not (insures and rules.insure_blackjack) else "yes" if is_even else "uneven"],
        "surrender": [_yes(rules.surrender)],
        "charlie": [rules.charlie != 5 and "more", "text"] if rules.charlie else ["no"],
        "decks": ["one" if rules.decks == 1 else "several", "cut" if rules.penetration else "always"],
        "counting": ["yes", rules.cards_face_down and "face-down", "coach"] if rules.penetration else ["no"],
        "side-bets": ["text", insures and "insurance"],
        "face-down": [_yes(rules.cards_face_down)],
    }


def _yes(fact: bool) -> str:
    return "yes" if fact else "no"


def _insured_blackjack(rules: Rules) -> tuple[int, int]:
    """What an insured blackjack wins if the dealer has one too, and if not."""
    price = insurance_price(rules, _EXAMPLE_BET)
    return price * INSURANCE_ODDS, int(_EXAMPLE_BET * rules.blackjack_odds) - price


def _rule_figures(say: Language, at: AnswerFacts) -> dict[str, Value]:
    rules, shoe = at.rule_set.rules, DECK * at.rule_set.rules.decks
    ten_chance = 16 * rules.decks / (len(shoe) - 1)  # with only the dealer's ace seen
    if_so, if_not = _insured_blackjack(rules)
    return {
        "blackjack_win": chips(int(_EXAMPLE_BET * rules.blackjack_odds)),
        "double_from": rules.double_on.partition("-")[0],
        "splits": rules.max_hands - 1,
        "insurance_loss": say.percent(1 - (INSURANCE_ODDS + 1) * ten_chance, 1),
        "insured_if_so": chips(if_so),
        "insured_if_not": chips(if_not),
        "size": len(shoe),
        "cut": cards_until_shuffle(rules, shoe),
        "edge": say.percent(abs(at.ev), 2),
        "edge_chips": say("chips", chips=chips(round(abs(at.ev) * 1000, 1) * CHIP)),
    }


def _server_figures(at: AnswerFacts) -> dict[str, Value]:
    settings, terms = at.settings, at.terms
    amounts = {
        "least": heat.MIN_BET if at.in_tournament else terms.min_bet,
        "most": heat.MAX_BET if at.in_tournament else terms.max_bet,
        "daily": settings.daily,
        "top_up": max(TOP_UP_TO, settings.limits[0]),
        "gift_cap": settings.gift_cap,
        "starting": settings.starting_chips,
        "stack": heat.STACK,
    }
    return {name: chips(amount) for name, amount in amounts.items()} | {
        "seats": SEATS,
        "move_timer": terms.move_timer,
        "bet_timer": terms.bet_timer,
        "alone_minutes": at.alone_seconds // 60,
        "missed": heat.MISSED_HANDS,
        "account_days": MIN_AGE_DAYS,
        "min_rounds": settings.min_rounds,
        "goal_points": points.GOAL_POINTS,
        "rival_points": goals.OUTLAST_POINTS,
        "most_rival_points": goals.OUTLAST_POINTS * goals.MOST_OUTLASTED,
        "title_rounds": TITLE_ROUNDS,
        "skill_decisions": SKILL_DECISIONS,
        "badges": len(badges.ALL),
        "season": at.records.season,
        "season_ends": moment(settings.season_ends or 0, "f"),
        "challenge_hands": SET,
    }


def _record_figures(say: Language, at: AnswerFacts) -> dict[str, Value]:
    records, recent, (won, lost) = at.records, at.records.recent, at.shares
    # A tie neither lengthens a run nor breaks it, so only the other rounds count.
    chance = (
        run_chance(recent.run, recent.wins + recent.losses, lost / (won + lost)) if lost and recent.run else 0
    )
    return {
        "best_wins": say.percent(won),
        "best_losses": say.percent(lost),
        "run": recent.run,
        "run_chance": say.percent(chance, 0 if 0.1 < chance < 0.99 else 2),
        "recent_rounds": recent.rounds,
        "own_wins": say.percent(recent.wins / max(recent.rounds, 1)),
        "mistake_chips": say("chips", chips=round(recent.mistakes / CHIP)),
        "day_ends": moment(records.day_ends, "f"),
        "daily_streak": records.daily_streak,
        "week_ends": moment(records.week_ends, "f"),
        "champions": some_names(say, records.champions, _NAME_LETTERS),
    }


def _tally_words(say: Language, whose: str, tally: Tally) -> str:
    chance = tally.gap_chance()
    if chance < _SUSPECT:
        verdict = say("fair-suspect", odds=round(1 / _SUSPECT))
    elif tally.is_small or chance >= _USUAL:
        verdict = say("fair-too-few" if tally.is_small else "fair-usual")
    else:
        verdict = say("fair-unusual" if chance < _UNUSUAL else "fair-common", odds=round(1 / chance))
    expected = round(tally.expected, 1) if tally.is_small else round(tally.expected)
    return f"{say(f'fair-{whose}', seen=tally.seen, count=tally.hands, expected=expected)} {verdict}"
