import pytest

from games.features.events.standings import Result, standings_of


def table_of(*results, people="abcdef"):
    present = [one for one in people if any(one in result.people for result in results)]
    return [(s.person, s.place, s.points, s.tie_break) for s in standings_of(present, results)]


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ([1, 2, 3, 4], [6, 4, 2, 0]),
        ([3, 1, 2], [0, 6, 3]),
        ([1, 1, 3, 3], [5, 5, 1, 1]),
        ([1, 2, 2], [6, 1.5, 1.5]),
        ([1], [3]),
    ],
)
def test_every_table_gives_three_points_on_average(ranks, points):
    assert Result(range(len(ranks)), ranks).points == points


def test_a_bot_is_an_opponent_except_in_the_tie_break():
    assert table_of(Result("ab", [2, 3, 1])) == [("a", 1, 3, 0), ("b", 2, 0, 3)]


def test_level_points_are_split_by_the_opponents_and_then_share_a_place():
    results = Result("ab", [1, 2]), Result("cd", [1, 2]), Result("ef", [1, 2]), Result("b", [1])
    assert table_of(*results) == [
        ("a", 1, 6, 3),
        ("c", 2, 6, 0),
        ("e", 2, 6, 0),
        ("b", 4, 3, 6),
        ("d", 5, 0, 6),
        ("f", 5, 0, 6),
    ]


def test_a_table_that_everyone_left_gives_nothing():
    assert Result("abc", []).points == [0, 0, 0]


def test_the_final_decides_the_top_places():
    before = Result("ac", [1, 2]), Result("bd", [1, 2]), Result("ad", [1, 2])
    last = (
        Result("ab", [2, 1], is_final=True),
        Result("cd", [1, 2]),
        Result("cd", [1, 2]),
        Result("c", [1]),
    )
    assert [(one, points) for one, _, points, _ in table_of(*before, *last)] == [
        ("b", 12),
        ("a", 12),
        ("c", 15),
        ("d", 0),
    ]
