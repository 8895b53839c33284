from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.matches.models import Entry, Match
from games.matches.play.moves import play_move
from games.matches.refusals import Forbidden, Illegal, Stale
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, move_for, person, played_out, seen_by, stored


def test_a_move_is_logged_and_passes_the_turn(ann, ben):
    match_id = begun(ann, ben)
    move = seen_by(match_id, ann).legal[0]
    play_move(match_id, ann, f"  {move.upper()} ", "1")
    assert Entry.objects.values_list("actor", "move").get(number=1) == ("0", move)
    assert (seen_by(match_id, ann).legal, seen_by(match_id, ben).prompt) == ([], "2")


@pytest.mark.parametrize(
    ("who", "move", "prompt", "refusal", "reason"),
    [
        ("Ann", "lay red 1 0", "1", Illegal, "don’t hold that many"),
        ("Ann", "pass", "1", Illegal, "only when you have no other move"),
        ("Ann", "take red \u00b2", "1", Illegal, "not a move"),
        ("Ann", "take\x00", "1", Illegal, "not a move"),
        ("Ann", "take red 1", "0", Stale, "too late"),
        ("Ann", "take red 1", None, Stale, "too late"),
        ("Ben", "take red 1", "1", Illegal, "not your turn"),
        ("Ben", "take red 1", None, Illegal, "not your turn"),
        ("Cy", "take red 1", "1", Forbidden, "no seat"),
    ],
)
def test_a_refused_move_changes_nothing_and_says_why(ann, ben, who, move, prompt, refusal, reason):
    match_id = begun(ann, ben)
    before = Match.objects.values().get()
    with pytest.raises(refusal, match=reason):
        play_move(match_id, person(who), move, prompt)
    assert Match.objects.values().get() == before
    assert Entry.objects.count() == 1


def test_an_old_tab_cannot_answer_the_next_question(ann, ben, cy):
    match_id = begun(ann, ben, cy)
    for user in (ann, ben, cy):
        move_for(match_id, user)
    with pytest.raises(Stale):
        play_move(match_id, ann, seen_by(match_id, ann).legal[0], "1")


@pytest.mark.django_db(transaction=True)
def test_requests_racing_with_one_move_store_it_once(ann, ben):
    match_id = begun(ann, ben)
    move, together = seen_by(match_id, ann).legal[0], Barrier(6)

    def send(_):
        try:
            together.wait()
            play_move(match_id, ann, move, "1")
            return "stored"
        except Stale:
            return "stale"
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        assert sorted(threads.map(send, range(6))) == ["stale"] * 5 + ["stored"]
    assert Entry.objects.count() == stored(match_id).log_length == 2


@pytest.mark.django_db(transaction=True)
def test_a_move_reads_nothing_and_is_one_round_trip_to_postgresql(ann, ben, cy):
    """A hook that queries on every move would send every move the slow way, under a lock."""
    match_id = begun(ann, ben, cy)
    for user in (ann, ben, cy):
        move_for(match_id, user)
    table, sent = seen_by(match_id, ann), []

    def note(execute, sql, *rest):
        sent.append([statement.split()[0] for statement in sql.split(";")])
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        play_move(match_id, ann, table.legal[0], table.prompt)
    if connection.vendor == "postgresql":
        assert sent == [["UPDATE", "INSERT"]]
    else:
        assert sent == [["BEGIN"], ["UPDATE"], ["INSERT"]]


def test_the_last_move_ranks_the_seats(ann, ben, cy):
    table = LoadedMatch.load(played_out(ann, ben, cy))
    assert (table.match.status, table.match.due_at) == ("finished", None)
    assert table.standings == table.game.result(table.state)


def test_a_snapshot_that_cannot_be_read_is_rebuilt_from_the_log(ann, ben):
    match_id = begun(ann, ben)
    state = move_for(match_id, ann).state
    Match.objects.update(snapshot='{"from": "another release"}')
    assert LoadedMatch.load(match_id).state == state
