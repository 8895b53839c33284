import asyncio

import pytest
from asgiref.testing import ApplicationCommunicator

from games.http import socket as base

PINGS = 20


class SlowSocket(base.SiteSocket):
    async def connect(self):
        self.start_pinging()

    async def act(self, fields):
        await asyncio.Event().wait()


async def what_is_sent_after(*messages):
    socket = ApplicationCommunicator(SlowSocket(), {"type": "websocket", "path": "/socket"})
    await socket.send_input({"type": "websocket.connect"})
    for text in messages:
        await socket.send_input({"type": "websocket.receive", "text": text})
    sent = []
    while len(sent) < PINGS and "websocket.close" not in sent:
        sent.append((await socket.receive_output(30))["type"])
    socket.stop(exceptions=False)
    return sent


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(SlowSocket, "channel_layer_alias", "none")
    monkeypatch.setattr(base, "PING_SECONDS", 0.02)
    monkeypatch.setattr(base, "SILENT_SECONDS", 0.2)


def test_a_socket_that_answers_no_ping_is_hung_up():
    assert "websocket.close" in asyncio.run(what_is_sent_after())


def test_a_socket_that_waits_for_its_own_move_is_not_taken_for_gone():
    assert "websocket.close" not in asyncio.run(what_is_sent_after('{"move": "pass"}'))
