from random import Random

from msgspec.structs import replace

from games.catalog.battle_royale.bots.appraisal import Appraisal
from games.catalog.battle_royale.bots.normal import OUTLOOK
from games.catalog.battle_royale.bots.playout import play_on
from games.catalog.battle_royale.rules.deeds import Rolled
from games.catalog.battle_royale.rules.house_numbers import numbers_in
from games.catalog.battle_royale.rules.refusal import Refusal
from games.engine.chance import Chance
from tests.games.catalog.battle_royale.positions import (
    GAME,
    after,
    legal,
    position,
    refusal,
    with_cards,
)

SECRET = bytes(range(32))
ROW = "01 01 01 01 01"
NO_BATTLES = {"cards": "1x1," * 5 + "1x1", "die": "shift," * 5 + "explosion"}


def start(seats=2, **options):
    return GAME.start(seats, GAME.checked_options(seats, options))


def with_numbers(state, **options):
    return replace(state, numbers=numbers_in(options))


def test_the_standard_layout_has_the_table_s_holes_and_the_full_one_none():
    island = start(holes="c5,a1").island
    assert (island.holes, island["c5"].warriors, island["b1"].warriors) == (
        ("a1", "c5"),
        (),
        (0, 1),
    )
    assert start(holes="c5,a1", layout="full").island.holes == ()


def test_the_first_shuffle_starts_from_the_option_s_order_and_the_special_cards():
    cards = ["5x4+shift", "1x1", "3x3", "1x1", "2x4+battle", "4x2"]
    state = start(cards=",".join(cards), special_cards=True)
    shuffled = Chance(SECRET, 0).shuffled([*cards, "2x2+diagonal", "2x1+command"])
    assert GAME.draw(state, Chance(SECRET, 0)) == " ".join(["deck 0", *shuffled])


def test_a_roll_picks_from_the_faces_in_the_option_s_order():
    die = ["explosion", "choice", "choice", "battle", "shift", "battle"]
    state = after(with_numbers(position(ROW, card="1x4"), die=",".join(die)), "done")
    for draw in range(30):
        face = die[Chance(SECRET, draw).below(6)]
        assert GAME.draw(state, Chance(SECRET, draw)) == f"roll {face}"


def test_a_face_that_the_die_lacks_cannot_be_rolled():
    state = after(with_numbers(position(ROW, card="1x4"), **NO_BATTLES), "done")
    assert refusal(state, "roll battle") == Refusal.NO_SUCH_FACE
    assert refusal(state, "roll shift") is None


def test_of_equal_cards_one_is_offered_and_one_is_played():
    state = with_cards(position(ROW), hand="1x1 1x1 1x1 5x4")
    assert legal(state) == ["card 1x1", "card 5x4"]
    assert after(state, "card 1x1").players[0].hand == ("1x1", "1x1", "5x4")


def test_a_hand_of_equal_cards_is_not_given_away_by_a_forced_move():
    assert GAME.forced(GAME.view(with_cards(position(ROW), hand="1x1 1x1 1x1 1x1"), 0)) is None


def test_a_bot_does_not_prepare_for_battles_that_cannot_come():
    usual = position(ROW)
    weights = [
        Appraisal(GAME.view(state, 0), OUTLOOK).outlook.battle
        for state in (usual, with_numbers(usual, **NO_BATTLES))
    ]
    assert weights == [OUTLOOK.battle, 0]


def test_the_search_rolls_the_table_s_die():
    state = with_numbers(position(ROW, card="1x4"), die="explosion," * 5 + "explosion")
    deeds = [deed for seed in range(10) for deed in play_on(state, 0, Random(seed)).recent]
    assert {deed.face for deed in deeds if isinstance(deed, Rolled)} == {"explosion"}
