from collections import Counter

import pytest

from games.catalog.manga_manga.rules.cards import COLOURS
from games.catalog.manga_manga.rules.house_numbers import DEFAULT_NUMBERS
from games.catalog.manga_manga.rules.refusal import Refusal
from games.engine.errors import Common
from tests.games.catalog.manga_manga.positions import (
    GAME,
    after,
    cards,
    deck,
    fight,
    refusal,
    start,
)
from tests.games.catalog.playouts import all_setups, random_states

VICTORY = "chance victory 2 1 1 1 2 1 1 1 2"
CONSOLATION = "chance consolation swap sword discard discard discard discard swap banish banish"


def test_the_deck_has_eight_dragons_and_twelve_warriors_of_each_colour():
    assert Counter(card.split("/")[0] for card in DEFAULT_NUMBERS.deck) == {
        "dragon": 8
    } | dict.fromkeys(COLOURS, 12)


def test_shields_lean_towards_the_next_colours_round_the_circle():
    blue = tuple(card for card in DEFAULT_NUMBERS.deck if card.startswith("blue"))
    assert blue == cards("bp bp bp br br br bo bo by by bg bg")


def test_the_lowest_seat_gets_the_top_six_cards_and_seat_0_deals():
    top = "ro ry rg rb rp D  oy og ob op or D  yg yb yp yr yo D  gb"
    state = after(start(3), VICTORY, CONSOLATION, f"chance {deck(top)}")
    assert state.players[1].hand == cards("oy og ob op or D")
    assert (state.draw_pile[0], len(state.draw_pile)) == ("green/blue", 62)
    assert (state.round.number, state.round.dealer, state.phase) == (1, 0, "look")


def test_the_stacks_are_shuffled_in_order_and_before_anyone_acts():
    assert refusal(start(3), CONSOLATION) == Refusal.WRONG_STACK
    assert refusal(after(start(3), VICTORY), f"chance {deck()}") == Refusal.WRONG_STACK
    assert refusal(start(3), "clock flip") == Common.OUT_OF_TURN


def test_a_short_game_shuffles_all_nine_victory_discs_too():
    assert refusal(start(3, rounds=3), "chance victory 1 1 2") == Refusal.WRONG_PIECES


def test_a_deck_with_a_ninth_dragon_is_refused():
    state = after(start(3), VICTORY, CONSOLATION)
    ninth = deck().replace("red/blue", "dragon", 1)
    assert refusal(state, f"chance {ninth}") == Refusal.WRONG_PIECES


@pytest.mark.parametrize(
    ("options", "next_shuffle"),
    [
        ({}, "deck"),
        ({"two_player_rules": False}, "consolation"),
        ({"pace": "turns"}, "consolation"),
    ],
)
def test_two_seats_go_without_consolation_discs_only_under_their_own_rules(options, next_shuffle):
    assert after(start(2, **options), VICTORY).to_shuffle == next_shuffle


@pytest.mark.parametrize(
    "move",
    ["play red/dragon", "play red", "play red/blue green", "disc sword", "disc swap", "deck"],
)
def test_some_text_is_not_a_move_at_all(move):
    assert refusal(fight("rb", "rb", "rb"), f"0 {move}") == Common.MALFORMED


def test_every_combination_of_seats_and_options_plays_its_number_of_rounds():
    for seats, options in all_setups(GAME):
        *_, last = random_states(GAME, seats, options, seed=0)
        assert sum(len(player.victories) for player in last.players) == options["rounds"]
