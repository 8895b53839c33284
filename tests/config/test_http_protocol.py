import asyncio

import pytest
from websockets.asyncio.client import connect

from config import http_protocol
from tests.harness.in_process import serving

SECONDS = 0.5
MEGABYTES = 2
GET = b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"


def post(length, path=b"/"):
    return b"POST %s HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % (path, length)


async def application(scope, receive, send):
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        await asyncio.sleep(2 * SECONDS)
        return await send({"type": "websocket.send", "text": "still here"})
    while scope["path"] != "/refused" and (await receive()).get("more_body"):
        pass
    await asyncio.sleep(2 * SECONDS if scope["path"] == "/slow" else 0)
    await send({"type": "http.response.start", "status": 204})
    return await send({"type": "http.response.body"})


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(http_protocol, "HEADER_SECONDS", SECONDS)
    monkeypatch.setattr(http_protocol, "BODY_SECONDS", SECONDS)


def statuses_until_closed(*parts, pause=SECONDS / 5, then=b""):
    """`then` is sent again and again, for as long as the connection is open."""

    async def main():
        async with serving(application) as port:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            heard, unsent = b"", list(parts)
            while not reader.at_eof():
                writer.write(unsent.pop(0) if unsent else then)
                try:
                    heard += await asyncio.wait_for(reader.read(4096), pause)
                except TimeoutError:
                    pass
                except ConnectionError:
                    break
            writer.close()
            return [int(answer[:3]) for answer in heard.split(b"HTTP/1.1 ")[1:]]

    return asyncio.run(main())


@pytest.mark.parametrize(
    ("parts", "then", "statuses"),
    [
        pytest.param([], b"", [], id="nothing"),
        pytest.param([GET[:-2]], b"A: b\r\n", [], id="endless headers"),
        pytest.param([GET, GET[:-2]], b"", [204], id="half of a second request"),
        pytest.param([GET + GET[:-2], b"A"], b"A", [204], id="half of one sent ahead"),
        pytest.param([GET], b"\r\n", [204], id="empty lines"),
        pytest.param([post(10**6), bytes(10**6 - 1)], b"", [408], id="all but the last byte"),
        pytest.param([post(10**6)], b"x", [408], id="a trickle"),
        pytest.param([post(9, b"/refused"), b"x"], b"", [204], id="half a refused body"),
        pytest.param([post(1, b"/refused"), b"x"], b"", [204], id="nothing after a refused body"),
    ],
)
def test_a_request_that_never_ends_is_closed(parts, then, statuses):
    assert statuses_until_closed(*parts, then=then) == statuses


def test_a_slow_upload_may_take_as_long_as_it_keeps_coming():
    parts = [bytes(2**17)] * (8 * MEGABYTES)
    assert statuses_until_closed(post(MEGABYTES * 2**20), *parts) == [204]


def test_the_time_that_the_site_takes_does_not_count():
    assert statuses_until_closed(GET + post(0, b"/slow")) == [204, 204]


def test_a_socket_is_no_request():
    async def main():
        async with (
            serving(application) as port,
            connect(f"ws://127.0.0.1:{port}", proxy=None) as ws,
        ):
            return await ws.recv()

    assert asyncio.run(main()) == "still here"
