from django.conf import settings
from django.core.management import CommandError

from accounts.management.terse import TerseCommand
from config import services
from config.celery import app


class CeleryCommand(TerseCommand):
    """One of Celery's own programs, as a process beside the web server."""

    def run_celery(self, *arguments: str) -> None:
        if settings.EMBEDDED:
            raise CommandError("REDIS_URL is not set, so `tafel serve` runs this by itself.")
        services.check_services()
        app.start(["--quiet", *arguments, "--loglevel=WARNING"])
