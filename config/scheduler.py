"""The scheduler of the tasks that repeat."""

from celery import beat


class Scheduler(beat.Scheduler):
    def adjust(self, n: float, drift: float = 0) -> float:
        """Celery would wake 10 ms before each task and spin until it is due, holding up moves."""
        return n
