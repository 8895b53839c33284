import pytest

from games.catalog import current_games, find_game
from games.engine.options import InvalidSetup

GAME_OF = {option.name: game for game in current_games().values() for option in game.house_numbers}


def checked(name, typed):
    return GAME_OF[name].checked_options(3, {name: typed})


@pytest.mark.parametrize(
    ("name", "typed", "tidy"),
    [
        ("payouts", " 0, 0 ,2,\t3,20,20\n", "0,0,2,3,20,20"),
        ("shields", "0,0,0,0,0,0,0,0,0,0,3,2", "0,0,0,0,0,0,0,0,0,0,3,2"),
        ("cards", "5X4 + Battle, 1x1,1x1,1x1,1x1, 2 x 2", "5x4+battle,1x1,1x1,1x1,1x1,2x2"),
        ("die", "Shift,SHIFT,explosion,shift,shift,shift", "shift,shift,explosion" + ",shift" * 3),
        ("holes", "B1, A2, A1", "b1,a2,a1"),
    ],
)
def test_case_and_spaces_are_tidied_and_the_order_is_kept(name, typed, tidy):
    assert checked(name, typed)[name] == tidy


@pytest.mark.parametrize("game", current_games().values(), ids=current_games())
def test_numbers_that_equal_the_default_are_left_out(game):
    typed = {o.name: o.default.upper().replace(",", " , ") for o in game.house_numbers}
    assert typed
    assert game.checked_options(3, typed) == game.checked_options(3, {})
    assert not typed.keys() & game.checked_options(3, {}).keys()


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("payouts", "", "six payouts, not 0"),
        ("payouts", "0,1,2,3,4", "six payouts, not 5"),
        ("payouts", "0,1,2,3,4,21", "0 to 20, not '21'"),
        ("payouts", "-1,1,2,3,4,6", "0 to 20, not '-1'"),
        ("payouts", "0,1,2,3,4,1 2", "0 to 20, not '1 2'"),
        ("payouts", "0,1,2,3,4,٦", "0 to 20, not"),
        ("payouts", "0,1,2,5,4,6", "row of 5 can’t pay less than a row of 4"),
        ("payouts", [0, 1, 2, 3, 4, 6], "text with commas"),
        ("payouts", None, "text with commas"),
        pytest.param("payouts", "0," * 500_000, "at most 1000 characters", id="long"),
        ("shields", "1,1,1,2,2,2,3,3,4,4,5,6", "not '6'"),
        ("shields", "0,2,4," * 3 + "0,2,4", "all be even"),
        ("shields", "0,3," * 5 + "3,3", "all be 0 or 3"),
        ("victory_discs", "1,1,1,1,1,1,2,2,3", "1 or 2 swords, not '3'"),
        ("victory_discs", "1,2", "nine victory discs, not 2"),
        ("consolation_discs", "discard," * 6 + "swap,swap,swap", "At most five"),
        ("consolation_discs", "sword," * 8 + "shield", "swap, banish, not 'shield'"),
        ("cards", "1x1," * 4 + "1x1", "6 to 20 cards, not 5"),
        ("cards", "1x1," * 20 + "1x1", "6 to 20 cards, not 21"),
        ("cards", "1x1," * 5 + "6x1", "'6x1' is no such card"),
        ("cards", "1x1," * 5 + "1x5", "'1x5' is no such card"),
        ("cards", "1x1," * 5 + "2x2+diagonal", "no such card"),
        ("cards", "1x1," * 5 + "2x2+shift+battle", "no such card"),
        ("die", "choice," * 5 + "shift", "needs an explosion"),
        ("holes", "", "1 to 6 holes, not 0"),
        ("holes", "a1,b1,c1,d1,e1,a5,b5", "1 to 6 holes, not 7"),
        ("holes", "b2", "rim, such as b1, not 'b2'"),
        ("holes", "b1,b1", "b1 is named twice"),
        ("holes", "b1,a2", "cut a1 off from the flag"),
    ],
)
def test_numbers_that_cannot_work_are_refused_with_the_cause(name, typed, cause):
    with pytest.raises(InvalidSetup) as refusal:
        checked(name, typed)
    assert name in str(refusal.value)
    assert cause in str(refusal.value)


def test_another_game_s_numbers_are_refused_with_a_list_of_its_own():
    with pytest.raises(InvalidSetup, match=r"no option 'die'.*starting_card, payouts"):
        find_game("mana-mana").checked_options(3, {"die": "explosion"})
