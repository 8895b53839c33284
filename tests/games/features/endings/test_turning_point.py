import pytest

from games.catalog import find_game, part_of
from games.engine.reader import read_record
from games.engine.replay import options_of, states
from games.features.endings.turning_point import turning_point
from tests.harness.records import RECORDS

NAMES = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo"]
ENDINGS = sorted(RECORDS.glob("endings/*.json"))


def replayed(path):
    record = read_record(path.read_bytes())
    game = find_game(record.game, record.rules)
    return game, list(states(game, len(record.players), options_of(game, record), record.log))


def told(path):
    game, history = replayed(path)
    point = turning_point(game, history)
    names = NAMES[: len(point.after.seats)]
    return part_of(game, "ui").turning_point(point.before, point.after, names)


@pytest.mark.parametrize("path", ENDINGS, ids=lambda path: path.stem)
def test_the_winners_lead_from_the_turning_point_on_and_not_just_before(path):
    game, history = replayed(path)
    firsts = {
        move: tuple(seat for seat, rank in enumerate(game.standings(state).ranks) if rank == 1)
        for move, state in enumerate(history, 1)
        if not game.turn(state).chance
    }
    point = turning_point(game, history)
    if point is None:
        assert len(set(firsts.values())) == 1
    else:
        assert {first for move, first in firsts.items() if move >= point.move} == {point.leaders}
        assert firsts[point.before.entries] != point.leaders
        assert not [move for move in firsts if point.before.entries < move < point.move]


SENTENCES = {
    "endings/mana-mana-last-round": "In round 14, Ann started a row with 6\xa0yellow, for 6 Mana.",
    "finished/mana-mana-4p": "In round 19, Cy laid 3\xa0green on Di’s row, for 6 Mana.",
    "finished/mana-mana-4p-starting-card": "In round 17, Di paid 1 Mana to take 2\xa0orange.",
    "endings/manga-manga-play-off": "Ben won the play-off.",
    "endings/manga-manga-most-swords": "Cy won round 1, and its disc had two swords.",
    "finished/manga-manga-3p-turns-3": "Cy won round 1.",
    "finished/manga-manga-4p-turns-3": "Ben lost round 3, but the consolation disc was a sword.",
    "endings/battle-royale-last-army": "In turn 3, Ben lost a warrior in a battle.",
    "finished/battle-royale-3p": "In turn 46, one of Ann’s warriors was blown into the sea.",
}


@pytest.mark.parametrize("name", SENTENCES)
def test_each_game_says_what_happened(name):
    assert told(RECORDS / f"{name}.json") == SENTENCES[name]
