"""A tournament's one message, from sign-up to podium, and what an entrant is told of their own place."""

from collections.abc import Sequence
from itertools import accumulate

import discord
from discord import ButtonStyle

from bot.tables.screens.status import short_names
from bot.tables.screens.table import MAX_FIELD
from bot.text.language import Language, chips, moment
from bot.tournaments import ids
from bot.tournaments.rules.heat import Tier
from bot.tournaments.rules.prizes import percentages
from bot.tournaments.rules.stages import MAX_ENTRANTS, seats_from_each
from bot.tournaments.store.results import PLAYERS_FOR_POINTS
from bot.tournaments.store.rows import Entrant, HeatRow, Overview, Tournament, TournamentPhase
from bot.ui.controls import GOLD, Button, Screen, panel

_MEDALS = "🥇🥈🥉"
_PLACES_SHOWN = 10


def tournament_screen(say: Language, overview: Overview) -> Screen:
    tournament = overview.tournament
    embed = panel(say("tournament-title", rules=say.rule_set(tournament.rule_name)))
    buttons = [Button(say("button-my-place"), ids.MY_PLACE(tournament.id), ButtonStyle.primary)]
    match tournament.phase:
        case TournamentPhase.SCHEDULED | TournamentPhase.OPEN:
            lines = [say("tournament-starts", **_when(tournament.starts_at)), *_terms(say, tournament)]
            lines += [say("tournament-emptied")] if tournament.emptied else []
            _add_entrants(say, embed, overview.entrants)
            buttons = [
                Button(say("button-join"), ids.JOIN(tournament.id), ButtonStyle.success),
                withdraw_button(say, tournament),
            ]
            if tournament.phase is TournamentPhase.OPEN:
                buttons.append(Button(say("button-start-now"), ids.START_NOW(tournament.id)))
        case TournamentPhase.PLAYING:
            lines = [*_tables(say, overview), *_pool(say, tournament)]
        case TournamentPhase.OVER:
            embed.colour, lines = discord.Colour(GOLD), _podium(say, overview)
        case TournamentPhase.CANCELLED:
            lines, buttons = [say(f"tournament-cancelled-{tournament.cause}")], []
            lines += [say("tournament-refunded")] if tournament.buy_in and tournament.entered else []
    embed.description = "\n".join(lines)
    return Screen(embed=embed, rows=[buttons])


def own_place_words(say: Language, overview: Overview, user: int) -> str:
    """Where a member's table is, how they stand, and how many hands are left."""
    tournament = overview.tournament
    own = next((each for each in overview.entrants if each.user == user), None)
    if tournament.phase is TournamentPhase.CANCELLED:
        return say(f"tournament-cancelled-{tournament.cause}")
    if own is None:
        return say("place-not-entered")
    if own.place:
        words = say("place-final", place=own.place, count=tournament.entered)
        parts = [words, *([say("place-prize", chips=chips(own.prize))] if own.prize else [])]
        tier = own.finish().tier
        return " ".join(
            parts if tier is Tier.STAYED else [*parts, say(f"place-{tier.name.lower().replace('_', '-')}")]
        )
    if own.banned:
        return say("place-banned")
    heat = next((h for h in overview.heats if (h.stage, h.number) == (own.stage, own.heat)), None)
    if own.through:
        return say("place-through")
    if heat and heat.ended_at and len(overview.heats) == 1:
        return say("heat-over-final")
    if heat is None or heat.ended_at or own.out_in:
        return say("place-out")
    if not heat.called:
        return say("place-table-opening")
    left = max(tournament.hands - heat.played, 0)
    return say(
        "place-playing", channel=f"<#{heat.channel}>", place=own.rank, chips=chips(own.stack), count=left
    )


def call_words(say: Language, overview: Overview, heat: HeatRow, users: Sequence[int]) -> str:
    key = "tournament-call-final" if len(overview.heats) == 1 else "tournament-call"
    return say(key, players=" ".join(f"<@{user}>" for user in users), channel=f"<#{heat.channel}>")


def ping_screen(say: Language, tournament: Tournament, role: str) -> Screen:
    words = say(
        "tournament-ping",
        role=role,
        when=moment(tournament.starts_at),
        time=moment(tournament.starts_at, "t"),
    )
    return Screen(words, rows=[[join_button(say, tournament)]])


def reminder_screen(say: Language, tournament: Tournament, users: Sequence[int]) -> Screen:
    players, at = " ".join(f"<@{user}>" for user in users), tournament.starts_at
    words = say("tournament-reminder", players=players, when=moment(at), time=moment(at, "t"))
    return Screen(words, rows=[[withdraw_button(say, tournament)]])


def join_button(say: Language, tournament: Tournament) -> Button:
    """Join, away from the tournament's own message. Its label names any buy-in, since one press pays it."""
    return Button(say("button-join-next", chips=chips(tournament.buy_in)), ids.JOIN(tournament.id))


def withdraw_button(say: Language, tournament: Tournament) -> Button:
    return Button(say("button-withdraw"), ids.WITHDRAW(tournament.id))


def _when(at: float) -> dict[str, str]:
    return {"when": moment(at), "date": moment(at, "f")}


def _terms(say: Language, tournament: Tournament) -> list[str]:
    buy_in = (
        say("tournament-buy-in", chips=chips(tournament.buy_in))
        if tournament.buy_in
        else say("tournament-free")
    )
    return [
        say("tournament-about", hands=tournament.hands),
        f"{buy_in} {say('tournament-buy-in-as-gift')}"
        if tournament.buy_in and not tournament.by_admin
        else buy_in,
        *_pool(say, tournament),
        *([] if tournament.by_admin else [say("tournament-points-need", count=PLAYERS_FOR_POINTS)]),
        say(
            "tournament-size" if tournament.most == MAX_ENTRANTS else "tournament-size-one-table",
            count=tournament.most,
        ),
        *([say(f"tournament-repeat-{tournament.repeat}")] if tournament.repeat else []),
    ]


def _pool(say: Language, tournament: Tournament) -> list[str]:
    if not (tournament.buy_in or tournament.prize):
        return [say("tournament-no-pool")]
    shares = zip(_MEDALS, percentages(tournament.entered), strict=False)
    words = " ".join(f"{medal}\u00a0{say.percent(share / 100)}" for medal, share in shares)
    return [say("tournament-pool", chips=chips(tournament.total), shares=words)]


def _add_entrants(say: Language, embed: discord.Embed, entrants: Sequence[Entrant]) -> None:
    # The newest entrants come first, so that they are seen even if the list is cut short.
    names = [short_names(say, [each.name]) for each in reversed(entrants)]
    fit = sum(length < MAX_FIELD for length in accumulate(len(name) + 2 for name in names))
    words = ", ".join(names[:fit]) + "…" * (fit < len(names))
    embed.add_field(
        name=say("tournament-entrants", count=len(names)), value=words or say("tournament-nobody")
    )


def _tables(say: Language, overview: Overview) -> list[str]:
    tournament, heats = overview.tournament, overview.heats
    playing = sorted(
        (e for e in overview.entrants if e.stage == tournament.stage), key=lambda each: each.rank
    )
    if len(heats) == 1:
        # The final's own table has the standings, so this message needs no more edits until the result.
        return [say("tournament-final", count=len(playing), hands=tournament.hands)]
    lines = [say("tournament-heats", stage=tournament.stage, count=seats_from_each(len(heats)))]
    for heat in heats:
        own = [each for each in playing if each.heat == heat.number]
        if heat.ended_at:
            words = f"✅ {short_names(say, (each.name for each in own if each.through)) or '–'}"
        else:
            words = f"{min(heat.played, tournament.hands)}/{tournament.hands}"
            words += f" · {_standing(say, own[0], heat)}" if heat.played else ""
        lines.append(
            f"{f'<#{heat.channel}>' if heat.channel else say('heat-name', number=heat.number)} · {words}"
        )
    return lines


def _standing(say: Language, entrant: Entrant, heat: HeatRow) -> str:
    is_out = entrant.out_in or entrant.banned
    parts = [
        f"**{short_names(say, [entrant.name])}**",
        say("tournament-out") if is_out else say("heat-stack", chips=chips(entrant.stack)),
    ]
    if entrant.tied_stack:
        parts.append(say("heat-tied-on", chips=chips(entrant.tied_stack)))
    elif heat.played and not (is_out or entrant.has_bet):
        parts.append(say("heat-no-bet"))
    return " · ".join(parts)


def _podium(say: Language, overview: Overview) -> list[str]:
    played = (each for each in overview.entrants if each.played and not each.banned)
    lines = []
    for each in sorted(played, key=lambda each: each.place or 0)[:_PLACES_SHOWN]:
        place, name, stayed = each.place or 0, say.player(each.name), each.finish().tier is Tier.STAYED
        if place <= len(_MEDALS) and stayed:
            parts = [f"{'##' if place == 1 else '###'} {_MEDALS[place - 1]} {name}"]
        else:
            parts = [f"`{place}` {name}"]
        parts += [say("tournament-prize", chips=chips(each.prize))] if each.prize else []
        parts += [] if stayed else [say(f"heat-out-{each.out}")]
        lines.append(" · ".join(parts))
    return [*lines, say("tournament-over", count=overview.tournament.entered)]
