"""What a process remembers of a match is worked out once, and never outlives a restore."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import connections
from django.test import Client

from games.engine import timeline
from games.features.replays import loading
from games.features.replays.loading import TIMELINES_REMEMBERED, Timelines
from games.features.replays.models import Upload
from games.features.reviews.actions import ask_for_review
from games.matches.play.interruptions import resign
from games.matches.play.moves import play_move
from games.matches.store.archiving import archive_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import pack
from games.matches.store.records import record_of
from tests.harness.tables import begun, played_out, seen_by

pytestmark = pytest.mark.django_db(transaction=True)

PEOPLE = 8


@pytest.fixture
def backup(settings, tmp_path):
    """Make one, and give the function that restores it."""

    def make():
        call_command("backup", file := tmp_path / "site.zip", stdout=StringIO())
        return lambda: call_command("restore", file, "--replace", stdout=StringIO())

    settings.TAFEL_DATA = tmp_path
    return make


def move(match_id, user, choice):
    table = seen_by(match_id, user)
    play_move(match_id, user, table.legal[choice], table.prompt)
    return table.legal[choice]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["match", "upload"])
def test_people_who_open_a_cold_replay_together_wait_for_one_working_out(ann, ben, cy, kind):
    archive_match(match_id := played_out(ann, ben, cy))
    upload = Upload.objects.create(record=pack(record_of(LoadedMatch.load(match_id))))
    path = f"/t/{match_id}/replay/" if kind == "match" else upload.get_absolute_url()
    together, calls = Barrier(PEOPLE), []
    counted = {timeline.Timeline.__init__.__code__: "replay", timeline.check.__code__: "check"}

    def note(table, event, argument):
        if event == "call" and table.f_code in counted:
            calls.append(counted[table.f_code])
            # Long enough for the others to arrive, which is all that makes them work it out too.
            time.sleep(0.3)

    def open_replay(_number):
        together.wait()
        sys.setprofile(note)
        try:
            return Client().get(path).status_code
        finally:
            sys.setprofile(None)
            connections.close_all()

    with ThreadPoolExecutor(PEOPLE) as threads:
        assert set(threads.map(open_replay, range(PEOPLE))) == {200}
    assert calls == ["replay", "check"]


def test_only_those_last_asked_for_are_kept():
    timelines, worked_out = Timelines(), []
    for key in [*range(TIMELINES_REMEMBERED), 0, "new", 0, 1]:
        timelines.get(key, lambda key=key: worked_out.append(key) or object())
    assert worked_out[TIMELINES_REMEMBERED:] == ["new", 1]


@pytest.mark.parametrize("ends", [False, True])
def test_a_replay_shows_no_move_that_a_restore_has_undone(ann, ben, cy, client, backup, ends):
    match_id, shown = begun(ann, ben, cy), []
    restore = backup()
    for choice in (0, -1):
        played = move(match_id, ann, choice)
        for user in (ben, cy) if ends else ():
            resign(match_id, user)
        client.get(f"/t/{match_id}/replay/")
        shown.append(
            loading.replay_of_match(LoadedMatch.load(match_id)).timeline.record.log[-1].move
        )
        assert shown[-1] == played
        restore()
    assert len(set(shown)) == 2


@pytest.mark.slow
def test_a_review_is_of_the_moves_since_the_restore(ann, ben, cy, backup, backstage):
    match_id = begun(ann, ben, cy)
    restore = backup()
    for choice in (0, -1):
        played = move(match_id, ann, choice)
        for user in (ben, cy):
            resign(match_id, user)
        ask_for_review(match_id, ann)
        backstage.run_tasks()
        job, *_rest = backstage.jobs.pop()
        assert list(job.stretch.played) == [played]
        restore()


def test_a_bot_follows_no_plan_for_a_position_that_was_undone(ann, backup, backstage):
    match_id = begun(ann, bot="strong")
    restore = backup()
    for choice in (0, -1):
        move(match_id, ann, choice)
        backstage.run_tasks()
        assert len(backstage.jobs) == 1
        backstage.answer()
        restore()
