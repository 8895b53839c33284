import pytest

from games.catalog import find_game
from games.engine.reader import read_record
from games.engine.timeline import Timeline
from tests.harness.records import as_file, example


def timeline_of(document):
    record = read_record(as_file(document))
    return Timeline(find_game(record.game), record)


@pytest.mark.parametrize("name", ["mana-mana-3p", "manga-manga-3p", "battle-royale-3p"])
def test_a_step_is_where_chance_has_nothing_left_to_do(name):
    record = example(name)
    following = [entry["by"] for entry in record["log"][1:]] + ["nobody"]
    expected = [move for move, actor in enumerate(following, 1) if actor != "chance"]
    assert list(timeline_of(record).moves) == expected


@pytest.mark.parametrize("name", ["mana-mana-3p", "manga-manga-3p", "battle-royale-3p"])
def test_the_scores_end_at_the_result(name):
    record = example(name)
    ends = [(len(record["log"]), score) for score in record["result"]["scores"]]
    assert [scores[-1] for scores in timeline_of(record).scores] == ends


@pytest.mark.parametrize(("move", "index"), [(-5, 0), (3, 0), (4, 0), (5, 1), (7, 2), (10**9, 3)])
def test_a_move_snaps_to_the_nearest_step_and_a_tie_to_the_earlier(move, index):
    timeline = timeline_of(example("mana-mana-3p"))
    timeline.moves = (3, 5, 8, 9)
    assert timeline.index_nearest(move) == index


def test_a_gap_is_unknown_where_times_are_missing_or_run_backwards():
    record = example("mana-mana-3p")
    times = [0, 700, 100, None, 900]
    record["log"] = [{**entry, "ms": ms} for entry, ms in zip(record["log"], times, strict=False)]
    assert timeline_of(record).gaps_ms == (700, None, None, None)
