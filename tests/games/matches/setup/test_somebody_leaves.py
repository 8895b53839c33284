"""Someone closes the page, and the others are not stuck."""

import re

import pytest

from games.features.holidays.actions import start_holiday
from games.matches.play.interruptions import (
    ask_for_pause,
    ask_to_finish_later,
    hand_over,
    play_on,
    resign,
)
from games.matches.refusals import Conflict, Forbidden
from games.matches.render import presence
from games.matches.setup.seating import add_bot, remove_from_seat, start_match
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.api import program
from tests.harness.forms import labels, press
from tests.harness.presence import arrive, walk_away
from tests.harness.tables import begun, move_for, opened, person, seen_by, stored

HAND_OVER = "Let the stand-in play"


def seat_id(match_id, user):
    return str(seen_by(match_id, user).you.id)


@pytest.fixture
def ann_has_left(ann, ben, cy, wait):
    """It is her turn, there is no clock, and it is too late to abort."""
    match_id = begun(ann, ben, cy)
    arrive(match_id, ben, cy)
    for user in (ann, ben, cy):
        move_for(match_id, user)
    walk_away(match_id, ann)
    return match_id


def test_after_a_minute_another_player_can_hand_the_seat_over(ann_has_left, ben, wait, client_of):
    page, path, version = client_of(ben), f"/t/{ann_has_left}/", stored(ann_has_left).log_length
    wait(59)
    assert HAND_OVER not in labels(page, path)
    wait(2)
    assert "Ann has been away for a while." in page.get(path).text
    press(page, path, HAND_OVER)
    wait(3)
    assert seen_by(ann_has_left, ben).your_turn
    assert LoadedMatch.load(ann_has_left).seats[0].stand_in_entries == [version]
    assert HAND_OVER not in labels(page, path)


def test_only_a_player_hands_over_and_only_an_absent_ones_seat(ann_has_left, ann, ben, cy, wait):
    with pytest.raises(Conflict, match="Ann is still at the table"):
        hand_over(ann_has_left, ben, seat_id(ann_has_left, ann))
    wait(61)
    with pytest.raises(Conflict, match="Cy is still at the table"):
        hand_over(ann_has_left, ben, seat_id(ann_has_left, cy))
    with pytest.raises(Forbidden):
        hand_over(ann_has_left, person("Dee"), seat_id(ann_has_left, ann))


def test_whoever_comes_back_has_their_seat_again(ann_has_left, ann, ben, cy, wait, client_of):
    wait(61)
    for user in (ben, cy):
        hand_over(ann_has_left, user, seat_id(ann_has_left, ann))
    assert "You were away" in client_of(ann).get(f"/t/{ann_has_left}/").text
    arrive(ann_has_left, ann)
    wait(minutes=5)
    assert seen_by(ann_has_left, ann).your_turn
    assert not seen_by(ann_has_left, ben).public.roster.absent


@pytest.mark.parametrize("through", ["page", "api"])
def test_asking_for_the_table_without_a_socket_is_being_there(ann, ben, wait, client_of, through):
    match_id, page, call = begun(ben, ann), client_of(ann), program(ann)
    arrive(match_id, ben)
    for _ in range(8):
        wait(20)
        assert not seen_by(match_id, ben).public.roster.absent
        page.get(f"/t/{match_id}/") if through == "page" else call(f"/matches/{match_id}")
    wait(61)
    assert [public_seat.name for public_seat in seen_by(match_id, ben).public.roster.absent] == [
        "Ann"
    ]


def test_a_break_that_all_agreed_to_is_no_absence(ann, ben, wait):
    match_id = begun(ann, ben)
    for user in (ann, ben):
        ask_for_pause(match_id, user)
    walk_away(match_id, ann)
    arrive(match_id, ben)
    wait(minutes=20)
    play_on(match_id, ben)
    assert not seen_by(match_id, ben).public.roster.absent
    wait(61)
    assert seen_by(match_id, ben).public.roster.absent


@pytest.mark.parametrize("seconds_before", [0, 61])
def test_nobody_wins_by_being_absent(ann_has_left, ann, ben, cy, wait, seconds_before):
    wait(seconds_before)
    for user in (ben, cy):
        resign(ann_has_left, user)
    wait(61)
    assert (stored(ann_has_left).status, stored(ann_has_left).ending) == ("aborted", "abandoned")
    assert not ann.placings.exists()


def test_resigning_while_the_other_reconnects_escapes_no_loss(ann, ben, wait, client_of):
    match_id = begun(ann, ben, game="battle-royale", seats=2, rated=True)
    walk_away(match_id, ann)
    resign(match_id, ben)
    assert "wins by coming back" in client_of(ben).get(f"/t/{match_id}/").text
    wait(30)
    arrive(match_id, ann)
    assert LoadedMatch.load(match_id).standings.ranks == (1, 2)


def test_a_stand_in_wins_no_match_for_someone_who_stayed_away(ann_has_left, ann, ben, wait):
    wait(61)
    hand_over(ann_has_left, ben, seat_id(ann_has_left, ann))
    while seats := (table := LoadedMatch.load(ann_has_left)).turn.seats:
        wait(3) if seats[0] == 0 else move_for(ann_has_left, table.seats[seats[0]].user)
    assert (table.seats[0].forfeited, table.seats[0].rank) == (True, 3)


def test_over_days_with_no_clock_a_seat_can_be_handed_over_after_two_weeks(ann, ben, wait):
    match_id = begun(ann, ben, speed="async")
    start_holiday(ann, 10)
    wait(days=23)
    assert not seen_by(match_id, ben).public.roster.absent
    wait(days=1.1)
    hand_over(match_id, ben, seat_id(match_id, ann))
    wait(1)
    assert seen_by(match_id, ben).your_turn


@pytest.fixture
def race(ann, ben, cy, wait):
    match_id = begun(ann, ben, cy, game="manga-manga")
    arrive(match_id, ann, ben)
    while not stored(match_id).racing:
        wait(1)
    return match_id


def test_those_who_are_there_decide_on_a_pause(race, ann, ben, cy):
    walk_away(race, cy)
    for user in (ann, ben):
        assert not stored(race).paused
        ask_for_pause(race, user)
    assert stored(race).paused


def test_a_vote_says_whom_it_waits_for_and_waits_until_they_leave(race, ann, ben, cy, client_of):
    socket = arrive(race, cy)[cy]
    ask_for_pause(race, ann)
    assert "Waiting for Ben and Cy." in client_of(ann).get(f"/t/{race}/").text
    ask_for_pause(race, ben)
    assert "Waiting for Cy." in client_of(ann).get(f"/t/{race}/").text
    presence.disconnect(race, socket)
    assert stored(race).paused


def test_an_adjourned_race_need_not_wait_for_ever(race, ann, ben, cy, wait):
    for user in (ann, ben, cy):
        ask_to_finish_later(race, user)
    for user in (ann, ben):
        play_on(race, user)
    wait(days=2)
    assert not seen_by(race, ann).public.roster.absent
    wait(days=1.1)
    hand_over(race, ann, seat_id(race, cy))
    assert not stored(race).paused


def test_when_the_host_has_left_the_others_are_told_and_can_start(ann, ben, cy, wait, client_of):
    match_id, page = opened(ann, ben, cy, turn_seconds=60), client_of(ben)
    path = f"/t/{match_id}/"
    walk_away(match_id, ann)
    wait(59)
    assert "The host has left this page" in page.get(path).text
    with pytest.raises(Forbidden):
        start_match(match_id, ben)
    wait(2)
    press(page, path, "Start the match")
    public = seen_by(match_id, ben).public
    assert (public.status, public.settings.turn_seconds, public.roster.absent) == (
        "playing",
        60,
        [],
    )
    assert {public_seat.name for public_seat in public.seats} == {"Ann", "Ben", "Cy"}


def test_in_the_hosts_place_one_can_add_bots_but_remove_no_person(ann, ben, cy, wait, client_of):
    match_id = opened(ann, ben, seats=4)
    wait(61)
    press(client_of(ben), f"/t/{match_id}/", "Easy")
    bot = seen_by(match_id, ben).public.seats[-1]
    press(client_of(ben), f"/t/{match_id}/", f"Remove {bot.name}")
    assert len(seen_by(match_id, ben).public.seats) == 2
    with pytest.raises(Forbidden):
        remove_from_seat(match_id, ben, seat_id(match_id, ann))
    with pytest.raises(Forbidden):
        add_bot(match_id, cy, "easy")


def test_a_host_who_is_back_runs_the_table_alone_again(ann, ben, wait):
    match_id = opened(ann, ben, sits=False)
    wait(61)
    assert seen_by(match_id, ben).can_start
    arrive(match_id, ann)
    assert not seen_by(match_id, ben).can_start


def test_a_host_on_the_tables_settings_page_is_not_away(ann, ben, wait, client_of):
    match_id, host = opened(ann, ben, sits=False), client_of(ann)
    walk_away(match_id, ann)
    page = host.get(f"/t/{match_id}/settings/").text
    [(path, seconds)] = re.findall(r'hx-get="(/t/[^"]+)" hx-trigger="every (\d+)s"', page)
    for _ in range(8):
        wait(int(seconds))
        assert not seen_by(match_id, ben).can_start
        host.get(path)
    wait(61)
    assert seen_by(match_id, ben).can_start


def test_a_forgotten_settings_page_holds_no_match_up(ann_has_left, ann, ben, wait, client_of):
    wait(61)
    assert client_of(ann).get(f"/t/{ann_has_left}/settings/?still-here").status_code == 286
    assert HAND_OVER in labels(client_of(ben), f"/t/{ann_has_left}/")


def test_a_host_without_scripts_keeps_the_table_open(ann, wait, client_of):
    match_id, page = opened(ann), client_of(ann)
    for _ in range(3):
        wait(minutes=20)
        page.get(f"/t/{match_id}/")
    assert stored(match_id).status == "open"


def test_a_match_that_is_started_without_its_host_is_unrated(ann, ben, wait, client_of):
    match_id = opened(ann, ben, game="battle-royale", seats=2, rated=True)
    wait(61)
    assert "Unrated: the host is away" in client_of(ben).get(f"/t/{match_id}/").text
    start_match(match_id, ben)
    assert not stored(match_id).rated


def test_whoever_asks_to_finish_a_race_later_and_leaves_has_their_days(race, ann, ben, cy, wait):
    ask_to_finish_later(race, cy)
    walk_away(race, cy)
    wait(61)
    for user in (ann, ben):
        ask_to_finish_later(race, user)
    assert stored(race).adjourned
    assert not seen_by(race, ann).public.roster.absent


def test_nobody_wins_by_being_absent_through_a_pause(ann_has_left, ben, cy, wait):
    for action in (ask_for_pause, resign):
        for user in (ben, cy):
            action(ann_has_left, user)
        wait(hours=3)
    assert stored(ann_has_left).ending == "abandoned"


def test_a_tab_that_was_left_open_holds_up_no_table_for_ever(ann, ben, cy, wait):
    match_id = begun(ann, ben)
    arrive(match_id, ann, ben)
    wait(minutes=9)
    assert not seen_by(match_id, ben).public.roster.absent
    wait(minutes=2)
    arrive(match_id, cy)
    assert [public_seat.name for public_seat in seen_by(match_id, ben).public.roster.absent] == [
        "Ann"
    ]
    move_for(match_id, ann)
    assert not seen_by(match_id, ben).public.roster.absent


def test_a_player_without_scripts_has_their_whole_clock_to_think(ann, ben, wait):
    match_id = begun(ann, ben, turn_seconds=120)
    arrive(match_id, ben)
    wait(119)
    assert not seen_by(match_id, ben).public.roster.absent
