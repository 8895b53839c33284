import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.reader import UnreadableRecord, read_record
from tests.games.engine.samples import SAMPLE, document, edited, log_with

TEXT = SAMPLE.read_text(encoding="utf-8").replace("Bot 0", "Zoë’s €")
RECORD = read_record(SAMPLE.read_bytes())


def reason(data):
    with pytest.raises(UnreadableRecord) as refusal:
        read_record(data)
    return str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \n\n"])
def test_it_makes_no_difference_how_an_editor_saved_it(encoding, line_end):
    record = read_record(TEXT.replace("\n", line_end).encode(encoding))
    assert record == read_record(TEXT.encode())
    assert record.players[0].name == "Zoë’s €"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["ÀÉÎÕÜ" * 200, "½¾©®™", "Ñandú", "encoding: cp1252 é"])
def test_an_unusual_name_does_not_change_how_a_file_is_decoded(encoding, name):
    record = read_record(TEXT.replace("Zoë’s €", name).encode(encoding))
    assert record.players[0].name == name


def test_case_and_spaces_in_a_move_are_tidied():
    untidy = edited(log=log_with(1, move=" Take \t RED\N{NO-BREAK SPACE}1 "))
    assert read_record(untidy).log[1].move == "take red 1"


def test_unknown_keys_are_ignored_at_every_level():
    noted = json.loads(SAMPLE.read_bytes(), object_hook=lambda keys: keys | {"note": [{}]})
    noted["options"] = RECORD.options
    assert read_record(json.dumps(noted).encode()) == RECORD


@pytest.mark.parametrize("theirs", [1.5, ["x"], {"x": 1}])
def test_another_writer_may_use_the_sites_keys_in_its_own_way(theirs):
    players = [{"name": "Ana", "bot": theirs, "resigned": theirs}]
    log = log_with(1, ms=theirs, stand_in=theirs)
    keys = dict.fromkeys(["standings", "ending", "fairness", "started"], theirs)
    record = read_record(edited(players=players, log=log, **keys))
    assert (record.players[0].bot, record.log[1].ms, record.fairness) == (None, None, None)
    assert record.result == RECORD.result


@pytest.mark.parametrize("by", [True, "0", 0.0, None, "dealer", "\ud800"])
def test_a_seat_is_a_json_integer(by):
    assert reason(edited(log=log_with(3, by=by))).startswith("Entry 3: “by”")


REFUSALS = {
    "empty": (b" \n", "The file is empty."),
    "not JSON": (b'{\r\n"format": 1,\r\noops}', "Line 3: this is not JSON."),
    "a picture": (b"\x89PNG\r\n\x1a\n\x00\x81", "Line 1: this is not JSON."),
    "no known encoding": (b'{"format": "\x81"}', "Line 1: this is not JSON."),
    "other JSON": (b"[1]", "This is not a match record"),
    "later format": (b'{"format": 2, "log": "new"}', "has format 2"),
    "format true": (edited(format=True), "“format” must be a whole number."),
    "no log": (edited(log=None), "“log” must be a list."),
    "no move": (edited(log=log_with(2, move=7)), "Entry 2: "),
    "no name": (edited(players=[{"name": "Ana"}, "Ben"]), "Seat 1: "),
    "half a result": (edited(result={"ranks": [1, 2, 3]}), "“result” must hold"),
    "too large": (edited(note="x" * 2_000_000), "at most 2 MB"),
    "too deep": (edited(note=json.loads("[" * 64 + "]" * 64)), "at most 64 levels"),
    "far too deep": (b"[" * 1_000_000, "at most 64 levels"),
    "endless number": (b'{"format": ' + b"9" * 100_000 + b"}", "too many digits"),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_an_unreadable_record_says_why(fault):
    data, expected = REFUSALS[fault]
    assert expected in reason(data)


def test_a_record_that_is_cut_short_anywhere_says_so():
    for length in range(1, len(TEXT) - 1, 7):
        line = TEXT[:length].rstrip().count("\n") + 1
        assert reason(TEXT[:length].encode()) == f"Line {line}: the record is cut short."


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["by", "move", "name"]), inner),
    max_leaves=5,
)


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from(list(document())), ANY_JSON)
def test_any_value_under_any_key_is_read_or_refused_and_never_crashes(key, value):
    try:
        record = read_record(edited(**{key: value}))
    except UnreadableRecord:
        return
    assert key == "log" or record.log == RECORD.log
