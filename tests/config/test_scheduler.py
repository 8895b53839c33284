import time

from celery.utils.imports import instantiate

from config.celery import app


def test_the_scheduler_sleeps_until_a_task_is_due(monkeypatch):
    scheduler, sent, ticks = instantiate(app.conf.beat_scheduler, app), [], 0
    monkeypatch.setattr(scheduler, "apply_entry", lambda entry, **_: sent.append(entry.name))
    while sent.count("games.sweep") < 2:
        pause, ticks = scheduler.tick(), ticks + 1
        time.sleep(max(pause, 0))
    assert ticks <= 3 * len(sent)
