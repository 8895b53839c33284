import pytest

from games.matches.refusals import Conflict, Forbidden, Invalid, TooMany
from games.matches.setup import seating
from games.matches.setup.opening import Setup, open_table
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, opened, person, seen_by, stored


def names(match_id):
    return [public_seat.name for public_seat in seen_by(match_id, None).public.seats]


def seat_id(match_id, user):
    return str(LoadedMatch.load(match_id).seat_of(user.pk).pk)


def test_joining_twice_takes_one_seat(ann, ben):
    assert names(opened(ann, ben, ben)) == ["Ann", "Ben"]


def test_a_full_table_takes_nobody_else(ann, ben, cy):
    with pytest.raises(Conflict, match="Every seat is taken"):
        opened(ann, ben, cy, person("Di"))


def test_nobody_joins_or_leaves_once_the_match_has_begun(ann, ben):
    match_id = begun(ann)
    with pytest.raises(Conflict, match="already begun"):
        seating.take_seat(match_id, ben)
    with pytest.raises(Conflict, match="already begun"):
        seating.leave_seat(match_id, ann)


def test_starting_fills_the_empty_seats_with_bots_and_deals(ann):
    match_id = opened(ann, seats=4)
    seating.start_match(match_id, ann)
    table = seen_by(match_id, ann)
    assert sorted(public_seat.bot for public_seat in table.public.seats) == [
        "",
        "normal",
        "normal",
        "normal",
    ]
    assert len(set(names(match_id))) == 4
    assert len(table.view.display) == 5


def test_a_host_need_not_sit_and_sees_no_hand(ann, ben):
    match_id = begun(ann, ben, sits=False, options={"starting_card": True})
    table = seen_by(match_id, ann)
    assert (table.is_host, table.you, table.view.hand, table.legal) == (True, None, (), [])


def test_someone_who_was_removed_stays_out_but_someone_who_left_can_return(ann, ben, cy):
    match_id = opened(ann, ben, cy)
    seating.remove_from_seat(match_id, ann, seat_id(match_id, ben))
    seating.leave_seat(match_id, cy)
    seating.take_seat(match_id, cy)
    with pytest.raises(Forbidden, match="can’t take a seat"):
        seating.take_seat(match_id, ben)
    assert names(match_id) == ["Ann", "Cy"]


def test_removing_twice_removes_one_person(ann, ben, cy):
    match_id = opened(ann, ben, cy)
    bens = seat_id(match_id, ben)
    seating.remove_from_seat(match_id, ann, bens)
    with pytest.raises(Conflict):
        seating.remove_from_seat(match_id, ann, bens)
    assert names(match_id) == ["Ann", "Cy"]


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        (seating.start_match, []),
        (seating.close_table, []),
        (seating.randomise_seats, []),
        (seating.add_bot, ["easy"]),
        (seating.remove_from_seat, ["1"]),
        (seating.move_seat_up, ["1"]),
    ],
)
def test_only_the_host_runs_the_table(ann, ben, action, arguments):
    with pytest.raises(Forbidden, match="Only the host"):
        action(opened(ann, ben), ben, *arguments)


@pytest.mark.slow
def test_seats_are_drawn_by_lot(ann, ben, cy):
    starters = set()
    for _ in range(60):
        match_id = opened(ann, ben, cy)
        seating.start_match(match_id, ann)
        starters.add(names(match_id)[0])
    assert starters == {"Ann", "Ben", "Cy"}


def test_the_host_can_arrange_the_seats(ann, ben, cy):
    match_id = opened(ann, ben, cy)
    seating.move_seat_up(match_id, ann, seat_id(match_id, cy))
    assert stored(match_id).seats_arranged
    seating.start_match(match_id, ann)
    assert names(match_id) == ["Ann", "Cy", "Ben"]


def test_namesakes_are_told_apart(ann):
    guest = person("guest:1")
    guest.is_guest, guest.nickname = True, "ann"
    guest.save()
    assert names(opened(ann, guest)) == ["Ann", "ann (2)"]


def test_open_tables_are_limited_until_one_is_closed(ann):
    tables = [opened(ann) for _ in range(seating.MOST_OPEN_TABLES)]
    with pytest.raises(TooMany, match="25 open tables"):
        opened(ann)
    seating.close_table(tables[0], ann)
    assert stored(opened(ann)).status == "open"


@pytest.mark.parametrize(
    ("setup", "bots", "reason"),
    [
        (Setup(game="chess", seats=3), [], "no game 'chess'"),
        (Setup(game="mana-mana", seats=2), [], "3 to 4 players, not 2"),
        (Setup(game="mana-mana", seats=3, options={"starting_card": 1}), [], "false, true"),
        (Setup(game="mana-mana", seats=3), ["genius"], "random, easy, normal"),
    ],
)
def test_a_table_that_cannot_be_says_why(ann, setup, bots, reason):
    with pytest.raises(Invalid, match=reason):
        open_table(ann, setup, bots=bots)
    assert not ann.hosted.exists()
