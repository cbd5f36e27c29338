"""Past rounds: a player's list of them, and any one round card by card."""

from collections.abc import Iterator, Sequence

from bot.blackjack.cards import total
from bot.blackjack.round import is_blackjack
from bot.records import ids
from bot.records.store.history import PastRound, Play
from bot.strategy.coach import Decision, Manner, Verdict
from bot.text.language import Language, chips, moment
from bot.ui.card_emojis import Draw
from bot.ui.controls import Button, Menu, Screen, panel
from bot.ui.screens.hands import (
    better_words,
    cards_words,
    mark,
    net_words,
    settled_words,
    step_words,
    total_words,
)
from bot.ui.screens.paging import one_page, page_row
from bot.ui.screens.rule_summary import summary_lines

_PAGE_CHARACTERS = 3900


def plays_screen(say: Language, fetched: Sequence[Play], page: int) -> Screen:
    plays, more = one_page(fetched)
    if not plays:
        return Screen(say("history-empty"))
    lines = [
        f"{mark(play.net)} "
        + (say.variant("in-heat") if play.tournament else say)(
            "history-line",
            number=str(play.number),
            chips=chips(play.staked),
            net=say.signed(play.net),
            when=moment(play.at),
        )
        for play in plays
    ]
    options = tuple(
        (f"{say('history-round', number=str(p.number))} · {say.signed(p.net)}", str(p.number)) for p in plays
    )
    return Screen(
        embed=panel(say("history-title"), "\n".join(lines), say("page-number", page=page + 1)),
        rows=[
            [Menu(say("history-open"), ids.OPEN_ROUND(), options)],
            page_row(say, page, ids.HISTORY, more=more),
        ],
    )


def round_screen(
    say: Language, draw: Draw, past: PastRound, names: Sequence[str | None], page: int, is_own: bool
) -> Screen:
    say = say.variant("in-heat") if past.facts.tournament else say
    who = [f"**{say.player(name)}**" for name in names]
    pages = [""]
    for line in _story(say, draw, past, who):
        if len(pages[-1]) + len(line) >= _PAGE_CHARACTERS:
            pages.append("")
        pages[-1] += f"{line}\n"
    page = min(page, len(pages) - 1)
    title = say("table-title", rules=say.rule_set(past.rule_set.name), number=str(past.number))
    row = page_row(say, page, lambda n: ids.ROUND(past.number, n), more=page + 1 < len(pages))
    why = [Button(say("button-why"), ids.WHY_ROUND(past.number))] if is_own else []
    return Screen(embed=panel(title, pages[page].strip(), say("history-footer")), rows=[row, why])


def _story(say: Language, draw: Draw, past: PastRound, who: list[str]) -> Iterator[str]:
    facts = past.facts
    yield moment(past.at, "f")
    yield f"### {say('history-deal')}"
    for name, seat in zip(who, facts.seats, strict=True):
        yield f"{name} · {say('seat-stake', chips=chips(seat.bet))} · {cards_words(say, draw, seat.dealt)}"
    yield f"**{say('history-dealer')}** · {draw((facts.dealer[0], None))}"
    yield f"### {say('history-play')}"
    marks = zip(facts.decisions, past.verdicts or [None] * len(facts.decisions), strict=True)
    for step in facts.steps:
        words = f"{who[step.seat]} {step_words(say, draw, step)}"
        marked = step.move and not facts.tournament  # a tournament's best play is not the chart's
        yield f"{words}\n*{_verdict(say, *next(marks))}*" if marked else words
    final = total_words(say, total(facts.dealer), blackjack=is_blackjack(facts.dealer))
    key = "history-dealer-draws" if facts.dealer[2:] else "history-dealer-turns"
    yield say(key, hole=draw(facts.dealer[1:2]), drawn=draw(facts.dealer[2:]), total=final)
    yield f"### {say('history-payments')}"
    for name, seat, result in zip(who, facts.seats, facts.results, strict=True):
        yield f"{mark(result.net, blackjack=seat.hands[0].blackjack)} {name} · {net_words(say, result.net)}"
        yield from settled_words(say, draw, past.rule_set.rules, seat, result, facts.dealer)
        yield f"*{say('history-paid', staked=chips(seat.staked), paid=chips(seat.staked + result.net))}*"
    yield f"### {say('history-rules')}"
    yield from (f"- {line}" for line in summary_lines(say, past.rule_set.rules))


def _verdict(say: Language, decision: Decision, verdict: Verdict | None) -> str:
    if decision.manner not in (Manner.OWN, Manner.HINTED):
        return say(f"manner-{decision.manner}")
    if verdict is None:
        words = say("verdict-pending")
    elif verdict.cost:
        cost = chips(max(verdict.cost * decision.spot.bet, 1))
        words = say("verdict-mistake", best=better_words(say, decision.move, verdict.best), chips=cost)
    else:
        words = say(
            "verdict-best" if verdict.best is decision.move else "verdict-tip",
            best=say(f"move-{verdict.best}"),
        )
    return words if decision.manner is Manner.OWN else f"{words} · {say('manner-hinted')}"
