from typing import Any

from accounts.management.terse import TerseCommand
from config import services
from config.celery import app


class Command(TerseCommand):
    help = "Run Celery's scheduler, which starts the sweep for deadlines."

    def handle(self, *args: Any, **options: Any) -> None:
        services.check_for_celery()
        app.Beat(quiet=True, loglevel="WARNING").run()
