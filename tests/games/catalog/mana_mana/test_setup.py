import pytest

from games.catalog.mana_mana.rules.refusal import Refusal
from games.engine.errors import Common
from games.engine.game import CHANCE, Turn
from games.engine.options import InvalidSetup
from tests.games.catalog.mana_mana.positions import GAME, cards, refusal, seat

DECK = cards("roygbp" * 12)
DEAL = " ".join(("deck", *DECK))


def table(seats=3, **options):
    return GAME.start(seats, GAME.checked_options(seats, options))


@pytest.mark.parametrize("seats", [2, 5])
def test_the_game_is_for_three_or_four(seats):
    with pytest.raises(InvalidSetup, match="3 to 4 players"):
        table(seats)


def test_the_top_five_cards_are_turned_up_and_everyone_starts_with_nothing():
    state = GAME.apply(table(), CHANCE, DEAL)
    assert state.display == cards("roygb")
    assert state.deck == DECK[5:]
    assert state.players == (seat(), seat(), seat())
    assert GAME.turn(state) == Turn(seats=(0,))


def test_starting_cards_are_dealt_in_seat_order_before_the_display():
    state = GAME.apply(table(4, starting_card=True), CHANCE, DEAL)
    assert state.players == (seat("r"), seat("o"), seat("y"), seat("g"))
    assert state.display == cards("roy bp")
    assert state.deck == DECK[9:]


@pytest.mark.parametrize("deck", [DECK[1:], (*DECK, "red"), ("blue", *DECK[1:])])
def test_the_deck_has_twelve_cards_of_each_colour(deck):
    assert refusal(table(), " ".join(("deck", *deck)), by=CHANCE) is Refusal.WRONG_DECK


def test_nobody_moves_before_the_deal():
    assert refusal(table(), "take red 1", by=0) is Common.OUT_OF_TURN
    assert refusal(table(), "take red 1", by=CHANCE) is Common.WRONG_ACTOR


def test_the_cards_are_dealt_only_once_and_only_by_chance():
    state = GAME.apply(table(), CHANCE, DEAL)
    assert refusal(state, DEAL, by=CHANCE) is Common.OUT_OF_TURN
    assert refusal(state, DEAL, by=0) is Common.WRONG_ACTOR
