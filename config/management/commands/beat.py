from typing import Any

from config.management.celery_command import CeleryCommand


class Command(CeleryCommand):
    help = "Run Celery's scheduler, which starts the sweep for deadlines."

    def handle(self, *args: Any, **options: Any) -> None:
        self.run_celery("beat")
