"""The background work of `tafel serve`: SQLite's checkpoints and the daily backup."""

import logging
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Event, Thread

from django.conf import settings
from django.db import connection

from config import database, sqlite
from config.backups import keeping

SECONDS_BETWEEN_CHECKPOINTS = 1
SECONDS_BETWEEN_LOOKS, SECONDS_AFTER_A_FAILED_BACKUP = 60, 3600

logger = logging.getLogger(__name__)


@contextmanager
def running() -> Iterator[None]:
    with ExitStack() as ending:
        backups, stopping = DailyBackups(), Event()
        ending.callback(backups.stop)
        ending.callback(stopping.set)
        _repeat(partial(backups.look, stopping), SECONDS_BETWEEN_LOOKS, stopping)
        if connection.vendor == "sqlite":
            checkpoint = partial(sqlite.checkpoint_if_full, sqlite.database_file())
            _repeat(checkpoint, SECONDS_BETWEEN_CHECKPOINTS, stopping)
        yield


class DailyBackups:
    process: subprocess.Popen[bytes] | None = None

    def look(self, stopping: Event) -> None:
        keeping.prune()
        try:
            wanted = keeping.daily_is_due() and database.holds_a_site()
        finally:
            connection.close()
        if wanted and not stopping.is_set():
            # Without -P, a `config` in the current folder would be taken for this package.
            command = [sys.executable, "-P", "-m", "config.backups"]
            paths = filter(None, [str(settings.PACKAGE.parent), os.environ.get("PYTHONPATH")])
            variables = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
            self.process = subprocess.Popen(command, env=variables)
            if self.process.wait():
                stopping.wait(SECONDS_AFTER_A_FAILED_BACKUP)

    def stop(self) -> None:
        if self.process:
            self.process.kill()


def _repeat(task: Callable[[], None], seconds: float, stopping: Event) -> None:
    def loop() -> None:
        while not stopping.is_set():
            try:
                task()
            except Exception:
                logger.exception("The data's upkeep failed, and will be tried again.")
            stopping.wait(seconds)

    Thread(target=loop, name="upkeep", daemon=True).start()
