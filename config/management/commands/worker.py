import sys
from typing import Any

from django.core.management import CommandError, CommandParser

from accounts.management.terse import TerseCommand
from config import services
from config.celery import app


class Command(TerseCommand):
    help = "Run a Celery worker, which moves the bots, runs the clocks and archives matches."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--processes", type=int, default=2)

    def handle(self, *args: Any, processes: int, **options: Any) -> None:
        if processes < 1:
            raise CommandError("--processes is at least 1.")
        services.check_for_celery()
        # Celery's own command line would read variables such as BROKER_URL.
        alone: dict[str, Any] = {"without_gossip": True, "without_mingle": True}
        worker: Any = app.Worker(concurrency=processes, quiet=True, loglevel="WARNING", **alone)
        worker.start()
        sys.exit(worker.exitcode)
