import bz2
import re
from contextlib import suppress

import pytest
from django.db import OperationalError, connection

from games.catalog import find_game
from games.engine.reader import read_record
from games.engine.replay import check
from games.matches.models import Archive, Entry, Seat
from games.matches.play.interruptions import resign
from games.matches.store import archiving
from games.matches.store.archiving import archive_backlog, archive_match
from tests.harness.tables import begun, conceded, played_out, stored


def test_archiving_replaces_the_rows_and_nobody_can_tell(ann, ben, cy, client):
    match_id = played_out(ann, ben, cy, listed=True, rated=True)
    pages = [f"/t/{match_id}/record.json", f"/t/{match_id}/log/", "/@Ann/", "/@Ann/history/"]

    def shown():
        return [re.sub(rb'token" value="\w+"', b"", client.get(page).content) for page in pages]

    before = shown()
    archive_match(match_id)
    archive_match(match_id)
    assert not Entry.objects.exists()
    assert shown() == before
    verdict = check(find_game("mana-mana"), read_record(before[0]))
    assert (verdict.status, verdict.secret_checked) == ("finished", True)


def test_an_archive_holds_no_names(ann, ben, cy):
    archive_match(played_out(ann, ben, cy))
    assert b"Ann" not in bz2.decompress(Archive.objects.get().record)


def test_a_match_that_ended_early_has_standings_but_no_result(ann, client):
    match_id = begun(ann)
    resign(match_id, ann)
    archive_match(match_id)
    record = client.get(f"/t/{match_id}/record.json").json()
    assert "result" not in record
    assert record["players"][0] == {"name": "Ann", "resigned": True}
    assert record["standings"]["ranks"] == [3, 1, 1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Entry.objects.filter(number=5).update(move="pass"),
        lambda: Entry.objects.order_by("number").last().delete(),
        lambda: Seat.objects.update(score=1000),
        lambda: Seat.objects.update(rank=3),
    ],
)
def test_a_match_that_fails_its_proof_keeps_its_rows(ann, ben, cy, damage):
    match_id = played_out(ann, ben, cy)
    damage()
    rows = Entry.objects.count()
    archive_match(match_id)
    assert stored(match_id).archive_fault
    assert (Entry.objects.count(), Archive.objects.count()) == (rows, 0)


def test_a_match_in_play_is_not_archived(ann):
    archive_match(begun(ann))
    assert not Archive.objects.exists()


def test_killed_at_any_query_it_loses_nothing_and_can_run_again(ann, ben, cy, client):
    match_id = conceded(ann, ben, cy)
    record = client.get(f"/t/{match_id}/record.json").content
    kills = 0
    while stored(match_id).awaits_archive:
        left = iter(range(kills))

        def die(execute, sql, *rest, left=left):
            if "SAVEPOINT" not in sql and next(left, None) is None:
                raise OperationalError
            return execute(sql, *rest)

        with suppress(OperationalError), connection.execute_wrapper(die):
            archive_match(match_id)
        assert client.get(f"/t/{match_id}/record.json").content == record
        kills += 1
    assert kills > 5
    assert (Entry.objects.count(), stored(match_id).archive_fault) == (0, "")


def test_rules_that_raise_hold_up_no_backlog_and_staff_are_told(
    ann, ben, cy, monkeypatch, admin, client_of
):
    broken, sound = conceded(ann, ben, cy), conceded(ann, ben, game="battle-royale")
    monkeypatch.setattr(archiving, "archive_soon", archive_match)
    with monkeypatch.context() as bug:
        bug.setattr(type(find_game("mana-mana")), "apply", lambda *move: 1 / 0)
        archive_backlog()
    assert "ZeroDivisionError" in stored(broken).archive_fault
    assert Archive.objects.get().match_id == sound
    desk = client_of(admin)
    assert "Matches that failed their proof: 1" in desk.get("/admin/").text
    assert broken in desk.get("/admin/matches/?status=faulty").text
    desk.post(f"/admin/matches/{broken}/", {"deed": "archive", "reason": "Fixed", "minutes": 5})
    archive_backlog()
    assert Archive.objects.count() == 2
