from uuid import uuid4

from games.features.lobby.public_lists import public_lobby
from games.matches.clocks.heartbeat import beat
from games.matches.models import Match
from games.matches.play.interruptions import ask_for_pause
from games.matches.render import presence
from games.matches.render.player_table import tables_for_audience
from games.matches.setup.seating import leave_seat
from games.matches.store.archiving import delete_closed_tables
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.api import first_move, program
from tests.harness.tables import begun, opened, seen_by, stored

PROCESS = uuid4()


def listed():
    return [table.public.id for table in public_lobby().open]


def test_a_table_leaves_the_lobby_with_its_host_and_returns_with_them(ann, wait):
    match_id = opened(ann, listed=True)
    socket, _ = presence.connect(match_id, ann.pk, PROCESS)
    wait(hours=1)
    presence.disconnect(match_id, socket)
    wait(10)
    assert listed() == [match_id]
    wait(10)
    assert listed() == []
    presence.connect(match_id, ann.pk, PROCESS)
    assert listed() == [match_id]


def test_a_table_without_its_host_closes_and_is_later_deleted(ann, wait):
    match_id = opened(ann)
    wait(minutes=31)
    delete_closed_tables()
    assert stored(match_id).ending == "closed"
    wait(days=8)
    delete_closed_tables()
    assert not Match.objects.exists()


def test_a_match_that_everyone_has_walked_away_from_ends_without_being_played_out(ann, ben, wait):
    match_id = begun(ann, ben, turn_seconds=30)
    wait(minutes=4)
    assert (stored(match_id).status, stored(match_id).log_length) == ("playing", 6)
    wait(minutes=4)
    assert (stored(match_id).ending, stored(match_id).log_length) == ("abandoned", 6)


def test_without_a_clock_a_match_ends_a_day_after_the_last_person_left(ann, wait):
    left, paused, attended = begun(ann), begun(ann), begun(ann)
    ask_for_pause(paused, ann)
    presence.connect(attended, ann.pk, PROCESS)
    wait(hours=25)
    assert [stored(m).ending for m in (left, paused, attended)] == ["abandoned", "abandoned", ""]


def test_a_seat_is_connected_until_its_last_tab_closes(ann):
    match_id = begun(ann)
    tabs = [presence.connect(match_id, ann.pk, PROCESS)[0] for _ in range(2)]
    for tab in tabs:
        assert seen_by(match_id, ann).you.connected
        presence.disconnect(match_id, tab)
    assert not seen_by(match_id, ann).you.connected


def test_only_the_frames_that_a_socket_wants_are_made(ann, ben, cy):
    match_id = opened(ann, ben)
    assert not tables_for_audience(LoadedMatch.load(match_id))
    presence.connect(match_id, ben.pk, PROCESS)
    presence.connect(match_id, cy.pk, PROCESS, "json")
    program = (None, "json", "en")
    assert tables_for_audience(LoadedMatch.load(match_id)).keys() == {
        (ben.pk, "html", "en"),
        program,
    }
    leave_seat(match_id, ben)
    assert tables_for_audience(LoadedMatch.load(match_id)).keys() == {(None, "html", "en"), program}


def test_the_sockets_of_a_process_that_died_are_forgotten(ann, ben, frozen):
    match_id, dead = begun(ann, ben), uuid4()
    for user, process in ((ann, dead), (ben, PROCESS)):
        beat(process)
        presence.connect(match_id, user.pk, process)
    frozen.shift(11)
    beat(PROCESS)
    presence.forget_dead_processes()
    assert [c.connected for c in seen_by(match_id, None).public.seats] == [False, True, False]
    assert not beat(dead)


def test_bots_wait_for_the_only_person_and_race_on_after_a_countdown(ann, wait):
    match_id = begun(ann, game="manga-manga")
    socket, _ = presence.connect(match_id, ann.pk, PROCESS)
    while not stored(match_id).racing:
        wait(1)
    presence.disconnect(match_id, socket)
    left_at = stored(match_id).log_length
    wait(hours=1)
    assert (stored(match_id).status, stored(match_id).log_length) == ("playing", left_at)
    presence.connect(match_id, ann.pk, PROCESS)
    assert seen_by(match_id, ann).public.countdown_ms > 0
    wait(30)
    assert stored(match_id).log_length > left_at


def test_bots_play_on_for_a_program_that_closes_its_stream_and_polls_its_list(ann, wait):
    call = program(ann)
    match_id = call("/matches", {"game": "mana-mana", "seats": 3, "bots": 2}).json()["id"]
    path = f"/matches/{match_id}"
    socket, _ = presence.connect(match_id, ann.pk, PROCESS, "json")
    wait(60)
    assert call(f"{path}/moves", first_move(call(path).json())).status_code == 200
    presence.disconnect(match_id, socket)
    assert stored(match_id).stopped_at is None
    wait(60)
    assert call("/matches").json()["matches"][0]["your_turn"]
