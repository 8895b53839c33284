import pytest

from tests.harness.api import program
from tests.harness.tables import begun, played_out, stored


def test_a_match_is_made_joined_and_starts_when_it_is_full(ann, ben):
    made = program(ann)("/matches", {"game": "mana-mana", "seats": 3, "bots": 1, "turn_seconds": 9})
    match = made.json()
    assert (made.status_code, match["status"], match["seat"]) == (201, "open", None)
    assert (match["version"], match["legal"], match["view"]) == (0, [], {})
    assert not stored(match["id"]).listed
    match = program(ben)(f"/matches/{match['id']}/join", "").json()
    assert (match["status"], match["version"]) == ("playing", 1)
    assert match["seat"] in {0, 1, 2}


def test_a_move_is_answered_with_the_match_and_only_once(ann, ben):
    call, path = program(ann), f"/matches/{begun(ann, ben, turn_seconds=60)}"
    match = call(path).json()
    move = {"move": match["legal"][0], "prompt": match["prompt"]}
    after = call(f"{path}/moves", move).json()
    assert (after["version"], after["legal"], len(after["view"]["hand"])) == (2, [], 1)
    assert after["deadline"].endswith("Z")
    again = call(f"{path}/moves", move)
    assert (again.status_code, again.json()["code"]) == (409, "stale")


def test_a_spectator_has_no_seat_and_no_move(ann, ben):
    call, path = program(ben), f"/matches/{begun(ann, options={'starting_card': True})}"
    match = call(path).json()
    assert (match["seat"], match["legal"], match["view"]["hand"]) == (None, [], [])
    assert call(f"{path}/moves", {"move": "pass", "prompt": "1"}).status_code == 403


def test_the_record_comes_with_the_result(ann, ben, cy):
    call, path = program(ann), f"/matches/{played_out(ann, ben, cy)}"
    assert call(f"{path}/record").json()["result"] == call(path).json()["result"]
    assert call(f"/matches/{begun(ann)}/record").status_code == 409


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"move": "pass", "prompt": "1"}, "illegal"),
        ({"move": "\x00", "prompt": "1"}, "illegal"),
        ({"move": 5, "prompt": "1"}, "invalid"),
        ({"move": "pass"}, "invalid"),
        ([], "invalid"),
        ("{", "invalid"),
        ("", "invalid"),
        pytest.param("[" * 20_000, "invalid", id="deep"),
    ],
)
def test_a_bad_move_gets_422_and_changes_nothing(ann, body, code):
    match_id = begun(ann)
    revision = stored(match_id).revision
    answer = program(ann)(f"/matches/{match_id}/moves", body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert stored(match_id).revision == revision


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seats": 9}, "not 9"),
        ({"seats": "3"}, "seats"),
        ({"game": "\ud800"}, "game"),
        ({"bots": 3}, "fewer bots"),
        ({"bots": 0, "bot_level": "AAA"}, "bot_level"),
        ({"speed": "warp"}, "speed"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"options": {"jokers": True}}, "jokers"),
        ({"options": {"\ud800": []}}, "options"),
    ],
)
def test_a_bad_match_names_the_cause(ann, fields, cause):
    answer = program(ann)("/matches", {"game": "mana-mana", "seats": 3, **fields})
    assert (answer.status_code, answer.json()["code"]) == (422, "invalid")
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("path", ["/matches/aaaaaaaaaaaaaaaa", "/matches/%00", "/nothing", "/"])
def test_what_is_not_there_is_a_404_in_json(ann, path):
    answer = program(ann)(path)
    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
def test_a_cookie_is_no_token(ann, client_of, headers):
    answer = client_of(ann).get(f"/api/v1/matches/{begun(ann)}", headers=headers)
    assert (answer.status_code, answer.json()["code"]) == (401, "unauthorized")


def test_an_account_may_send_100_requests_a_second(ann, frozen):
    call = program(ann)
    answers = [call("/matches/none") for _ in range(101)]
    assert [answer.status_code for answer in answers] == [404] * 100 + [429]
    assert answers[-1]["Retry-After"] == "1"


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [("put", "/matches", {"GET", "POST"}), ("get", "/matches/x/resign", {"POST"})],
)
def test_a_wrong_method_is_a_405_in_json(client, db, method, path, allowed):
    answer = getattr(client, method)(f"/api/v1{path}")
    assert (answer.status_code, answer.json()["code"]) == (405, "not_allowed")
    assert set(answer["Allow"].split(", ")) == allowed


def test_a_query_of_too_many_fields_is_a_413_in_json(ann):
    answer = program(ann)("/history?" + "a&" * 1001)
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")
