"""A host that reaches Discord only through a proxy."""

import asyncio
import base64
import socket
from contextlib import suppress
from types import SimpleNamespace

import pytest

from bot.runtime.settings import Settings
from tests.hosting.test_doctor import doctor, failures
from tests.reliability.test_running import last_words
from tests.support.loopback.nursery import ForkedBot
from tests.support.process.room import STEERED, told


async def pipe(source, target):
    with suppress(ConnectionError):
        while data := await source.read(65536):
            target.write(data)
    target.close()


@pytest.fixture
async def proxy(closed_room):
    """The address of a proxy that leads to the loopback, whose own address is changed to a closed port."""
    discord, port = closed_room.discord, int(closed_room.discord.url.rpartition(":")[2])

    async def serve(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(b"me:s3cret") not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        answers, requests = await asyncio.open_connection("127.0.0.1", port)
        requests.write(head)
        await asyncio.gather(pipe(reader, requests), pipe(answers, writer))

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        discord.url = discord.world.url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        closed_room.bot = ForkedBot(discord, closed_room.bot.folder, prepare=STEERED)
        server = await asyncio.start_server(serve, "127.0.0.1", 0)
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        server.close()


async def test_the_gateway_calls_attachments_and_the_doctor_go_through_it(closed_room, proxy):
    room, address = closed_room, f"http://me:s3cret@{proxy}"
    assert "put its address in .env as HTTPS_PROXY" in await last_words(room.bot)
    (room.bot.folder / ".env").write_text(f"HTTPS_PROXY={address}")
    await room.bot.start()
    table = await room.deal()
    await room.press("hit", table)
    await room.skip_until(lambda: not room.state().live, 60)
    assert "Lost 50" in (await room.caught_up()).text
    admin = room.discord.create_member(room.guild, admin=True)
    file = f"id,balance\n{room.ana.id},4321".encode()
    assert "4,321" in await told(room.discord.slash(admin, room.channel, "casino import", file=file))
    assert failures((await doctor(room, HTTPS_PROXY=address))[1]) == {}
    assert "s3cret" not in room.bot.log


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("me:wr0ng€@{}", "in ASCII"),
        ("me:wr0ng@{}", "the proxy answered with status 407"),
        ("socks5://me:wr0ng@{}", "A SOCKS proxy cannot"),
    ],
)
async def test_a_proxy_that_does_not_work_is_named_without_its_password(closed_room, proxy, address, words):
    discord = SimpleNamespace(url="https://127.0.0.1:1", token="a.b")
    bot = closed_room.bot = ForkedBot(
        discord, closed_room.bot.folder, env={"https_proxy": address.format(proxy)}
    )
    assert (words in await last_words(bot), "wr0ng" in bot.log) == (True, False)


@pytest.mark.usefixtures("upcard")
def test_it_is_used_only_for_https_and_not_for_the_hosts_of_no_proxy():
    settings = Settings(https_proxy="proxy.test:3128", no_proxy="localhost, .home.test")
    addresses = ("https://discord.com", "https://monitor.home.test/x", "http://monitor.test")
    assert [settings.proxy_for(each) for each in addresses] == ["http://proxy.test:3128", None, None]
