import multiprocessing
import re

import pytest

from games.catalog.simulation import Series, played
from games.engine.game import Result
from games.engine.reader import read_record
from games.management.wins import table_of_wins, table_of_wins_by

SIMULATE = ("simulate", "mana-mana", "--seats", 3, "--games", 2)


def records_in(folder):
    return [read_record(path.read_bytes()) for path in sorted(folder.iterdir())]


def test_each_match_leaves_a_record_that_replays(tafel, tmp_path):
    out = tmp_path / "new/folder"
    assert tafel(*SIMULATE, "--out", out).status == 0
    first, second = records_in(out)
    assert first.log != second.log
    assert [": finished." in line for line in tafel("replay", *out.iterdir()).out] == [True, True]


def test_the_seed_that_a_run_prints_repeats_it(tafel, tmp_path):
    run = tafel(*SIMULATE, "--out", tmp_path / "first")
    seed = int(re.search(r"seed (\d+)", run.out[0])[1])
    assert tafel(*SIMULATE, "--seed", seed, "--out", tmp_path / "again") == run
    tafel(*SIMULATE, "--seed", seed + 1, "--out", tmp_path / "other")
    first, again, other = (records_in(tmp_path / name) for name in ("first", "again", "other"))
    assert first == again != other


def test_wins_are_shown_by_seat_with_its_level_and_progress_apart(tafel):
    run = tafel(*SIMULATE, "--bots", "random, Normal,easy", "--seed", 1)
    rows = [line.split()[:3] for line in run.out[2:5]]
    assert rows == [["0", "random", "0"], ["1", "normal", "2"], ["2", "easy", "0"]]
    assert run.err == ["Played 1 of 2", "Played 2 of 2"]


def test_a_shared_first_place_is_part_of_a_win():
    results = [Result((1, 2), (9, 4)), Result((1, 1), (6, 6))]
    _heading, *rows, _margin = table_of_wins(["easy", "normal"], results)
    assert [row.split() for row in rows] == [
        ["0", "easy", "1", "1", "75.0%", "±55.2", "7.5"],
        ["1", "normal", "0", "1", "25.0%", "±55.2", "5.0"],
    ]


def test_wins_by_deal_follow_what_was_dealt_from_seat_to_seat():
    results = [Result((1, 2), (9, 4)), Result((2, 1), (3, 6))]
    deals = [["sword", "shield"], ["bow", "sword"]]
    _heading, *rows, margin = table_of_wins_by("Dealt", deals, results)
    assert [row.split() for row in rows] == [
        ["bow", "1", "0", "0", "0.0%", "±79.3", "3.0"],
        ["shield", "1", "0", "0", "0.0%", "±79.3", "4.0"],
        ["sword", "2", "2", "0", "100.0%", "±65.8", "7.5"],
    ]
    assert "95% confidence" in margin


def test_a_run_is_the_same_on_any_number_of_cores(tafel):
    strong = (*SIMULATE, "--bots", "strong,easy,easy", "--playouts", 20, "--seed", 1)
    assert tafel(*strong, "--processes", 1) == tafel(*strong, "--processes", 2)


def test_rotating_seats_each_level_everywhere_and_counts_wins_by_level(tafel, tmp_path):
    run = tafel(
        *SIMULATE,
        "--games",
        3,
        "--bots",
        "normal,random,random",
        "--rotate",
        "--seed",
        1,
        "--out",
        tmp_path,
    )
    assert [[p.bot for p in record.players].index("normal") for record in records_in(tmp_path)] == [
        0,
        1,
        2,
    ]
    assert [line.split()[:3] for line in run.out[2:4]] == [
        ["normal", "3", "3"],
        ["random", "6", "0"],
    ]


def test_by_adds_a_table_for_a_chance_entry(tafel):
    table = ("battle-royale", "--seats", 4, "--option", "talents=true")
    run = tafel("simulate", *table, "--games", 1, "--by", "talents")
    dealt = [line.split()[0] for line in run.out[-5:-1]]
    assert dealt == ["brawler", "planner", "sure-footed", "swift"]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("starting_card=true", True),
        ("starting_card=True", True),
        ("starting-card = yes", True),
        ("starting_card=0", False),
        ("starting_card=OFF", False),
    ],
)
def test_an_option_is_taken_as_people_type_it(tafel, tmp_path, typed, value):
    tafel(*SIMULATE, "--option", typed, "--out", tmp_path)
    assert records_in(tmp_path)[0].options["starting_card"] is value


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("simulate", "chess", "--seats", 3), "The games are: "),
        (("simulate", "mana-mana"), "required: --seats"),
        ((*SIMULATE, "--seats", 2), "3 to 4 players, not 2"),
        ((*SIMULATE, "--seats", "three"), "--seats: invalid int value"),
        ((*SIMULATE, "--games", 0), "--games is at least 1"),
        ((*SIMULATE, "--bots", "genius"), "It has: random, easy, normal"),
        ((*SIMULATE, "--bots", "easy,easy"), "one for each of 3, not 2"),
        ((*SIMULATE, "--bots", ""), "one for each of 3, not 0"),
        ((*SIMULATE, "--option", "starting_card"), "NAME=VALUE"),
        ((*SIMULATE, "--option", "jokers=2"), "It has: starting_card"),
        ((*SIMULATE, "--option", "starting_card=maybe"), "one of false, true, not 'maybe'"),
        ((*SIMULATE, "--by", "deck"), "no chance entry 'deck' deals one thing to each seat"),
        ((*SIMULATE, "--out", __file__), "can’t be written"),
    ],
)
def test_a_wrong_call_gets_one_clear_line(tafel, arguments, complaint):
    run = tafel(*arguments)
    (line,) = run.out + run.err
    assert complaint in line
    assert run.status != 0


def test_a_series_that_is_left_early_ends_its_processes():
    series, before = (
        Series("mana-mana", ("random",) * 3, {}, seed=1),
        multiprocessing.active_children(),
    )
    records = played(series, 1000, processes=2)
    assert [next(records) for _ in range(3)] == [series.match(number) for number in (1, 2, 3)]
    records.close()
    assert set(multiprocessing.active_children()) <= set(before)


def test_house_numbers_reach_the_records_and_their_replay(tafel, tmp_path):
    tafel(*SIMULATE, "--option", "Payouts = '0, 0, 0, 0, 0, 0'", "--out", tmp_path)
    record = records_in(tmp_path)[0]
    assert (record.options["payouts"], record.result.scores) == ("0,0,0,0,0,0", (0, 0, 0))
    assert tafel("replay", *tmp_path.iterdir()).status == 0
