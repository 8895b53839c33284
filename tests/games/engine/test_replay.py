import pytest

from games.catalog import find_game
from games.engine.chance import commitment
from games.engine.reader import read_record
from games.engine.replay import check, states
from tests.games.engine.samples import document, edited, log_with

GAME = find_game("mana-mana", 1)
LOG, RESULT, FAIRNESS = (document()[key] for key in ("log", "result", "fairness"))
OTHER_SECRET = bytes(32)


def verdict(**changes):
    return check(GAME, read_record(edited(**changes)))


def test_there_is_a_state_after_each_entry():
    log = read_record(edited()).log
    assert [state.entries for state in states(GAME, 3, {}, log[:3])] == [1, 2, 3]


def test_the_result_is_worked_out_from_the_log():
    found = verdict(result=None)
    assert (found.status, list(found.scores)) == ("finished", RESULT["scores"])


@pytest.mark.parametrize("entries", [0, 1, -1])
def test_a_log_that_stops_early_is_unfinished_and_has_no_result(entries):
    assert verdict(log=LOG[:entries], result=None).status == "unfinished"
    assert verdict(log=LOG[:entries]).status == "tampered"


@pytest.mark.parametrize("change", [{"move": "dance"}, {"by": 7}, {"by": -1}, {"by": "clock"}])
def test_a_refused_entry_is_named(change):
    found = verdict(log=log_with(4, **change))
    assert (found.status, found.entry) == ("illegal", 4)


def test_an_entry_after_the_end_is_illegal():
    found = verdict(log=[*LOG, {"by": 0, "move": "pass"}])
    assert (found.status, found.entry, found.reason) == ("illegal", len(LOG), "The game is over.")


def test_a_raised_score_is_found():
    first, second, third = RESULT["scores"]
    found = verdict(result=RESULT | {"scores": [first, 99, third]})
    assert found.status == "tampered"
    assert found.reason == f"The log gives seat 1 a score of {second}, not 99."


@pytest.mark.parametrize("change", [{"ranks": [1, 1, 1]}, {"ranks": []}, {"scores": [1] * 4}])
def test_any_other_change_to_the_result_is_found(change):
    assert verdict(result=RESULT | change).status == "tampered"


@pytest.mark.parametrize(
    ("fairness", "reason"),
    [
        (FAIRNESS | {"secret": OTHER_SECRET.hex()}, "does not match its hash"),
        (FAIRNESS | {"secret": "trust me"}, "not hexadecimal"),
        ({"secret": OTHER_SECRET.hex(), "hash": commitment(OTHER_SECRET)}, "Entry 0 is not"),
        ({"secret": OTHER_SECRET.hex()}, "Entry 0 is not"),
        ({"secret": ""}, "Entry 0 is not"),
    ],
)
def test_a_claimed_secret_must_give_the_hash_and_the_deal(fairness, reason):
    found = verdict(fairness=fairness)
    assert found.status == "tampered"
    assert reason in found.reason


def test_hex_may_be_in_capitals():
    assert verdict(fairness={key: text.upper() for key, text in FAIRNESS.items()}).secret_checked


def test_a_record_without_a_secret_is_sound_but_unproven():
    found = verdict(fairness={"hash": FAIRNESS["hash"]})
    assert (found.status, found.secret_checked) == ("finished", False)


@pytest.mark.parametrize("options", [None, {}, {"table_cloth": {"colour": "green"}}])
def test_a_missing_option_has_its_default_and_an_unknown_one_is_ignored(options):
    assert verdict(options=options).status == "finished"


@pytest.mark.parametrize("value", [0, "false", [False]])
def test_an_unknown_option_value_is_unreadable(value):
    assert verdict(options={"starting_card": value}).status == "unreadable"


def test_an_unknown_seat_count_is_unreadable():
    found = verdict(players=[{"name": "Ana"}])
    assert (found.status, found.reason) == ("unreadable", "Mana Mana is for 3 to 4 players, not 1.")
