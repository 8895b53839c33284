"""Thinking processes and Celery, replaced by queues that a test empties when it likes."""

from collections import deque

from celery import current_app

from games import tasks
from games.features.reviews import actions
from games.matches.bots import job_queues

SECONDS = 0.01
TASKS = {
    "games.ponder": tasks.start_searches,
    "games.review": tasks.review,
    "games.trial": tasks.trial,
    "games.daily": tasks.try_daily_deal,
}


class Backstage:
    def __init__(self, monkeypatch):
        self.jobs, self.tasks = deque(), deque()
        monkeypatch.setattr(job_queues, "searches", lambda: self)
        monkeypatch.setattr(job_queues, "reviews", lambda: self)
        monkeypatch.setattr(job_queues, "trials", lambda: self)
        monkeypatch.setattr(current_app, "send_task", self._send_task)
        monkeypatch.setattr(actions, "EFFORT", 0.01)

    def submit(self, job, deliver, seconds=None, within=None):
        self.jobs.append((job, deliver, seconds))

    def run_tasks(self):
        while self.tasks:
            task, arguments = self.tasks.popleft()
            task(*arguments)

    def answer(self, answer=None):
        """The next job, by its own answer or this one. Gives the seconds that it was allowed."""
        self.run_tasks()
        job, deliver, seconds = self.jobs.popleft()
        deliver(answer or job.run(SECONDS))
        self.run_tasks()
        return seconds

    def finish(self):
        self.run_tasks()
        while self.jobs:
            self.answer()

    def _send_task(self, name, arguments, **options):
        if task := TASKS.get(name):
            self.tasks.append((task, arguments))
