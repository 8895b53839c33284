"""Counts every byte that a site sends to a browser: headers, sockets and service workers too."""

import socket
import socketserver
from contextlib import contextmanager, suppress
from threading import Thread

from tests.harness.cookies import SESSION_COOKIE


class Meter(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Relay)
        self.site, self.sizes = site, []
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    @property
    def received(self):
        return sum(self.sizes)


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.site.port)) as site:
            Thread(target=_pour, args=(self.request, site, []), daemon=True).start()
            _pour(site, self.request, self.server.sizes)


def _pour(source, sink, sizes):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            sizes.append(len(data))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def seated_visit(browser, site, session, **options):
    """A page with an empty cache, logged in by this session, and the meter to reach the site by."""
    with Meter(site) as meter, browser.new_context(**options) as context:
        Thread(target=meter.serve_forever, args=[0.05], daemon=True).start()
        context.add_cookies([{"name": SESSION_COOKIE, "value": session, "url": meter.url}])
        try:
            yield context.new_page(), meter
        finally:
            meter.shutdown()
