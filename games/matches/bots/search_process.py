"""Starting one search process, and sending it jobs.

It is a plain subprocess, since a Celery worker's children may not use `multiprocessing`.
"""

import atexit
import logging
import pickle
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Timer
from typing import Any

from games.matches.bots.jobs import Job

# Started in this folder, the child imports this `games` package and no other that is installed.
ROOT = Path(__file__).parents[3]

logger = logging.getLogger(__name__)


class SearchProcess:
    def __init__(self, niceness: int, hung_after_seconds: float) -> None:
        self.command = [sys.executable, "-m", "games.matches.bots", str(niceness)]
        self.hung_after_seconds = hung_after_seconds
        self.process: subprocess.Popen[bytes] | None = None
        self.retired = False
        atexit.register(self._retire)

    def answer(self, job: Job, seconds: float) -> Any:
        """Return None if the process dies or hangs. The next job then gets a new process."""
        if self.retired:
            return None
        # Both processes share the monotonic clock, so a slow start shortens the search.
        ends = time.monotonic() + seconds
        watchdog = Timer(self.hung_after_seconds, self.stop)
        watchdog.daemon = True
        watchdog.start()
        try:
            process = self._running()
            assert process.stdin is not None
            assert process.stdout is not None
            pickle.dump((job, ends), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            if not (self.close() == -signal.SIGINT or self.retired):
                logger.warning("A search process gave no answer: %r", error)
            return None
        finally:
            watchdog.cancel()

    def stop(self) -> None:
        if process := self.process:
            process.kill()
            process.wait()

    def _retire(self) -> None:
        self.retired = True
        self.stop()

    def _running(self) -> subprocess.Popen[bytes]:
        if self.process is None or self.process.poll() is not None:
            self.close()
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(self.command, stdin=pipe, stdout=pipe, cwd=ROOT)
        return self.process

    def close(self) -> int | None:
        """Stop the process and return its exit status, or None if there was no process."""
        self.stop()
        if process := self.process:
            # Leaving the `with` closes the process's pipes, one of which may be broken.
            with suppress(OSError), process:
                self.process = None
        return process.returncode if process else None
