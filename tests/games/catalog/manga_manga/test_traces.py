import pytest
from msgspec.structs import replace

from games.catalog import find_game
from games.catalog.manga_manga.rules.deeds import Deed
from games.catalog.manga_manga.ui.traces import traces

GAME = find_game("manga-manga")


def shown(*deeds, seat=0, phase="fight", is_race=False, forced=()):
    """Each deed is its round, kind, seat and card. The table is in the last one's round."""
    view = GAME.view(GAME.start(3, GAME.checked_options(3, {})), seat)
    recent = tuple(Deed(entry, *deed) for entry, deed in enumerate(deeds))
    view = replace(
        view, recent=recent, phase=phase, round=replace(view.round, number=recent[-1].round)
    )
    return {
        rival: [deed.card or kind for kind, run in trace for deed in run]
        for rival, trace in traces(view, is_race, frozenset(forced)).items()
    }


FIGHT = (
    (1, "play", 2, "green/red"),
    (1, "play", 0, "red/blue"),
    (1, "play", 1, "blue/green"),
    (1, "play", 2, "green/blue"),
    (1, "play", 1, "dragon"),
)
NEXT_ROUND = (*FIGHT, (1, "win", 1), (1, "console", 0), (2, "deal", 0), (2, "swap", 2))


def test_every_card_since_your_own_is_shown_at_its_seat():
    assert shown(*FIGHT) == {1: ["blue/green", "dragon"], 2: ["green/blue"]}


def test_a_card_that_was_played_for_you_hides_nothing_and_is_shown_too():
    assert shown(*FIGHT, forced=[1]) == {
        0: ["red/blue"],
        1: ["blue/green", "dragon"],
        2: ["green/red", "green/blue"],
    }


def test_a_spectator_gets_each_seats_latest():
    assert shown(*FIGHT, seat=None) == {0: ["red/blue"], 1: ["dragon"], 2: ["green/blue"]}


def test_the_cards_that_won_a_round_stay_until_the_next_fight():
    assert shown(*NEXT_ROUND, phase="discs")[1] == ["blue/green", "dragon", "win"]
    assert shown(*NEXT_ROUND) == {1: ["win"], 2: ["swap"]}


@pytest.mark.parametrize(
    ("phase", "expected"), [("look", {1: ["win"], 2: ["swap"]}), ("fight", {})]
)
def test_a_race_shows_discs_but_nothing_while_it_is_run(phase, expected):
    assert shown(*NEXT_ROUND, phase=phase, is_race=True) == expected
