import io

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from tests.support.simcord.club import DAY, LOSS, PUSH, WIN, words


async def test_an_empty_board_says_how_to_get_on_it(ana):
    for by in ("chips", "profit", "win", "streak", "skill"):
        assert "/blackjack" in await ana.slash("leaderboard", by=by)


async def test_boards_count_play_alone_and_follow_their_period(club, ana, bo, boss):
    club.stack(WIN, WIN, LOSS, WIN)
    await ana.play(3)
    await ana.leave()
    await club.wait(DAY)
    await bo.play(1, "150")
    await boss.slash("casino grant", member=ana, chips="5k", reason="test")
    assert "🥇 ana · 6,100\n🥈 bo · 1,150" in await bo.slash("leaderboard")
    assert "🥇 bo · +150\n🥈 ana · +100" in await bo.slash("leaderboard", by="profit", period="week")
    assert "ana" not in await bo.slash("leaderboard", by="profit", period="today")
    assert "🥇 bo · +150\n🥈 ana · +100" in await bo.slash("leaderboard", by="win")
    assert "🥇 ana · 2 wins\n🥈 bo · 1 win" in await bo.slash("leaderboard", by="streak")


async def test_paging_is_private_shows_the_own_rank_and_survives_a_restart(club, ana, bo, boss):
    await ana.slash("daily")
    for n in range(11):
        await boss.slash("casino grant", member=club.member(f"p{n}"), chips=f"{max(n, 1)}k", reason="test")
    board = await ana.slash("leaderboard")
    assert "ana\nRank 12 · 1,200" in board
    await club.restart()
    turned = await bo.click("Next ›", board.message)
    assert turned.private
    assert "`10` p1 · 2,000\n`12` ana" in turned
    assert words(club.channel.history()[-1]) == board.text
    assert "🥇 p10" in await bo.click("‹ Back", turned.message)


async def test_a_member_who_leaves_drops_off_and_returns_with_their_chips(club, ana, bo):
    await ana.slash("daily")
    await bo.slash("daily")
    club.guild.remove_member(bo.actor)
    assert "bo ·" not in await ana.slash("leaderboard")
    club.guild.add_member(bo.actor.user, nick="Bobby")
    assert "Bobby · 1,200" in await ana.slash("leaderboard")


@pytest.mark.parametrize(
    "name", ["_a_b_", "@everyone", "[x](http://y)", "<@1>", "a`b", "שלום", "**x**", "# x"]
)
async def test_names_stay_literal(club, name):
    player = club.member(name)
    club.stack(WIN)
    await player.play(1)
    shown = [club.table(), (await player.slash("leaderboard")).message]
    shown.append((await player.slash("history", round=1)).message)
    for message in shown:
        embed = message.embeds[0]
        source = "\n".join([embed.description, *(f"{field.name}\n{field.value}" for field in embed.fields)])
        tokens = MarkdownIt().parseInline(source)[0].children
        read = "".join(token.content for token in tokens if token.type == "text")
        assert name in read.replace("\u200b", "")
        assert "@everyone" not in source
        assert "<@1>" not in source
    sent = [r.json.get("data", r.json) for r in club.env.http_requests if r.json and "embeds" in str(r.json)]
    assert all(payload["allowed_mentions"] == {"parse": []} for payload in sent)


@pytest.mark.process
async def test_stats(club, ana, bo):
    assert "not finished a round" in await bo.slash("stats", member=ana)
    club.stack(WIN, WIN, PUSH, LOSS, "As 9h Kd 9c")
    await ana.play(4)
    await ana.slash("blackjack")
    stats = await bo.slash("stats", member=ana)
    for line in ("1,250 chips · rank 1", "Rounds 5: won 3, lost 1, tied 1"):
        assert line in stats
    assert "Profit +250 on 500 staked" in stats
    assert "Biggest win 150 · blackjacks 1\nIn a row: now 1 win, most won 2" in stats
    assert Image.open(io.BytesIO(await stats.message.attachments[0].read())).format == "PNG"


async def test_history_tells_a_round_card_by_card(club, ana, bo):
    club.stack("8s 6h 8d Tc 3h Kd 9c 5s")
    await ana.slash("blackjack", bet="100")
    await ana.click("Split")
    assert "no finished round 1" in await bo.slash("history", round=1)
    await ana.click("Double")
    await ana.click("Stand")
    story = (await bo.slash("history", round=1)).text
    parts = [
        ":eight_of_spades:",
        ":eight_of_diamonds:",
        ":six_of_hearts:",
        "splits for 100",
        ":three_of_hearts:",
        "doubles on 11",
        ":king_of_diamonds:",
        ":nine_of_clubs:",
        "stands on 17",
    ]
    parts += [
        ":ten_of_clubs:",
        ":five_of_spades:",
        "ties 21",
        "loses to 21",
        "Staked 300, paid back 200",
        "4 decks",
    ]
    for part in parts:
        _, found, story = story.partition(part)
        assert found, part


async def test_history_is_paged(club, ana):
    club.stack(*[PUSH] * 11)
    await ana.play(11)
    first = await ana.slash("history")
    assert first.text.count("staked 100") == 10
    second = await ana.click("Next ›", first.message)
    assert "#1 ·" in second
    assert "Round 1\n" in await ana.choose(second.message, "1")
