import pytest

from games.features.rematch.actions import NextGame, another_game, rematch
from games.features.shared_device.companions import add_companion
from games.matches.play.interruptions import abort
from games.matches.refusals import Conflict, Invalid
from games.matches.setup.seating import change_head_start, start_match
from tests.harness.alerts import alerts_of
from tests.harness.tables import begun, opened, seen_by, stored


def choice(match_id, game, without=(), **more):
    seats = seen_by(match_id, None).public.seats
    return NextGame(game, [seat.id for seat in seats if seat.name not in without], **more)


def aborted(host, *others, **setup):
    abort(match_id := begun(host, *others, **setup), host)
    return match_id


@pytest.fixture
def race(ann, ben, cy):
    """Five people have raced, three of them on Ann's device."""
    match_id = opened(ann, ben, cy, game="manga-manga", seats=5)
    for name in ("Mia", "Tom"):
        add_companion(match_id, ann, name)
    change_head_start(match_id, ann, str(seen_by(match_id, ben).you.id))
    start_match(match_id, ann)
    abort(match_id, ann)
    return match_id


def test_the_same_people_and_devices_go_on(race, ann, ben, cy):
    following = another_game(race, ann, choice(race, "mana-mana", without=[cy.name]))
    assert (seen_by(race, ben).next_game, seen_by(race, ben).follows_rematch) == ("Mana Mana", True)
    assert (seen_by(race, cy).rematch, seen_by(race, cy).follows_rematch) == ("watch", False)
    assert "wants to play Mana Mana next" in str(alerts_of(ben))
    assert rematch(race, ben) == following
    match = stored(following)
    assert (match.game, match.status) == ("mana-mana", "playing")
    seats = match.seats.values_list("name", "device_owner", "head_start_ms")
    assert set(seats) == {
        *((ann.name, None, 0), (ben.name, None, 0), ("Mia", ann.pk, 0), ("Tom", ann.pk, 0))
    }


def test_the_page_asks_who_sits_out_and_keeps_the_choices(race, ben, client_of):
    fields = {"game": "battle-royale", "players": choice(race, "").players, "newcomers": 0}
    page = client_of(ben).post(f"/t/{race}/another-game/", fields)
    assert page.status_code == 422
    assert "is for at most 4 players" in page.text
    assert page.context["form"]["game"].value() == "battle-royale"
    assert stored(race).rematch is None


def test_a_device_does_not_go_on_without_its_owner(race, ann, ben):
    with pytest.raises(Invalid, match=f"so {ann.name} has to play too"):
        another_game(race, ben, choice(race, "mana-mana", without=[ann.name]))


def test_bots_make_way_and_a_listed_race_is_followed_by_a_clock(ann):
    last = aborted(ann, game="manga-manga", seats=6, listed=True)
    match = stored(another_game(last, ann, choice(last, "battle-royale", newcomers=1)))
    assert (match.status, match.seat_count, match.seats.count()) == ("open", 4, 3)
    assert match.turn_seconds == 120


def test_a_game_for_more_people_leaves_a_seat_open(ann, ben):
    last = aborted(ann, ben, game="battle-royale", seats=2)
    assert stored(another_game(last, ann, choice(last, "mana-mana"))).seat_count == 3


def test_two_people_who_choose_at_once_end_up_at_one_table(ann, ben, cy):
    last = aborted(ann, ben, cy)
    following = another_game(last, ann, choice(last, "battle-royale"))
    assert another_game(last, ben, choice(last, "battle-royale")) == following
    assert not seen_by(following, ben).you.reserved
    with pytest.raises(Conflict, match="already opened a table of Battle Royale"):
        another_game(last, cy, choice(last, "manga-manga"))
