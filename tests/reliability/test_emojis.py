"""The card emojis go up in the background, and play does not wait for them."""

from bot.ui.card_emojis import NAMES
from tests.support.loopback.limits import Limit
from tests.support.process.sight import stock_emojis

UPLOAD = "POST */emojis"


def stock(room, missing):
    room.discord.world.emojis.clear()
    stock_emojis(room.discord, [name for name in NAMES.values() if name not in missing])


def complete(room):
    return sorted(each["name"] for each in room.discord.world.emojis.values()) == sorted(NAMES.values())


async def test_all_go_up_within_the_rate_limit_and_only_once(closed_room):
    room = closed_room
    stock(room, missing=NAMES.values())
    room.discord.limits.emojis = Limit(20, 0.5)
    await room.bot.start()
    await room.until(lambda: complete(room))
    await room.terminate()
    await room.bot.start()
    await room.until(lambda: room.traffic.count("GET */emojis") == 2)
    await room.deal()
    await room.terminate()
    assert (room.traffic.count(UPLOAD), room.traffic.count(status=429)) == (53, 0)


async def test_text_cards_serve_until_the_missing_ones_are_there(closed_room):
    room = closed_room
    twos = [name for name in NAMES.values() if name.startswith("two")]
    stock(room, missing=twos)
    outage = room.faults.fail(UPLOAD, 503)
    await room.bot.start()
    await room.logged("Could not upload")
    table = await room.deal()
    assert "`2♠`" in table.text
    assert "<:face_down_card:" in table.text
    outage.stop()
    await room.skip(10)
    await room.until(lambda: complete(room))
    await room.pause()
    await room.press("hit", table)
    await room.caught_up()
    assert "`" not in table.text
    assert room.traffic.count(UPLOAD, status=200) == len(twos)


async def test_an_upload_that_discord_took_despite_an_error_does_not_end_the_rest(closed_room):
    room = closed_room
    stock(room, missing=["ace_of_spades", "king_of_spades"])
    room.faults.fail(UPLOAD, 500, applied=True, count=1)
    await room.bot.start()
    await room.logged("Could not upload")
    await room.skip_until(lambda: complete(room), 10)
    assert room.traffic.count(UPLOAD, code=50035) == 1


async def test_the_emojis_of_earlier_releases_stay_for_the_messages_that_show_them(closed_room):
    room = closed_room
    stock_emojis(room.discord, ["qs", "back"])
    await room.bot.start()
    await room.deal()
    await room.terminate()
    assert {"qs", "back"} <= {each["name"] for each in room.discord.world.emojis.values()}
