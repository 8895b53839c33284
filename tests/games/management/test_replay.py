import json

import pytest

from tests.games.engine.samples import SAMPLE, document, edited, log_with

RESULT = document()["result"]
FILES = {
    "finished": edited(),
    "unfinished": edited(log=[], result=None),
    "illegal": edited(log=log_with(1, by=2)),
    "tampered": edited(log=[]),
    "unreadable": b"\n\nhello",
}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)


def test_json_gives_one_line_a_file_in_order(tafel):
    run = tafel("replay", *FILES, "--json")
    details = {
        "finished": RESULT,
        "unfinished": {},
        "illegal": {"entry": 1, "reason": "It is not your turn."},
        "tampered": {"reason": "The record has a result, but its log stops before the end."},
        "unreadable": {"reason": "Line 3: this is not JSON."},
    }
    expected = [{"file": name, "status": name, **details[name]} for name in FILES]
    assert list(map(json.loads, run.out)) == expected
    assert run.err == []


@pytest.mark.parametrize(("file", "status"), list(zip(FILES, [0, 0, 1, 1, 1], strict=True)))
def test_the_status_is_zero_only_if_every_file_is_sound(tafel, file, status):
    assert tafel("replay", file, SAMPLE).status == status


def test_people_get_sentences(tafel):
    finished, illegal = tafel("replay", "finished", "illegal").out
    scores = ", ".join(map(str, RESULT["scores"]))
    assert finished.endswith(f"scores {scores}. The fairness secret matches.")
    assert illegal == "illegal: illegal at entry 1. It is not your turn."


@pytest.mark.parametrize("file", ["missing.json", "."])
def test_what_cannot_be_opened_gets_one_line(tafel, file):
    run = tafel("replay", file)
    (line,) = run.out + run.err
    assert line.startswith(f"{file}: unreadable. The file can’t be opened")
    assert run.status == 1


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"game": "chess"}, "There is no game 'chess'"), ({"rules": 99}, "no rules version 99")],
)
def test_a_record_of_unknown_rules_is_unreadable(tafel, tmp_path, change, reason):
    (tmp_path / "odd").write_bytes(edited(**change))
    verdict = json.loads(tafel("replay", "odd", "--json").out[0])
    assert verdict["status"] == "unreadable"
    assert reason in verdict["reason"]


def test_no_file_at_all_gets_one_line(tafel):
    assert tafel("replay") == (2, [], ["tafel replay: the following arguments are required: FILE"])
