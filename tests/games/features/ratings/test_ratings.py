import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from io import StringIO
from itertools import permutations

import pytest
from django.core.management import call_command
from django.db import connection
from openskill.models import PlackettLuce

from accounts.tokens import issue_token
from games.features.history.models import Rivalry
from games.features.ratings.models import Rating
from games.matches.clocks.run_deadlines import meet_deadlines
from games.matches.models import Placing, Seat
from games.matches.play.interruptions import abort, resign
from games.matches.refusals import Refused
from games.matches.setup.seating import change_head_start, start_match, take_seat
from games.matches.store.archiving import archive_match
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import (
    begun,
    conceded,
    guest,
    move_for,
    opened,
    person,
    played_out,
    seen_by,
    stored,
)

DUEL = {"game": "battle-royale", "rated": True}


def numbers():
    ratings = Rating.objects.order_by("pk").values_list("mu", "sigma", "matches")
    changes = Placing.objects.order_by("pk").values_list("points", "change", "provisional")
    return list(ratings), list(changes)


def rebuild():
    printed = StringIO()
    call_command("rebuild_ratings", stdout=printed)
    return printed.getvalue().strip()


def test_a_result_changes_ratings_as_openskill_says_and_shows_each_change(ann, ben, cy, client):
    match_id = played_out(ann, ben, cy, rated=True)
    model, ranks = PlackettLuce(), list(LoadedMatch.load(match_id).standings.ranks)
    expected = model.rate([[model.rating()] for _ in ranks], ranks=ranks)
    page = client.get(f"/t/{match_id}/").text
    for user, (estimate,) in zip([ann, ben, cy], expected, strict=True):
        rating = user.ratings.get(game="mana-mana", speed="live")
        assert (rating.mu, rating.sigma) == (estimate.mu, estimate.sigma)
        assert f"{rating.points - 1500:+}".replace("-", "−") in page


def test_each_game_and_speed_has_its_own_rating(ann, ben, cy):
    conceded(ann, ben, **DUEL)
    conceded(ann, ben, speed="async", **DUEL)
    conceded(ann, ben, cy, rated=True)
    assert list(ann.ratings.values_list("matches", flat=True)) == [1, 1, 1]


@pytest.mark.parametrize(
    ("arrange", "setup", "reason"),
    [
        (lambda table, ben: take_seat(table, ben), {"rated": False}, "Unrated<"),
        (lambda table, ben: take_seat(table, guest("Gus")), {}, "a guest is playing"),
        (lambda table, ben: take_seat(table, ben, program=True), {}, "a program is playing"),
        (lambda table, ben: take_seat(table, ben), {"highlights_playable": True}, "with hints"),
    ],
)
def test_the_table_says_beforehand_why_it_is_unrated(ann, ben, client, arrange, setup, reason):
    match_id = opened(ann, game="manga-manga", seats=2, **{"rated": True, **setup})
    arrange(match_id, ben)
    assert reason in client.get(f"/t/{match_id}/").text
    start_match(match_id, ann)
    resign(match_id, ann)
    assert stored(match_id).status == "finished"
    assert not Rating.objects.exists()


def test_a_head_start_or_a_bot_takes_the_rating_away(ann, ben):
    race = opened(ann, ben, game="manga-manga", seats=2, rated=True)
    assert seen_by(race, None).public.settings.rated
    change_head_start(race, ann, str(Seat.objects.get(user=ben).pk))
    assert not seen_by(race, None).public.settings.rated
    assert not stored(begun(ann, ben, rated=True)).rated


def test_a_program_cannot_move_in_a_rated_match(ann, ben, cy, client):
    match_id = begun(ann, ben, cy, rated=True)
    table = seen_by(match_id, ann)
    response = client.post(
        f"/api/v1/matches/{match_id}/moves",
        {"move": table.legal[0], "prompt": table.prompt},
        content_type="application/json",
        headers={"Authorization": f"Bearer {issue_token(ann)}"},
    )
    assert (response.status_code, stored(match_id).log_length) == (403, 1)


def test_a_match_counts_once_and_an_aborted_one_never(ann, ben):
    abort(begun(ann, ben, seats=2, **DUEL), ann)
    match_id = conceded(ann, ben, **DUEL)
    counted = numbers()
    with pytest.raises(Refused):
        resign(match_id, ann)
    meet_deadlines(match_id)
    archive_match(match_id)
    assert numbers() == counted
    assert ann.ratings.get().matches == 1
    assert ann.ratings.get().points > 1500 > ben.ratings.get().points


@pytest.mark.parametrize(
    ("every", "rated", "last"), [(2, True, True), (5, True, False), (2, False, False)]
)
def test_who_leaves_over_a_quarter_to_the_stand_in_ranks_last(
    ann, ben, cy, wait, every, rated, last
):
    match_id, turns = begun(ann, ben, cy, rated=rated, turn_seconds=30), 0
    while seats := (table := LoadedMatch.load(match_id)).turn.seats:
        turns += seats == (0,)
        if seats == (0,) and turns % every == 0:
            wait(30.1)
        else:
            move_for(match_id, table.seats[seats[0]].user)
    assert table.seats[0].forfeited == last
    assert table.seats[0].rank == 3 or not last
    archive_match(match_id)
    assert stored(match_id).archive_fault == ""


def test_a_rating_has_a_place_at_once_and_is_provisional_until_eight_matches(ann, ben, client):
    for played in range(1, 9):
        conceded(ann, ben, **DUEL)
        page = client.get("/leaderboards/?game=battle-royale")
        rows = page.context["board"].rows
        assert [(place, rating.user) for place, rating in rows] == [(1, ann), (2, ben)]
        assert page.text.count('title="Provisional"') == (2 if played < 8 else 0)


def test_equals_share_a_place_and_your_own_row_follows_a_full_board(ann, client_of):
    where = {"game": "mana-mana", "speed": "live", "matches": 1}
    for number in range(52):
        Rating.objects.create(user=person(f"Player {number}"), mu=60 - number // 2, **where)
    Rating.objects.create(user=ann, **where)
    rows = client_of(ann).get("/leaderboards/?game=mana-mana").context["board"].rows
    assert [place for place, _ in rows[:4] + rows[-2:]] == [1, 1, 3, 3, 49, 53]


@pytest.mark.slow
def test_rebuilding_gives_the_same_numbers_after_a_deletion_too(db):
    people, seeded = [person(f"Player {n}") for n in range(5)], random.Random(5)
    for number in range(12):
        match_id = conceded(*seeded.sample(people, seeded.randint(2, 4)), **DUEL)
        if number % 3:
            archive_match(match_id)
    people[0].delete()
    counted = numbers()
    assert rebuild() == "Rated matches: 12. Ratings that changed: 0."
    Rating.objects.update(mu=1, sigma=1, matches=99)
    Placing.objects.update(points=0, change=0)
    assert rebuild() == "Rated matches: 12. Ratings that changed: 5."
    assert numbers() == counted


def test_rebuilding_reads_the_archive(ann, ben):
    archive_match(conceded(ann, ben, **DUEL))
    counted = numbers()
    Placing.objects.update(rank=1)
    rebuild()
    assert numbers() == counted


@pytest.mark.django_db(transaction=True)
def test_matches_that_end_at_once_each_count_once_and_in_one_order():
    people = [person(f"Player {n}") for n in range(3)]
    pairs = list(permutations(people, 2))
    matches = [(begun(*pair, seats=2, **DUEL), pair[1]) for pair in pairs]

    def give_up(match):
        with suppress(Refused), closing(connection):
            resign(*match)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(give_up, matches * 2))
    assert list(Rating.objects.values_list("matches", flat=True)) == [4, 4, 4]
    assert set(Rivalry.objects.values_list("met", "ahead", "behind")) == {(2, 1, 1)}
    assert rebuild() == "Rated matches: 6. Ratings that changed: 0."
