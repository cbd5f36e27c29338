"""No hole card, face-down card or card of the shoe reaches anyone before it is turned up."""

import json
import re
from random import Random

import pytest

from bot.blackjack.cards import DECK
from bot.blackjack.legality import legal_moves
from bot.blackjack.presets import PRESETS
from bot.blackjack.round import Move
from bot.ui.card_emojis import NAMES

pytestmark = pytest.mark.process


def named_cards(text):
    return {card for card in DECK if f"<:{NAMES[card]}:" in text} | set(
        re.findall(r"(?<!\w)[2-9TJQKA][shdc](?!\w)", text)
    )


def hidden(round, viewer=None):
    """From the rules themselves, not from the bot's view."""
    cards = {round.dealer[1], *round.shoe}
    for index, seat in enumerate(round.seats):
        (first, *others) = seat.hands
        turned_up = others or first.bust or first.doubled or first.blackjack
        if round.rules.cards_face_down and index != viewer and not turned_up:
            cards |= set(seat.dealt)
    return cards


@pytest.mark.parametrize("base", PRESETS)
async def test_no_hidden_card_is_in_any_payload(club, boss, base):
    chance, players = Random(base), [club.member(f"p{n}") for n in range(3)]
    # With one deck and a shuffle each round, a card's name tells which card it is.
    await boss.slash("casino rules create", name="one", base=base)
    for key, value in (("decks", "1"), ("penetration", "0")):
        await boss.slash("casino rules change", name="one", key=key, value=value)
    await boss.slash("casino set rules", rules="one")
    checked, public_id = 0, '"hand"' if base == "pitch" else '"bet"'
    for _ in range(8):
        for player in players:
            await player.slash("blackjack")
        await club.wait(16)
        while deal := club.state.live:
            seat = chance.choice([n for n in range(len(deal.players)) if legal_moves(deal.round, n)])
            player = next(p for p in players if p.id == deal.players[seat].user)
            private = (await player.press("hint")).text + (await player.press("hand")).text
            assert named_cards(private)
            assert not named_cards(private) & hidden(deal.round, seat)
            assert not named_cards((await player.slash("history", round=deal.number)).text)
            start = len(club.env.http_requests)
            await player.move(chance.choice(legal_moves(deal.round, seat)))
            if live := club.state.live:
                sent = [json.dumps(request.json) for request in club.env.http_requests[start:]]
                public = "".join(body for body in sent if public_id in body)
                assert named_cards(public)
                assert not named_cards(public) & hidden(live.round)
                checked += 1
    assert checked > 5


async def test_an_export_in_mid_round_holds_no_card_of_it(club, ana):
    club.stack("Ts 7h 5d Kc")
    await ana.slash("blackjack", rules="pitch")
    assert not named_cards(json.dumps(await ana.export())) & set(DECK)


async def test_public_buttons_do_not_tell_a_pair_from_a_stiff_hand(club, ana):
    seen = set()
    for cards in ("5s 7h 5d Kc 2c", "Ts 7h 6d 9c 2c"):
        club.stack(cards)
        channel = club.guild.create_text_channel("another")
        await ana.slash("blackjack", rules="pitch", at=channel)
        table = club.table(channel)
        seen.add((repr(table.components), table.embeds[0].fields[0].value))
        assert Move.DOUBLE not in repr(table.components)
    assert len(seen) == 1
