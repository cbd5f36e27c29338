import re

import pytest

from bot.help.screens.rules_help import TOPICS
from bot.text.language import CODES
from tests.support.simcord.club import DAY, WIN, rows

LONGEST_NAME = "*" * 32


async def test_the_table_follows_the_server_and_a_private_reply_the_player(club, ana, boss):
    club.guild_locale = "el"
    club.stack("As 9h Kd 9c")
    table = await ana.slash("blackjack", bet="25")
    assert "1.037,5" in table
    assert rows(table.message)[-1] == ["Ποντάρω 25", "Γιατί;", "½", "×2"]
    assert "1,037.5 in hand" in await ana.slash("balance")
    await boss.slash("casino set language", language="en")
    assert "Balance 1,037.5" in club.shown
    assert "1.000" in await club.member("eleni", locale="el").slash("balance")
    assert "in hand" in await club.member("jean", locale="fr").slash("balance")


async def test_amounts_and_rule_sets_take_greek_words(club):
    club.stack(WIN)
    assert "500" in await club.member("eleni", locale="el").slash("blackjack", bet="ΜΙΣΑ")


@pytest.mark.parametrize("code", CODES)
@pytest.mark.process
async def test_every_screen_fits_with_the_longest_content(club, code):
    """simcord refuses a message that passes one of Discord's limits, and the bot would log an error."""
    club.guild_locale = code = "en-US" if code == "en" else code
    boss = club.member(LONGEST_NAME, admin=True, locale=code)
    players = [boss, *(club.member(f"{n}{LONGEST_NAME[1:]}", locale=code) for n in range(6))]
    await club.wait(14 * DAY)
    rules = b"decks = 8\nresplit_aces = true\nhit_split_aces = true\nsurrender = true\nmax_cards = 21"
    why = {"reason": "*" * 200}
    await boss.slash("casino rules upload", name=LONGEST_NAME, file=("a.toml", rules), **why)
    await boss.slash("casino set limits", min="1", max="99999999999", **why)
    for n in range(25):
        room = club.guild.create_text_channel(f"room-{n}") if n else club.channel
        await boss.slash("casino channels allow", channel=room, **why)
        await boss.slash("casino set rules", rules=LONGEST_NAME, channel=room, **why)
        await boss.slash("casino set limits", min="1", max="999999999999", channel=room, **why)
    for player in players:
        await boss.slash("casino grant", member=player, chips="999999990000", **why)

    await club.share(players, "2s " * 7 + "6h " + "2d " * 7 + "Tc " + "2h " * 300, bet="99999999999")
    for player in players:
        for move in ["split"] * 3 + (["hit"] * 8 + ["stand"]) * 4:
            if player is not players[-1] or move != "stand" or club.state.live.round.seats[6].in_play < 3:
                await player.move(move)
    assert len(re.findall("2[♥♠♦]", club.shown)) >= 7 * 4 * 10
    await club.wait(31)
    await club.wait(2)
    assert len(re.findall("2[♥♠♦]", club.shown)) >= 7 * 4 * 10

    replies = [await boss.slash("rules", topic=topic) for topic in TOPICS]
    commands = [
        "help",
        "rules",
        "stats",
        "history",
        "strategy",
        "practice",
        "challenge",
        "daily",
        "daily",
        "balance",
    ]
    commands += [f"casino {name}" for name in ("settings", "log", "check", "rules list", "end-season")]
    replies += [await boss.slash(command) for command in commands]
    replies += [
        await boss.slash("leaderboard", by=by) for by in ("chips", "profit", "win", "streak", "skill")
    ]
    replies += [await boss.slash("casino ledger", member=boss), await boss.slash("privacy delete")]
    replies += [await boss.stats(page) for page in ("coach", "badges")]
    replies.append(story := await boss.slash("history", round=2))
    replies += [await boss.press(f"round:2:{page}", story.message) for page in range(1, 20)]
    assert all(reply.text for reply in replies)


async def test_a_table_speaks_the_language_that_its_players_share(club, ana, boss):
    eleni = club.member("eleni", locale="el")
    club.stack(WIN, WIN)
    assert "Χτύπημα" in await eleni.slash("help")
    assert "Χτύπημα" in rows((await eleni.slash("blackjack")).message)[0]
    await ana.slash("blackjack")
    assert "Hit" in rows(club.table())[0]
    assert "Hit" in await eleni.slash("help")
    assert "language" in await boss.slash("help")


async def test_a_greek_refusal_names_rule_sets_in_greek(club):
    assert "single-deck" not in await club.member("eleni", locale="el").slash("rules", rules="τίποτα")
