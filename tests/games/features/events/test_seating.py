from itertools import combinations
from random import Random

import pytest

from games.catalog import current_games
from games.features.events.seating import Past, Round, Sizes, seat_round

MANA = Sizes(3, 4)
EVERY_SIZE = sorted(
    {
        (min(game.seat_counts), most)
        for game in current_games().values()
        for most in game.seat_counts
    }
)


def night(count, sizes, rounds, seed=0, **options):
    random, played = Random(seed), []
    for number in range(rounds):
        points = {person: random.choice([0, 3, 6]) for person in range(count)}
        played.append(seat_round(points, [sizes] * (rounds - number), played, random, **options))
    return played


def spread(counts, people):
    return max(counts[person] for person in range(people)) - min(
        counts[person] for person in range(people)
    )


@pytest.mark.parametrize(
    ("count", "sizes", "tables"),
    [
        (14, MANA, [4, 4, 3, 3]),
        (5, MANA, [3, 2]),
        (7, Sizes(2, 6), [4, 3]),
        (3, Sizes(2, 2), [2, 1]),
    ],
)
def test_tables_are_as_few_and_as_even_as_possible(count, sizes, tables):
    assert [len(table) for table in night(count, sizes, 1)[0].tables] == tables


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))]
)
@pytest.mark.parametrize(("count", "size", "rounds"), [(14, 4, 3), (16, 4, 3), (9, 3, 4)])
def test_nobody_meets_twice_where_that_is_possible(count, size, rounds, seed):
    past = Past(night(count, Sizes(3, size), rounds, seed))
    assert max(past.meetings.values()) == 1
    assert spread(past.first_seats, count) == 1
    assert spread(past.small_tables, count) <= 2


@pytest.mark.slow
@pytest.mark.parametrize("bots", [True, False])
@pytest.mark.parametrize(("fewest", "most"), EVERY_SIZE)
def test_any_number_of_people_is_seated_legally_and_fairly(fewest, most, bots):
    for count in range(2 if bots else fewest, 61):
        # These hold however short the search is.
        options = {"bots": bots, "swiss": count % 2, "most_steps": 200}
        rounds = night(count, Sizes(fewest, most), 7, seed=count, **options)
        for number, seated in enumerate(rounds, 1):
            sizes, past = [len(table) for table in seated.tables], Past(rounds[:number])
            assert sorted(sum(seated.tables, seated.byes)) == list(range(count))
            assert (1 if bots else fewest) <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)
            assert (len(sizes) - 1) * most < sum(sizes)
            assert len(seated.byes) < (1 if bots else fewest)
            assert spread(past.first_seats, count) <= 1, (count, number)
            assert spread(past.byes, count) <= 1


def test_the_small_tables_go_round():
    past = Past(night(33, MANA, 3, most_steps=20_000))
    assert spread(past.small_tables, 33) == 1


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_the_small_tables_are_shared_evenly_where_that_costs_no_repeat(seed):
    past = Past(night(17, MANA, 3, seed))
    assert (max(past.meetings.values()), spread(past.small_tables, 17)) == (1, 1)


def test_a_bye_goes_to_the_last_who_has_had_none_and_not_to_a_latecomer():
    earlier = [Round([[0, 1, 2]], byes=[3])]
    points = {0: 6, 1: 3, 3: 3, 2: 0, 4: 0}
    assert seat_round(points, [MANA], earlier, Random(0), bots=False).byes == [2]


def test_swiss_seats_the_leaders_together_at_the_first_table():
    points = {person: 6 - 2 * (person // 4) for person in range(16)}
    seated = seat_round(points, [MANA] * 2, [], Random(0), swiss=True)
    assert [sorted(table) for table in seated.tables] == [[*range(n, n + 4)] for n in (0, 4, 8, 12)]


def test_swiss_would_rather_part_the_leaders_than_let_them_meet_again():
    points = {0: 12, 1: 12, 2: 0, 3: 0}
    earlier = [Round([[0, 1], [2, 3]])]
    seated = seat_round(points, [Sizes(2, 2)], earlier, Random(0), swiss=True)
    assert {0, 1} not in map(set, seated.tables)


def test_blocked_pairs_stay_apart_even_if_others_then_meet_again():
    for seated in night(8, MANA, 4, apart=[(0, 1), (2, 0)]):
        pairs = {frozenset(pair) for table in seated.tables for pair in combinations(table, 2)}
        assert not pairs & {frozenset((0, 1)), frozenset((0, 2))}


def test_a_blocked_pair_shares_the_only_table():
    assert sorted(night(3, MANA, 1, apart=[(0, 1)])[0].tables[0]) == [0, 1, 2]


@pytest.mark.parametrize(
    ("count", "bots", "sizes"), [(4, True, [4]), (5, False, [4]), (10, True, [4, 3, 3])]
)
def test_the_best_play_the_final_and_the_others_play_on(count, bots, sizes):
    points = {person: 20 - person for person in range(count)}
    seated = seat_round(points, [MANA], [], Random(0), final=True, bots=bots)
    assert sorted(seated.tables[0]) == [0, 1, 2, 3]
    assert [len(table) for table in seated.tables] == sizes
