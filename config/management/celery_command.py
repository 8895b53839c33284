from django.conf import settings
from django.core.management import CommandError

from accounts.management.terse import TerseCommand
from config import services


class CeleryCommand(TerseCommand):
    """One of Celery's own programs, as a process beside the web server.

    Not through Celery's command line, which would read variables such as BROKER_URL.
    """

    def check_services(self) -> None:
        if settings.EMBEDDED:
            raise CommandError("REDIS_URL is not set, so `tafel serve` runs this by itself.")
        services.check_services()
