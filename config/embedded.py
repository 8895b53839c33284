"""A real Celery worker and beat, in threads of the web server."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any

from celery import beat
from celery.concurrency.thread import TaskPool
from django.conf import settings
from django.core.management import CommandError
from filelock import Timeout

from config import data_folder
from config.celery import app

WORKER_THREADS = 2
START_SECONDS = 30


@contextmanager
def sole_server() -> Iterator[None]:
    """Two embedded servers on one folder would each miss the other's moves."""
    lock = data_folder.lock(settings.TAFEL_DATA / "serve.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise CommandError(
            f"Another server is using {settings.TAFEL_DATA}. Stop it, or set TAFEL_DATA."
        ) from None
    try:
        yield
    finally:
        lock.release()


class _Pool(TaskPool):
    """The worker goes on fetching tasks until the process ends, and would log each as a crash."""

    is_stopped = False

    def on_stop(self) -> None:
        self.is_stopped = True
        super().on_stop()

    def on_apply(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().on_apply(*args, **kwargs)
        except RuntimeError:
            if not self.is_stopped:
                raise
            return None


@contextmanager
def worker_and_beat() -> Iterator[None]:
    ready = Event()
    worker: Any = app.WorkController(
        pool_cls=_Pool,
        concurrency=WORKER_THREADS,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
        ready_callback=lambda consumer: ready.set(),
    )
    scheduler = beat.Service(app, scheduler_cls=app.conf.beat_scheduler)
    Thread(target=worker.start, name="worker", daemon=True).start()
    if not ready.wait(START_SECONDS):
        raise CommandError("The worker did not start.")
    Thread(target=scheduler.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        # Stopping the whole worker takes seconds. Running tasks finish, and the deadlines of
        # those that were only waiting are in the database.
        scheduler.stop()
        worker.timer.stop()
        worker.pool.stop()
