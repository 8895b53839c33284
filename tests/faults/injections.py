"""The faults. Each returns once the broken service is back, which starts the time to recover."""

import signal
import socket
import time
from contextlib import suppress

import psutil
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.harness.programs import eventually

LONGEST_STALL = 60


def web_killed(stage, players, seconds):
    stage.site.kill("serve")
    time.sleep(seconds)
    for port in stage.ports:
        stage.site.serve(port)


def one_web_killed(stage, players, seconds):
    stage.site.kill(f"--port={stage.ports[0]}")
    time.sleep(seconds)
    stage.site.serve(stage.ports[0])


def web_restarted_one_by_one(stage, players, seconds):
    for port in stage.ports:
        stage.site.stop(f"--port={port}", signal.SIGTERM)
        stage.site.serve(port)


def worker_killed(stage, players, seconds):
    stage.site.kill("worker")
    time.sleep(seconds)
    eventually(psutil.Process(stage.site.spawn("worker").pid).children, seconds=60)


def beat_killed(stage, players, seconds):
    stage.site.kill("beat")
    time.sleep(seconds)
    stage.site.spawn("beat")


def two_schedulers(stage, players, seconds):
    first = next(process for process in stage.site.processes if "beat" in process.args)
    stage.site.spawn("beat")
    time.sleep(4 + seconds)
    stage.site.stop(first, signal.SIGTERM)


def redis_restarted(stage, players, seconds):
    stage.redis.stop()
    time.sleep(seconds)
    stage.redis.start()


def redis_flushed(stage, players, seconds):
    stage.redis.flush()


def postgresql_restarted(stage, players, seconds):
    stage.postgresql.stop("fast")
    time.sleep(seconds)
    stage.postgresql.start()


def postgresql_crashed(stage, players, seconds):
    stage.postgresql.stop("immediate")
    time.sleep(seconds)
    stage.postgresql.start()


def disk_full(stage, players, seconds):
    """Both databases reuse space that they have, so this lasts until a write has really failed."""
    failures, give_up = stage.site.output.count("database failed"), time.monotonic() + LONGEST_STALL
    if not stage.production:
        stage.site.shell(
            "from django.db import connection\n"
            "connection.cursor().execute('PRAGMA wal_checkpoint(TRUNCATE)')"
        )
    while stage.site.output.count("database failed") == failures:
        assert time.monotonic() < give_up, "No write ever failed."
        stage.fill_disk()
        time.sleep(0.1)
    time.sleep(seconds)
    stage.free_disk()
    if stage.production and not stage.postgresql.is_running:
        stage.postgresql.start()


def everybody_reconnects(stage, players, seconds):
    for player in players:
        if connection := getattr(player, "socket", None):
            connection.loop.call_soon_threadsafe(connection.transport.abort)


def client_stops_reading(stage, players, seconds):
    assert is_dropped_for_not_reading(stage.site.url, f"/t/{players[0].match_id}/socket")


def is_dropped_for_not_reading(url, path):
    """It goes on talking, within the limits, so that only its full buffers give it away."""
    address = parse_uri(f"ws{url[4:]}{path}")
    protocol, give_up = ClientProtocol(address, origin=url), time.monotonic() + LONGEST_STALL
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        connection.settimeout(LONGEST_STALL)
        connection.connect((address.host, address.port))
        protocol.send_request(protocol.connect())
        connection.sendall(b"".join(protocol.data_to_send()))
        protocol.receive_data(connection.recv(4096))
        with suppress(ConnectionError):
            while time.monotonic() < give_up:
                protocol.send_text(b'{"ping": "%s"}' % (b"x" * 4000))
                connection.sendall(b"".join(protocol.data_to_send()))
                time.sleep(0.02)
    return time.monotonic() < give_up


EITHER_WAY = [web_killed, web_restarted_one_by_one, everybody_reconnects, client_stops_reading]
IN_PRODUCTION = [
    *(one_web_killed, worker_killed, beat_killed, two_schedulers),
    *(redis_restarted, redis_flushed, postgresql_restarted, postgresql_crashed),
]
