import asyncio
import json

import pytest
from asgiref.testing import ApplicationCommunicator

from games.http import pings
from games.http import socket as base

PINGS = 20


class SlowSocket(base.SiteSocket):
    async def connect(self):
        self.start_pinging()

    async def act(self, fields):
        await asyncio.Event().wait()


class RacingSocket(SlowSocket):
    def seconds_before_ping(self, number):
        return base.PING_SECONDS / 2


class StalledSocket(SlowSocket):
    async def send(self, text):
        await asyncio.Event().wait()


async def connected(consumer):
    socket = ApplicationCommunicator(consumer, {"type": "websocket", "path": "/socket"})
    await socket.send_input({"type": "websocket.connect"})
    return socket


async def what_is_sent_after(*messages):
    socket = await connected(SlowSocket())
    for text in messages:
        await socket.send_input({"type": "websocket.receive", "text": text})
    sent = []
    while len(sent) < PINGS and "websocket.close" not in sent:
        sent.append((await socket.receive_output(30))["type"])
    socket.stop(exceptions=False)
    return sent


@pytest.fixture
def _little_patience(monkeypatch):
    monkeypatch.setattr(pings, "TICK_SECONDS", 0.005)
    monkeypatch.setattr(base, "PING_SECONDS", 0.02)
    monkeypatch.setattr(base, "SILENT_SECONDS", 0.2)


@pytest.mark.usefixtures("_little_patience")
def test_a_socket_that_answers_no_ping_is_hung_up():
    assert "websocket.close" in asyncio.run(what_is_sent_after())


@pytest.mark.usefixtures("_little_patience")
def test_a_socket_that_waits_for_its_own_move_is_not_taken_for_gone():
    assert "websocket.close" not in asyncio.run(what_is_sent_after('{"move": "pass"}'))


@pytest.mark.usefixtures("_little_patience")
def test_a_socket_that_has_stopped_reading_holds_up_no_other_ping():
    async def main():
        stalled = await connected(StalledSocket())
        sent = await what_is_sent_after('{"move": "pass"}')
        stalled.stop(exceptions=False)
        return sent

    assert asyncio.run(main()) == ["websocket.send"] * PINGS


@pytest.mark.parametrize(
    ("kind", "heard_ago", "said_ago", "is_pinged"),
    [
        (SlowSocket, 1, 1, False),
        (SlowSocket, 4, 1, True),
        (SlowSocket, 1, 4, True),
        (RacingSocket, 0, 0, True),
    ],
)
def test_only_a_race_needs_a_ping_when_both_ends_have_just_spoken(
    kind, heard_ago, said_ago, is_pinged
):
    async def main():
        socket, sent = kind(), asyncio.Queue()
        socket.base_send, socket.context, now = sent.put, None, socket.ping_at
        socket.heard_at, socket.said_at, socket.must_answer_pings = (
            now - heard_ago,
            now - said_ago,
            False,
        )
        socket.ping_is_due(now)
        await asyncio.sleep(0)
        assert now < socket.ping_at <= now + base.PING_SECONDS
        return [json.loads(sent.get_nowait()["text"]) for _ in range(sent.qsize())]

    assert asyncio.run(main()) == [{"ping": 0}] * is_pinged
