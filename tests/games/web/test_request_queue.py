import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from games.web import fair_semaphore as places
from games.web import request_queue
from games.web.fair_semaphore import AT_ONCE, MOST
from games.web.request_queue import RequestQueue
from tests.harness.in_process import serving, until


class Site:
    """Its pages are done when the test says so."""

    def __init__(self):
        self.arrived, self.begun, self.told = 0, [], []
        self.may_finish, self.queue = asyncio.Semaphore(0), RequestQueue(self.pages)

    async def __call__(self, scope, receive, send):
        self.arrived += 1
        await self.queue(scope, receive, send)

    async def pages(self, scope, receive, send):
        await receive()
        self.begun.append(scope["path"])
        listening = asyncio.ensure_future(receive())
        await self.may_finish.acquire()
        if not listening.cancel():
            self.told.append(listening.result())
        await send({"type": "http.response.start", "status": 200})
        for _ in range(200 if scope["path"] == "/large" else 0):
            await send({"type": "http.response.body", "body": bytes(2**16), "more_body": True})
        await send({"type": "http.response.body"})

    async def ask(self, path, method="GET", address="192.0.2.1", cookie="", length=0):
        before = self.arrived
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(
            f"{method} {path} HTTP/1.1\r\nX-Forwarded-For: {address}\r\nCookie: {cookie}\r\n"
            f"Content-Length: {length}\r\nConnection: close\r\n\r\n".encode()
        )
        self.writers.append(writer)
        await until(lambda: self.arrived > before)
        return reader, writer

    async def finish_until_begun(self, count):
        while (begun := len(self.begun)) < count:
            self.may_finish.release()
            await until(lambda: len(self.begun) > begun)


@asynccontextmanager
async def busy_site(path="/flood", **how):
    site = Site()
    async with serving(ProxyHeadersMiddleware(site)) as site.port:
        site.writers = []
        for _ in range(AT_ONCE):
            await site.ask(path, **how)
        yield site
        for writer in site.writers:
            site.may_finish.release()
            writer.close()


@pytest.fixture(autouse=True)
def _nothing_is_slow(monkeypatch):
    monkeypatch.setattr(places, "SLOW_SECONDS", 60)


def test_addresses_take_turns_and_so_do_the_visitors_at_each():
    async def main():
        async with busy_site() as site:
            for number in range(5):
                await site.ask("/flood", address=f"2001:db8::{number}", cookie=f"a={number}")
                await site.ask("/flood")
            await site.ask("/neighbour", cookie="a=b")
            await site.ask("/stranger", address="192.0.2.2")
            assert len(site.begun) == AT_ONCE
            await site.finish_until_begun(AT_ONCE + 5)
            return site.begun[AT_ONCE:]

    assert asyncio.run(main()) == ["/flood", "/flood", "/stranger", "/flood", "/neighbour"]


def test_a_probe_waits_for_no_page():
    async def main():
        async with busy_site() as site:
            await site.ask("/readyz")
            return site.begun[-1]

    assert asyncio.run(main()) == "/readyz"


def test_requests_that_hang_make_room_for_others_but_not_without_end(monkeypatch):
    async def main():
        async with busy_site() as site:
            for _ in range(MOST):
                await site.ask("/hangs")
            await until(lambda: len(site.begun) >= MOST)
            await asyncio.sleep(0.1)
            return len(site.begun)

    monkeypatch.setattr(places, "SLOW_SECONDS", 0.01)
    assert asyncio.run(main()) == MOST


@pytest.mark.parametrize("how", [{"method": "POST", "length": 9}, {"path": "/large"}])
def test_whoever_sends_or_reads_slowly_has_no_place_meanwhile(how):
    async def main():
        async with busy_site(**how) as site:
            for _ in range(AT_ONCE + 1):
                site.may_finish.release()
            reader, _writer = await site.ask("/")
            return await reader.readline()

    assert b"200" in asyncio.run(main())


def test_when_browsers_go_a_waiting_page_is_dropped_and_the_rest_is_finished_untold():
    async def main():
        async with busy_site() as site:
            await site.ask("/page")
            await site.ask("/form", "POST")
            for writer in site.writers:
                writer.close()
            await site.ask("/next")
            await asyncio.sleep(0.1)
            await site.finish_until_begun(AT_ONCE + 2)
            return site.begun[AT_ONCE:], site.told

    assert asyncio.run(main()) == (["/form", "/next"], [])


def test_after_a_long_wait_the_site_is_busy_and_not_down(monkeypatch):
    async def main():
        async with busy_site() as site:
            answers = [await (await site.ask(path))[0].read() for path in ("/", "/api/v1/matches")]
            await site.ask("/next")
            site.may_finish.release()
            await until(lambda: "/next" in site.begun)
            return answers

    monkeypatch.setattr(request_queue, "LONGEST_WAIT_SECONDS", 0.3)
    page, call = asyncio.run(main())
    assert all(part in page for part in (b" 429 ", b"refresh: 5", b"very busy"))
    assert b"retry-after: 5" in call
    assert json.loads(call.partition(b"\r\n\r\n")[2])["code"] == "too_many"
