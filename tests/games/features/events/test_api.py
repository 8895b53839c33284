import pytest

from games.features.events.models import MOST_EVENTS_UNDER_WAY, Event
from games.matches.models import Seat
from tests.harness.api import program

pytestmark = pytest.mark.django_db

NIGHT = {"name": "Tuesday night", "games": ["mana-mana"], "rounds": 1}


def test_programs_hold_a_whole_event(ann, ben, cy):
    organiser, *others = map(program, (ann, ben, cy))
    made = organiser("/events", NIGHT)
    assert (made.status_code, made.json()["status"], made.json()["round"]) == (201, "open", 0)
    path = f"/events/{made.json()['id']}"
    for other in [*others, *others]:
        assert other(f"{path}/join", {}).status_code == 200
    assert others[0](f"{path}/next-round", {}).status_code == 403

    [table] = organiser(f"{path}/next-round", {}).json()["tables"]
    assert organiser(f"{path}/next-round", {}).status_code == 409
    match = organiser(f"/matches/{table['match']}").json()
    assert (table["round"], table["number"], match["status"]) == (1, 1, "playing")
    assert table["players"] == [player["name"] for player in match["players"]]
    assert not Seat.objects.filter(is_program=False).exists()

    others[0](f"{path}/withdraw", {})
    for other in others:
        other(f"/matches/{table['match']}/resign", {})
    event = others[1](path).json()
    assert event["status"] == "finished"
    assert [(s["name"], s["place"], s["points"], s["withdrawn"]) for s in event["standings"]] == [
        ("Ann", 1, 6.0, False),
        ("Ben", 2, 1.5, True),
        ("Cy", 2, 1.5, False),
    ]
    assert organiser(f"{path}/join", {}).status_code == 409


@pytest.mark.parametrize(
    ("wrong", "detail"),
    [
        ({"name": " \0"}, "needs a name"),
        ({"games": ["chess"]}, "There is no game 'chess'"),
        ({"games": []}, "games"),
        ({"rounds": 21}, "rounds"),
        ({"table_size": 5}, "not 5"),
        ({"seating": "random"}, "seating"),
        ({"days_between_rounds": 7}, "over days"),
        ({"starts_at": "0001-01-01T00:00:00+05:00"}, "in the future"),
    ],
)
def test_a_wrong_event_is_refused_with_the_cause(ann, wrong, detail):
    response = program(ann)("/events", NIGHT | wrong)
    assert response.status_code == 422
    assert detail in response.json()["detail"]


def test_an_unknown_event_is_not_found(ann):
    assert [program(ann)(f"/events/{key}").status_code for key in ("a" * 16, "%00")] == [404, 404]


def test_one_person_has_only_so_many_events_under_way(ann):
    call = program(ann)
    events = Event.objects.bulk_create(
        Event(organiser=ann, **NIGHT) for _ in range(MOST_EVENTS_UNDER_WAY)
    )
    assert call("/events", NIGHT).status_code == 429
    assert call(f"/events/{events[0].pk}/end", {}).json()["status"] == "finished"
    assert call("/events", NIGHT).status_code == 201
