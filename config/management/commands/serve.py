import signal
import socket
from contextlib import ExitStack, suppress
from io import StringIO
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import CommandParser, call_command
from django.db import connections

from accounts.links import first_admin_path
from accounts.management.terse import TerseCommand
from config import addresses, database, embedded, listening, memory, services, upkeep
from config.http_protocol import HttpProtocol
from config.websocket_protocol import WebSocketProtocol
from games.features.notifications.sender import note_address_served

# Far above what the sockets accept, so that a frame that is merely too large gets its reason.
LARGEST_FRAME_READ = 256 * 1024


class Command(TerseCommand):
    help = "Migrate the database and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 for the local network")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # uvicorn raises the signal again once it has stopped, and the worker must stop after it.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), ExitStack() as running:
            listener = running.enter_context(listening.listen(host, port))
            if settings.EMBEDDED:
                running.enter_context(embedded.sole_server())
            services.check_services()
            call_command("migrate", verbosity=0, interactive=False, stdout=self.stdout)
            running.enter_context(upkeep.running())
            hosts = addresses.hosts_for(host)
            served = f"http://{hosts[0]}:{listener.getsockname()[1]}"
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
            if not addresses.is_loopback(hosts[0]):
                settings.NETWORK_URL = served
            note_address_served(served)
            if settings.EMBEDDED:
                running.enter_context(embedded.worker_and_beat())
            self.greet(served)
            connections.close_all()
            self.serve(listener)

    def greet(self, served: str) -> None:
        address = settings.TAFEL_URL or served
        behind = f" (listening on {served})" if address != served else ""
        self.stdout.write(f"Tafel is at {address}/{behind}")
        self.stdout.write(f"Its data is in {database.describe()}.")
        if settings.NETWORK_URL and not settings.SECURE_SSL_REDIRECT:
            code = StringIO()
            segno.make_qr(f"{address}/").terminal(code, compact=True, border=2)
            with suppress(UnicodeEncodeError):
                self.stdout.write(f"Phones on this network can scan:\n{code.getvalue()}")
        if path := first_admin_path():
            self.stdout.write(f"Make the first admin, once, at {address}{path}")
        if not settings.EMBEDDED:
            self.stdout.write("Bots and clocks need `tafel worker` and `tafel beat` beside this.")
        self.stdout.write("Ctrl-C stops it.")
        self.stdout.flush()

    def serve(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            "config.asgi:application",
            lifespan="on",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
            http=HttpProtocol,
            ws=WebSocketProtocol,
            ws_max_size=LARGEST_FRAME_READ,
        )
        config.load()
        listening.allow_many_sockets()
        memory.keep_pauses_short()
        uvicorn.Server(config).run(sockets=[listener])
