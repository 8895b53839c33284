"""Whole matches. Those in `finished` and `illegal` come from a separate implementation."""

from pathlib import Path

import pytest

from games.catalog import find_game
from games.engine.errors import IllegalMove
from games.engine.game import Result
from games.engine.reader import read_record
from games.engine.replay import check, states

RECORDS = Path(__file__).parents[2] / "records"
REASONS = {
    "battle-royale-diagonal": "out_of_reach",
    "battle-royale-full-without-direction": "direction_needed",
    "battle-royale-into-a-hole": "hole",
    "battle-royale-moved-twice": "already_moved",
    "battle-royale-over-a-hole": "out_of_reach",
    "battle-royale-shift-to-flag": "under_the_flag",
    "mana-mana-cannot-pay": "cannot_pay",
    "mana-mana-closed-row": "row_closed",
    "mana-mana-hand-limit": "hand_limit",
    "mana-mana-no-such-row": "no_such_row",
    "mana-mana-out-of-turn": "out_of_turn",
    "mana-mana-own-row": "own_row",
    "manga-manga-disc-not-held": "disc_not_held",
    "manga-manga-dragon-without-colour": "name_a_colour",
    "manga-manga-draw-with-three": "no_drawing",
    "manga-manga-twice-in-a-row": "barred",
    "manga-manga-wrong-colour": "wrong_colour",
}


def each_record_in(*folders):
    paths = sorted(path for folder in folders for path in (RECORDS / folder).iterdir())
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def opened(path):
    record = read_record(path.read_bytes())
    return find_game(record.game, record.rules), record


def last_state(game, record):
    return list(states(game, len(record.players), record.options, record.log))[-1]


@each_record_in("finished", "endings")
def test_a_finished_record_replays_to_its_result(path):
    game, record = opened(path)
    verdict = check(game, record)
    assert verdict.status == "finished"
    assert (verdict.ranks, verdict.scores) == (record.result.ranks, record.result.scores)


@each_record_in("illegal")
def test_an_illegal_record_fails_at_its_last_entry_for_the_right_reason(path):
    game, record = opened(path)
    with pytest.raises(IllegalMove) as refusal:
        last_state(game, record)
    assert refusal.value.reason.code == REASONS[path.stem]
    verdict = check(game, record)
    assert (verdict.status, verdict.entry) == ("illegal", len(record.log) - 1)
    assert verdict.reason == refusal.value.reason.value


def test_mana_mana_ends_after_its_last_round():
    state = last_state(*opened(RECORDS / "endings/mana-mana-last-round.json"))
    assert (state.turns_left, state.passes) == (0, 0)


def test_mana_mana_ends_early_when_everyone_passes():
    state = last_state(*opened(RECORDS / "endings/mana-mana-everyone-passes.json"))
    assert (state.turns_left, state.passes) == (None, 3)


@pytest.mark.parametrize(
    ("name", "play_off", "by", "last_actor"),
    [
        ("most-swords", False, "empty_hand", "seat"),
        ("last-round-on-time", False, "time", "clock"),
        ("last-discs-reshuffled", False, "empty_hand", "chance"),
        ("play-off", True, "empty_hand", "seat"),
        ("play-off-on-time", True, "time", "clock"),
    ],
)
def test_manga_manga_ends_in_each_of_its_ways(name, play_off, by, last_actor):
    game, record = opened(RECORDS / f"endings/manga-manga-{name}.json")
    state = last_state(game, record)
    assert (state.round.play_off, state.outcome.by) == (play_off, by)
    assert record.log[-1].by == (state.outcome.winner if last_actor == "seat" else last_actor)


@pytest.mark.parametrize(
    ("ending", "scores", "ranks", "only_the_flag"),
    [
        ("last-army", (11, 0), (1, 2), False),
        ("nobody-left", (0, 0), (1, 1), False),
        ("largest-on-the-flag", (3, 1), (1, 2), True),
        ("booty-breaks-the-tie", (2, 1, 2), (1, 3, 2), True),
        ("level-on-the-flag", (1, 1), (1, 1), True),
    ],
)
def test_battle_royale_ends_in_each_of_its_ways(ending, scores, ranks, only_the_flag):
    game, record = opened(RECORDS / f"endings/battle-royale-{ending}.json")
    state = last_state(game, record)
    assert game.result(state) == Result(ranks, scores)
    assert (state.island.tiles == ["c3"]) == only_the_flag
