import asyncio
import json

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.harness.programs import eventually
from tests.harness.visitor import Program, Socket, Visitor, attribute, offered, seated_friends


@pytest.mark.smoke
def test_a_move_reaches_seats_and_spectators_each_with_their_own_view(site):
    table, (first, second, _) = seated_friends(site.url)
    with first.socket(table) as mover, second.socket(table) as other:
        with Visitor(site.url).socket(table) as watcher:
            mover.send(**offered(mover.until())[0])
            own, others, watched = (
                s.containing('data-version="2"') for s in (mover, other, watcher)
            )
        assert ['id="hand-' in html for html in (own, others, watched)] == [True, False, False]
        assert [bool(offered(html)) for html in (own, others, watched)] == [False, True, False]


def test_a_move_crosses_web_processes(production, second_web):
    table, (first, second, _) = seated_friends(production.url)
    with first.socket(table) as mover, second.socket(table, through=second_web) as other:
        other.until()
        mover.send(**offered(mover.until())[0])
        assert offered(other.containing('data-version="2"'))


def test_the_table_shows_who_is_connected_and_notices_a_dead_socket(embedded):
    table, (first, second, _) = seated_friends(embedded.url)
    with first.socket(table) as watching, second.socket(table):
        watching.until(lambda html: html.count("presence on") == 2)
        # The second socket stays open, but answers no ping.
        watching.until(lambda html: html.count("presence on") == 1)


def test_a_push_that_was_lost_is_found(site):
    table, (first, *_) = seated_friends(site.url)
    # Beforehand, since nobody would answer the socket's pings while the shell starts.
    site.shell("")
    with first.socket(table) as socket:
        socket.until()
        site.shell(
            "from games.matches.models import Match\n"
            f"Match.objects.filter(pk={table.split('/')[2]!r}).update(paused=True, revision=99)"
        )
        assert "Paused" in socket.containing('data-revision="99"')


@pytest.mark.smoke
def test_the_lobby_is_live(site):
    host = Visitor(site.url)
    with Visitor(site.url).socket("/") as lobby:
        lobby.until()
        table = host.open_table(audience="listed")
        match_id = table.split("/")[2]
        lobby.containing(f"open-{match_id}")
        with host.socket(table) as socket:
            socket.send(command="start")
            assert f"open-{match_id}" not in lobby.containing(f"watch-{match_id}")


@pytest.mark.smoke
def test_logging_out_reaches_an_open_socket(site):
    table, (first, *_) = seated_friends(site.url)
    stolen = first.socket_headers
    with first.socket(table) as socket:
        socket.until()
        first.post("/accounts/logout/")
        with pytest.raises(ConnectionClosed):
            socket.containing("never")
    with Socket(f"ws{site.url[4:]}{table}socket", stolen) as again:
        assert attribute(again.until(), "data-seat") == ""


@pytest.mark.parametrize(
    "origin", [None, "null", "https://elsewhere.example", "http://127.0.0.1:1"]
)
def test_a_socket_from_another_origin_is_refused(embedded, origin):
    with pytest.raises(InvalidStatus):
        Socket(f"ws{embedded.url[4:]}/socket", {"Origin": origin} if origin else {})


def test_a_socket_to_an_unknown_host_is_refused(embedded):
    async def knock():
        where = {"host": "127.0.0.1", "port": embedded.port, "proxy": None}
        await connect("ws://elsewhere.example/socket", origin="http://elsewhere.example", **where)

    with pytest.raises(InvalidStatus):
        asyncio.run(knock())


def test_junk_on_a_socket_gets_a_reason_and_changes_nothing(embedded):
    table, (first, *_) = seated_friends(embedded.url)
    junk = {
        "nonsense": "one JSON object",
        b"\xff\xfe": "one JSON object",
        '{"a":' + "[" * 4000: "one JSON object",
        '{"move": "\\ud800", "prompt": "1"}': "one JSON object",
        '{"move": ["pass"], "prompt": "1"}': "as text",
        '{"move": "fly", "prompt": "1"}': "not a move",
        "x" * 100_000: "at most 4096",
    }
    with first.socket(table) as socket:
        move = offered(socket.until())[0]
        for message, reason in junk.items():
            socket.connection.send(message)
            assert reason in socket.until()
        socket.send(**move)
        assert attribute(socket.until(), "data-version") == "2"


def test_a_socket_that_floods_is_refused_and_then_closed(embedded):
    def flood(socket):
        for _ in range(1000):
            socket.send(pong=0)
        socket.containing("never")

    with Visitor(embedded.url).socket("/") as socket, pytest.raises(ConnectionClosed) as closed:
        flood(socket)
    assert closed.value.rcvd.code == 1008


def test_a_large_request_is_refused(embedded):
    answer = Visitor(embedded.url).post("/games/mana-mana/play/", padding="x" * 100_000)
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")


def test_hundreds_of_sockets_idle_for_15_seconds_and_still_get_a_move(production):
    table, (first, *_) = seated_friends(production.url)

    async def watch(idle):
        url = f"ws{production.url[4:]}{table}socket"
        async with connect(url, origin=production.url, proxy=None, open_timeout=60) as socket:
            async for message in socket:
                if message.startswith("{"):
                    await socket.send(message.replace("ping", "pong"))
                    if json.loads(message)["ping"] == 4:
                        idle.release()
                elif 'data-version="2"' in message:
                    return True
        return False

    async def crowd():
        idle = asyncio.Semaphore(0)
        watchers = asyncio.gather(*(watch(idle) for _ in range(250)))
        for _ in range(250):
            await idle.acquire()
        await asyncio.to_thread(lambda: first.post(table, **offered(first.get(table).text)[0]))
        return await watchers

    assert all(asyncio.run(asyncio.wait_for(crowd(), 90)))


def test_a_program_plays_a_match_over_the_stream_and_a_worker_archives_it(site):
    program = Program(site.url, site.run("token", "streamer").stdout.strip())
    match_id = program.create(bots=2, speed="async")["id"]
    with program.stream(match_id) as stream:
        stream.send(move="pass", prompt="0")
        assert stream.until(lambda message: "code" in message)["code"] == "stale"
    with program.stream(match_id) as stream:
        while (match := stream.until(lambda m: m["legal"] or m["result"]))["legal"]:
            stream.send(move=match["legal"][-1], prompt=match["prompt"])
    archived = f"from games.models import *; print(Archive.objects.filter(pk={match_id!r}).count())"
    eventually(lambda: site.shell(archived) == "1")
    record = site.folder / "record.json"
    record.write_bytes(program.http.get(f"/matches/{match_id}/record").content)
    assert (
        json.loads(site.run("replay", record, "--json").stdout).items() >= match["result"].items()
    )


def test_the_stream_needs_a_token(embedded):
    with pytest.raises(InvalidStatus):
        Program(embedded.url, "wrong").stream("a" * 16)


@pytest.mark.parametrize(("version", "compressed"), [("15_0", False), ("17_5", True)])
def test_a_socket_is_not_compressed_for_ios_15(embedded, version, compressed):
    phone = f"Mozilla/5.0 (iPhone; CPU iPhone OS {version} like Mac OS X) AppleWebKit/605.1.15"
    headers = {"Origin": embedded.url, "User-Agent": phone}
    with Socket(f"ws{embedded.url[4:]}/socket", headers) as socket:
        assert ("Sec-WebSocket-Extensions" in socket.connection.response.headers) == compressed
        assert "Open tables" in socket.until()


def test_an_alert_about_a_table_reaches_other_tabs_until_its_page_is_left(embedded):
    host = Visitor(embedded.url)
    table = host.open_table()
    with host.socket("/alerts/") as other_tab:
        assert other_tab.until() == {"alerts": []}
        with host.socket(table) as waiting_room:
            waiting_room.containing("Ann")
            # The answer comes once the socket has finished opening.
            waiting_room.send(ping=1)
            waiting_room.until(lambda message: message == {"pong": 1})
            Visitor(embedded.url).join(table, "Ben")
            assert "has sat down" in other_tab.until()["alerts"][0]["html"]
            waiting_room.send(ping=2)
            waiting_room.until(lambda message: message == {"pong": 2})
        assert other_tab.until() == {"alerts": []}
