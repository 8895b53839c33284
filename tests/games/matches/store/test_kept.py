"""A move is worked out on a kept copy, and stored only if nobody has written to the match since."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts import hooks as account_hooks
from games.catalog import current_games
from games.matches import hooks
from games.matches.clocks.heartbeat import give_back_downtime
from games.matches.clocks.uptime import Heartbeat
from games.matches.models import Match, Seat
from games.matches.play.drafting import confirm_step
from games.matches.play.interruptions import abort
from games.matches.play.moves import play_move
from games.matches.refusals import Illegal, NotFound, Stale
from games.matches.store import kept
from games.matches.store.editing import edit_match
from games.matches.store.kept import kept_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.together import Edit, apply_edit
from tests.harness.tables import begun, move_for, seen_by, stored


def values_of(loaded):
    return [row.stored_values for row in (loaded.match, *loaded.seats)]


def is_kept_as_stored(match_id):
    return values_of(kept_match(match_id)) == values_of(LoadedMatch.load(match_id))


def count_up(loaded):
    loaded.seats[0].draft_edits += 1


def saved(row, **changes):
    vars(row).update(changes)
    row.save()


def renamed(seat):
    seat.name = "Eve"
    return seat


def outage():
    Heartbeat.objects.create(pk=1, at=timezone.now() - timedelta(minutes=5))
    give_back_downtime()


WRITES = {
    "matches updated": lambda: Match.objects.update(listed=True),
    "match saved": lambda: saved(Match.objects.get(), listed=True),
    "seats updated": lambda: Seat.objects.update(name="Eve"),
    "seats that leave the filter": lambda: Seat.objects.filter(name="Ben").update(name="Eve"),
    "a match's seats": lambda: Match.objects.get().seats.update(name="Eve"),
    "seats in bulk": lambda: Seat.objects.bulk_update(map(renamed, Seat.objects.all()), ["name"]),
    "seat saved": lambda: saved(Seat.objects.get(position=1), name="Eve"),
    "seat deleted": lambda: Seat.objects.get(position=2).delete(),
    "seats deleted": lambda: Seat.objects.filter(position=2).delete(),
    "seat created": lambda: Match.objects.get().seats.create(position=3),
    "seats created": lambda: Seat.objects.bulk_create(
        [Seat(match=Match.objects.get(), position=3)]
    ),
    "outage": outage,
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_every_way_of_writing_raises_the_revision_and_is_seen_by_the_next_edit(ann, ben, write):
    match_id = begun(ann, ben, turn_seconds=60)
    revision, seen = stored(match_id).revision, []
    write()
    written = values_of(LoadedMatch.load(match_id))
    assert written[0]["revision"] > revision
    assert written[0]["stamp"] != kept_match(match_id).match.stamp
    apply_edit(Edit(match_id, lambda loaded: (seen.append(values_of(loaded)), count_up(loaded))))
    assert seen[-1] == written
    assert is_kept_as_stored(match_id)


def test_the_keys_that_django_clears_on_a_deletion_are_not_missed(ann, ben, monkeypatch):
    monkeypatch.setattr(account_hooks, "before_deleting", [])
    monkeypatch.setattr(account_hooks, "delete", [])
    match_id = begun(ann, ben)
    ben.delete()
    assert apply_edit(Edit(match_id, count_up)).seats[1].user_id is None
    ann.seats.update(user=None)
    apply_edit(Edit(match_id, count_up))
    ann.delete()
    assert apply_edit(Edit(match_id, count_up)).match.host_id is None


def test_a_write_in_plain_sql_is_not_missed_if_it_raises_the_revision(ann, ben):
    match_id = begun(ann, ben)
    connection.cursor().execute("UPDATE games_match SET seat_count = 4, revision = revision + 1")
    assert apply_edit(Edit(match_id, count_up)).match.seat_count == 4


def test_a_private_write_keeps_the_revision_but_is_not_missed(ann, ben):
    match_id = begun(ann, ben)
    revision = stored(match_id).revision
    ann.seats.update_privately(draft_edits=5)
    assert stored(match_id).revision == revision
    assert apply_edit(Edit(match_id, count_up)).seats[0].draft_edits == 6


def test_a_direct_write_during_an_edit_is_not_missed(ann, ben):
    match_id = begun(ann, ben)
    with edit_match(match_id) as loaded:
        ann.seats.update(draft_edits=5)
        loaded.match.listed = True
    loaded = apply_edit(Edit(match_id, count_up))
    assert (loaded.seats[0].draft_edits, loaded.match.listed) == (6, True)


def test_a_copy_is_not_trusted_when_its_revision_comes_a_second_time(ann, ben, monkeypatch):
    match_id = begun(ann, ben)
    with transaction.atomic():
        undone = apply_edit(Edit(match_id, count_up))
        transaction.set_rollback(True)
    with monkeypatch.context() as another_process:
        another_process.setattr(kept, "_kept", kept.OrderedDict())
        assert move_for(match_id, ann).match.revision == undone.match.revision
    loaded = apply_edit(Edit(match_id, count_up))
    assert (loaded.seats[0].draft_edits, loaded.seats[0].has_moved) == (1, True)


def test_a_move_that_only_the_old_copy_would_refuse_is_stored(ann, ben):
    match_id = begun(ann, ben)
    with edit_match(match_id) as loaded:
        loaded.match.paused = True
    Match.objects.update(paused=False)
    assert move_for(match_id, ann).seats[0].has_moved


def test_a_move_at_a_deleted_table_is_refused(ann, ben):
    match_id = begun(ann, ben)
    table = seen_by(match_id, ann)
    Match.objects.all().delete()
    with pytest.raises(NotFound):
        play_move(match_id, ann, table.legal[0], table.prompt)


def test_a_refused_or_failed_change_leaves_no_trace(ann, ben, monkeypatch):
    match_id = begun(ann, ben)

    def fail(loaded):
        loaded.match.options["spoilt"] = True
        loaded.seats[0].forced_entries.append(7)
        raise ZeroDivisionError

    with pytest.raises(Illegal):
        play_move(match_id, ann, "nonsense", seen_by(match_id, ann).prompt, program=True)
    monkeypatch.setattr(hooks, "before_saving", [fail])
    with pytest.raises(ZeroDivisionError):
        move_for(match_id, ann)
    assert is_kept_as_stored(match_id)


def test_what_a_caller_does_to_a_stored_match_does_not_reach_the_copy(ann, ben):
    loaded = move_for(match_id := begun(ann, ben), ann)
    loaded.match.deadlines.clear()
    loaded.seats[0].forced_entries.append(7)
    assert is_kept_as_stored(match_id)


@pytest.mark.parametrize("game", current_games())
def test_the_copy_equals_the_rows_after_every_move(ann, ben, cy, wait, game):
    match_id, random = begun(ann, ben, cy, game=game, secret="07" * 32), Random(1)
    for _ in range(15):
        for user in (ann, ben, cy):
            table = seen_by(match_id, user)
            with suppress(Illegal, Stale):
                if table.must_confirm:
                    confirm_step(match_id, user, table.prompt)
                elif table.legal:
                    play_move(
                        match_id, user, random.choice(table.legal), table.prompt, drafting=True
                    )
            assert is_kept_as_stored(match_id)
        wait(1)
    assert stored(match_id).log_length > 5


def test_only_the_latest_matches_under_way_are_kept(ann, monkeypatch):
    monkeypatch.setattr(kept, "_kept", kept.OrderedDict())
    monkeypatch.setattr(kept, "MOST_KEPT", 2)
    first, second = begun(ann), begun(ann)
    move_for(first, ann)
    third = begun(ann)
    assert [bool(kept_match(each)) for each in (first, second, third)] == [True, False, True]
    abort(third, ann)
    assert kept_match(third) is None
