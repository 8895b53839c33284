from typing import Any

from django.core.management import CommandError, CommandParser, call_command

from accounts.management.terse import TerseCommand


class Command(TerseCommand):
    help = "Run `serve`. Django's own server has neither sockets nor a worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("addrport", nargs="?", default="8000", help="PORT or HOST:PORT")
        parser.add_argument("--noreload", action="store_true", help="has no effect")

    def handle(self, *args: Any, addrport: str, **options: Any) -> None:
        host, _, port = addrport.rpartition(":")
        if not port.isdecimal():
            raise CommandError(f"{addrport!r} is neither PORT nor HOST:PORT.")
        call_command("serve", host=host.strip("[]") or "127.0.0.1", port=int(port))
