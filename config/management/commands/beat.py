from typing import Any

from config.celery import app
from config.management.celery_command import CeleryCommand


class Command(CeleryCommand):
    help = "Run Celery's scheduler, which starts the sweep for deadlines."

    def handle(self, *args: Any, **options: Any) -> None:
        self.check_services()
        app.Beat(quiet=True, loglevel="WARNING").run()
