import pytest

from games.catalog import current_games
from games.features.rematch.actions import rematch
from games.http.process import process
from games.matches.models import Seat
from games.matches.play.interruptions import resign
from games.matches.render import presence
from tests.harness.api import first_move, program
from tests.harness.tables import begun, conceded, opened, seen_by, stored

DUEL = {"game": "battle-royale", "seats": 2}


def names(answer):
    return [player["name"] for player in answer.json()["players"]]


def test_a_program_invites_and_another_declines_or_accepts(ann, ben, cy):
    host = program(ann)
    path = f"/matches/{host('/matches', DUEL).json()['id']}"
    assert host(f"{path}/invite", {"name": "ben"}).json()["players"][1]["invited"]
    assert names(program(ben)(f"{path}/decline", "")) == ["Ann"]
    assert names(host(f"{path}/invite", {"name": "Ben"})) == ["Ann", "Ben"]
    program(ben)(f"{path}/decline", "")
    host(f"{path}/invite", {"name": "Cy"})
    assert program(cy)(f"{path}/join", "").json()["status"] == "playing"


def test_anyone_can_leave_and_only_the_host_can_close(ann, ben):
    path = f"/matches/{opened(ann, ben)}"
    assert program(ben)(f"{path}/close", "").status_code == 403
    assert names(program(ben)(f"{path}/leave", "")) == ["Ann"]
    assert program(ann)(f"{path}/close", "").json()["status"] == "aborted"
    assert program(ann)("/matches").json()["matches"] == []


def test_a_program_resigns_or_aborts(ann, ben):
    call = program(ann)
    assert call(f"/matches/{begun(ann, ben, **DUEL)}/resign", "").json()["result"]["ranks"][0] == 2
    assert call(f"/matches/{begun(ann, ben, **DUEL)}/abort", "").json()["status"] == "aborted"


def test_a_program_takes_its_seat_back_from_the_stand_in(ann, ben):
    call, path = program(ann), f"/matches/{begun(ann, ben)}"
    ann.seats.update(misses_in_a_row=2)
    assert call(path).json()["players"][0]["away"]
    assert not call(f"{path}/come-back", "").json()["players"][0]["away"]


def test_over_days_a_program_chooses_its_own_captures(ann, ben):
    match_id = opened(ann, speed="async", starts_when_full=True, **DUEL)
    program(ben)(f"/matches/{match_id}/join", "")
    assert dict(Seat.objects.values_list("name", "delegates")) == {"Ann": True, "Ben": False}


def test_a_move_through_a_token_marks_a_seat_and_looking_does_not(ann, ben, client):
    match_id = begun(ann, ben)
    call, path = program(ann), f"/matches/{match_id}"
    match = call(path).json()
    assert "Played by a program" not in client.get(f"/t/{match_id}/").text
    after = call(f"{path}/moves", first_move(match)).json()
    assert [player["program"] for player in after["players"]] == [True, False, False]
    assert "Played by a program" in client.get(f"/t/{match_id}/").text


@pytest.mark.parametrize("game", current_games())
def test_the_waiting_room_and_the_result_show_the_mark(ann, ben, client, game):
    match_id = opened(ann, game=game, starts_when_full=True)
    program(ben)(f"/matches/{match_id}/join", "")
    assert ">Program<" in client.get(f"/t/{match_id}/").text
    finished = begun(ann, game=game)
    ann.seats.update(is_program=True)
    resign(finished, ann)
    assert client.get(f"/t/{finished}/").text.count("<small>program</small>") == 1


@pytest.mark.parametrize("seated", [False, True])
def test_a_program_cannot_spoil_a_rated_table_in_the_lobby(ann, ben, seated):
    match_id = opened(ann, *[ben] * seated, listed=True, rated=True)
    assert program(ben)(f"/matches/{match_id}/join", "").status_code == 403
    assert seen_by(match_id, ann).public.settings.rated
    casual = opened(ann, listed=True)
    assert names(program(ben)(f"/matches/{casual}/join", "")) == ["Ann", "Ben"]


@pytest.mark.parametrize("action", ["resign", "abort", "come-back"])
def test_a_token_cannot_act_in_a_rated_match(ann, ben, action):
    match_id = begun(ann, ben, rated=True, **DUEL)
    revision = stored(match_id).revision
    assert program(ann)(f"/matches/{match_id}/{action}", "").status_code == 403
    assert stored(match_id).revision == revision


def test_a_token_only_watches_a_rated_match_until_it_is_over(ann, ben, cy, frozen):
    match_id = begun(ann, ben, rated=True, **DUEL)
    path = f"/matches/{match_id}"
    assert seen_by(match_id, ann).view.hand
    assert program(ann)(path).json() == program(cy)(path).json()
    assert program(ann)(f"{path}/join", "").json() == program(cy)(path).json()
    resign(match_id, ben)
    assert program(ann)(path).json()["seat"] == 0


def test_a_stream_is_not_presence_at_a_rated_table(ann, ben):
    next_id = rematch(conceded(ann, ben, rated=True, **DUEL), ann)
    presence.connect(next_id, ben.pk, process.id, "json")
    assert stored(next_id).status == "open"
    playing = begun(ann, ben, rated=True, **DUEL)
    ben.seats.update(misses_in_a_row=2)
    seat = presence.connect(playing, ben.pk, process.id, "json")[1].seat_of(ben.pk)
    assert (seat.connected, seat.away) == (False, True)
