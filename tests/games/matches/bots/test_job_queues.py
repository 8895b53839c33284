import os
import signal
from queue import SimpleQueue

import pytest

from games.matches.bots.job_queues import JobQueue, fair_share
from games.matches.bots.jobs import SearchJob
from games.matches.bots.search_process import SearchProcess
from tests.games.catalog.mana_mana.positions import GAME, position, seat

VIEW = GAME.view(position(seat("rrb")), 0)
JOB = SearchJob(GAME.slug, GAME.version, VIEW)


@pytest.fixture
def search_process():
    search_process = SearchProcess(niceness=1, hung_after_seconds=60)
    assert search_process.answer(JOB, 0.01)[0] in GAME.legal(VIEW)
    yield search_process
    search_process.close()


def test_it_thinks_at_a_lower_priority_and_ends_with_its_pipe(search_process):
    assert os.getpriority(os.PRIO_PROCESS, search_process.process.pid) == min(os.nice(0) + 1, 19)
    search_process.process.stdin.close()
    assert search_process.process.wait(60) == 0


def test_a_process_that_hangs_is_replaced(search_process):
    hung, search_process.hung_after_seconds = search_process.process, 0.05
    hung.send_signal(signal.SIGSTOP)
    assert search_process.answer(JOB, 0.01) is None
    assert hung.poll() == -signal.SIGKILL
    search_process.hung_after_seconds = 60
    assert search_process.answer(JOB, 0.01)


def test_a_job_whose_time_has_passed_is_dropped():
    lane, answers = JobQueue(1, niceness=0, hung_after_seconds=60), SimpleQueue()
    lane.submit(JOB, lambda plan: answers.put("late"), seconds=0.01, within=-1)
    lane.submit(JOB, lambda plan: answers.put("in time"), seconds=0.01)
    assert answers.get(timeout=60) == "in time"
    lane.search_processes[0].close()


def test_under_load_a_job_thinks_less():
    assert fair_share(0.9, left=2, waiting=0) == 0.9
    assert fair_share(0.9, left=2, waiting=2) == 0.3
    assert fair_share(0.9, left=0.4, waiting=1) == 0.2
