import zlib

import pytest

from games.actions.archiving import archive_match
from games.actions.interruptions import resign
from games.engine.reader import read_record
from games.engine.replay import check
from games.matches.models import Archive, Entry, Seat
from games.rules import find_game
from tests.harness.tables import begun, played_out, stored


def test_archiving_replaces_the_rows_and_nobody_can_tell(ann, ben, cy, client):
    match_id = played_out(ann, ben, cy)
    pages = [f"/t/{match_id}/record.json", f"/t/{match_id}/log/"]
    before = [client.get(page).content for page in pages]
    archive_match(match_id)
    archive_match(match_id)
    assert not Entry.objects.exists()
    assert [client.get(page).content for page in pages] == before
    verdict = check(find_game("mana-mana"), read_record(before[0]))
    assert (verdict.status, verdict.secret_checked) == ("finished", True)


def test_an_archive_holds_no_names(ann, ben, cy):
    archive_match(played_out(ann, ben, cy))
    assert b"Ann" not in zlib.decompress(Archive.objects.get().record)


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
