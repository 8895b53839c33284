from msgspec.structs import replace

from games.engine.game import Result
from games.engine.reader import read_record
from games.engine.record import FORMAT, Entry, Fairness, Player, Record, write_record

BARE = Record(format=FORMAT, game="mana-mana", rules=1, options={}, players=[], log=[])


def test_a_record_has_one_entry_a_line_and_leaves_out_what_did_not_happen():
    log = [Entry(0, "take red 1"), Entry(1, "pass", stand_in=True, ms=0)]
    lines = write_record(replace(BARE, players=[Player("Zoë")], log=log)).decode().splitlines()
    assert lines == [
        "{",
        '  "format": 1,',
        '  "game": "mana-mana",',
        '  "rules": 1,',
        '  "options": {},',
        '  "players": [{"name": "Zoë"}],',
        '  "log": [',
        '    {"by": 0, "move": "take red 1"},',
        '    {"by": 1, "move": "pass", "stand_in": true, "ms": 0}',
        "  ]",
        "}",
    ]


def test_a_match_that_never_began_can_be_written_and_read():
    assert read_record(write_record(BARE)) == BARE


def test_every_key_of_the_site_is_read_back():
    record = replace(
        BARE,
        options={"starting_card": True},
        players=[Player('A "quoted"\nname', resigned=True), Player("Kai", bot="easy")],
        log=[Entry("clock", "flip", ms=1200), Entry(0, "pass", stand_in=True)],
        result=Result((1, 2), (9, 4)),
        standings=Result((2, 1), (9, 4)),
        ending="resigned",
        fairness=Fairness("ab", "cd"),
        started="2027-01-02T18:00:00Z",
    )
    assert read_record(write_record(record)) == record
