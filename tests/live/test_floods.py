import socket
from contextlib import ExitStack

import psutil

from games.web.fair_semaphore import MOST
from tests.harness.visitor import PATIENCE, Visitor, offered, seated_friends

FLOOD = 150


def sent(site, request, open_now):
    connection = socket.create_connection(("127.0.0.1", site.port), PATIENCE)
    open_now.enter_context(connection).sendall(request.encode())
    return connection


def get(path):
    return f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"


def is_waiting(connection):
    connection.setblocking(False)
    try:
        return not connection.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return True


def test_a_move_and_a_visitor_overtake_a_flood_whose_browsers_leave_unlogged(site):
    table, (first, second, _) = seated_friends(site.url)
    server = psutil.Process(site.processes[0].pid)
    with first.socket(table) as mover, ExitStack() as open_now:
        move, threads = offered(mover.until())[0], server.num_threads()
        flood = [sent(site, get(table), open_now) for _ in range(FLOOD)]
        mover.send(**move)
        assert "The site was down" not in mover.containing('data-version="2"')
        assert offered(second.get(table).text)
        assert server.num_threads() <= threads + 2 * MOST
        assert sum(map(is_waiting, flood)) > FLOOD / 2
    assert Visitor(site.url).get(table).status_code == 200
    assert "Traceback" not in site.output


def test_the_server_hangs_up_on_half_a_request(embedded):
    with ExitStack() as open_now:
        halves = [sent(embedded, half, open_now) for half in ("", get("/")[:-2])]
        assert [half.recv(1) for half in halves] == [b"", b""]
