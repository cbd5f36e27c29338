"""`upcard replay`: plays rounds from a known order of cards, and prints each result as JSON."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated, TextIO

import typer
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from bot.blackjack.amounts import MAX_CHIPS
from bot.blackjack.chips import CHIP
from bot.blackjack.legality import legal_moves
from bot.blackjack.presets import DEFAULT
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import SEATS
from bot.blackjack.script import BadScript, play_script
from bot.blackjack.settlement import settle
from bot.cli.failure import Failure, explain, faults_of
from bot.cli.rule_source import load_rules

_MAX_LINE = 1_000_000
_MAX_SKIPPED = 100


class _WrittenRound(BaseModel):
    rules: str = DEFAULT
    # Each bet is converted to text first, so that `true` does not pass as 1.
    bets: list[Annotated[int, Field(gt=0, le=MAX_CHIPS), BeforeValidator(str)]] = Field(
        min_length=1, max_length=SEATS
    )
    cards: str
    moves: str = ""


def bounded_lines(file: TextIO) -> Iterator[str]:
    """Yields a file's lines, each cut off just past the limit.

    It stops at a line that seems to have no end.
    """
    while line := file.readline(_MAX_LINE + 1):
        yield line
        for _ in range(_MAX_SKIPPED):
            if len(line) <= _MAX_LINE or line.endswith("\n"):
                break
            line = file.readline(_MAX_LINE + 1)
        else:
            return


def replay_lines(lines: Iterable[str]) -> bool:
    """Prints the answer to each written round. Returns False if any round was refused."""
    played = True
    for line in lines:
        if line.strip() or len(line) > _MAX_LINE:
            answer = _answer(line)
            played &= "error" not in answer
            typer.echo(json.dumps(answer))
    return played


def _answer(line: str) -> dict[str, object]:
    if len(line) > _MAX_LINE:
        return {"error": f"A line can hold at most {_MAX_LINE:,} characters."}
    try:
        return _play(_WrittenRound.model_validate_json(line))
    except ValidationError as error:
        return {"error": "; ".join(f"{name or 'line'}: {fault}" for name, fault in faults_of(error))}
    except Refusal as refusal:
        return {"error": explain(refusal)}
    except Failure as failure:
        return {"error": str(failure)}


def _play(written: _WrittenRound) -> dict[str, object]:
    bets = [bet * CHIP for bet in written.bets]
    round = play_script(load_rules(written.rules), bets, written.cards, written.moves)
    for seat in range(len(bets)):
        if legal_moves(round, seat):
            raise Refusal(BadScript.TOO_FEW_MOVES, count=seat + 1)
    return {
        "dealer": " ".join(round.dealer),
        "hands": [[" ".join(hand.cards) for hand in seat.hands] for seat in round.seats],
        "net": [seat.net / CHIP if seat.net % CHIP else seat.net // CHIP for seat in settle(round)],
    }
