from itertools import combinations
from random import Random

import pytest

from games.features.matchmaking.pairing import Candidate, groups

SEATS = {"trio": (3, 4), "duel": (2, 3, 4)}


def tables(*candidates, blocks=()):
    found = groups(candidates, SEATS, blocks)
    return [(group.game, [one.user_id for one in group.people], group.bots) for group in found]


def searching(user_id, *games, points=1500, **more):
    return Candidate(user_id, dict.fromkeys(games, points), **more)


def test_two_who_are_far_apart_still_play_if_there_is_nobody_else():
    pair = searching(1, "duel", points=900), searching(2, "duel", "trio", points=2200)
    assert tables(*pair) == [("duel", [1, 2], 0)]


def test_where_there_is_a_choice_like_ratings_meet():
    four = [searching(n, "duel", points=p) for n, p in enumerate([1200, 1900, 1850, 1300])]
    assert tables(*four) == [("duel", [0, 3], 0), ("duel", [1, 2], 0)]


@pytest.mark.parametrize(
    ("game", "people", "sizes"),
    [("duel", 3, [3]), ("duel", 5, [2, 3]), ("trio", 4, [4]), ("trio", 7, [3, 4])],
)
def test_nobody_is_left_over_who_could_come_along(game, people, sizes):
    found = tables(*(searching(n, game) for n in range(people)))
    assert [len(ids) for _game, ids, _bots in found] == sizes


def test_a_bot_fills_up_only_after_a_wait_and_only_for_those_who_accept_it():
    waited = searching(1, "trio", has_waited=True)
    assert tables(waited) == tables(searching(1, "trio"), searching(2, "trio")) == []
    assert tables(waited, searching(2, "trio", accepts_bots=False)) == []
    assert tables(waited, searching(2, "trio")) == [("trio", [1, 2], 1)]


def test_a_table_of_people_beats_one_with_a_bot():
    both = [searching(n, "trio", "duel", has_waited=True) for n in (1, 2)]
    assert tables(*both) == [("duel", [1, 2], 0)]


@pytest.mark.parametrize("seed", range(20))
def test_in_any_crowd_each_sits_once_at_a_game_of_theirs_and_never_with_a_block(seed):
    random = Random(seed)
    crowd = [
        searching(n, *random.sample(sorted(SEATS), random.randint(1, 2)), has_waited=n % 2 == 0)
        for n in range(30)
    ]
    blocks = {tuple(random.sample(range(30), 2)) for _ in range(60)}
    found = tables(*crowd, blocks=blocks)
    seated = [user_id for _game, ids, _bots in found for user_id in ids]
    assert len(seated) == len(set(seated)) > 20
    for game, ids, bots in found:
        assert len(ids) + bots in SEATS[game]
        assert all(game in crowd[user_id].points for user_id in ids)
        assert not any({(a, b), (b, a)} & blocks for a, b in combinations(ids, 2))
