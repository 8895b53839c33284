from games.catalog.battle_royale.rules import deeds
from games.catalog.battle_royale.rules.state import Arrival
from games.catalog.battle_royale.rules.view import SeatView
from games.catalog.battle_royale.rules.warriors import Sides
from tests.games.catalog.battle_royale.positions import GAME, after, position, rolled, with_cards


def seen(state):
    return GAME.view(state, None)


def test_a_hand_is_shown_only_to_its_seat_and_the_rest_is_counted():
    state = with_cards(position("00 1"), hand="1x4 2x2", deck="3x1", discards="5x1")
    assert GAME.view(state, 0).hand == ("1x4", "2x2")
    assert seen(state).hand == ()
    assert seen(state).seats[0] == SeatView(2, (), None, 2, 1, ("5x1",), None)


def test_a_view_shows_who_has_moved_and_who_is_waiting_to_push():
    view = seen(after(position("00 0111 .", card="3x1"), "move a1 b1", "move a1 b1 e"))
    assert (view.island["b1"].moved, view.island["b1"].unmoved) == ((0,), (0, 1, 1, 1))
    assert (view.arrival, view.moves_left) == (Arrival("b1", "e", 0, moved=True), 1)


def test_a_view_foretells_battles_and_pushes():
    picture = """
        _    _   001
        _    _   _
        0011 01n 001
    """
    view = seen(position(picture, talents={1: "brawler"}))
    battles = [view.battle_on(tile) for tile in ("a1", "b1", "c1", "c3")]
    assert battles == [Sides((1,), (0,)), Sides(), Sides((0,), (1,)), Sides()]
    assert [view.pushed_to("b1", direction) for direction in "ens"] == ["c1", None, None]


def test_a_movement_is_told_step_by_step():
    state = position("000 . 11111 0nnnn _", card="3x2")
    state = after(state, "move a1 c1 e", "push 1", "push 0", "move a1 c1 e", "push 1", "push 1")
    assert seen(after(state, "done")).recent == (
        deeds.Played(0, 0, "3x2"),
        deeds.Moved(1, 0, 0, ("a1", "b1", "c1"), "e"),
        deeds.Pushed(2, 0, 1, "c1", "e", "d1", "tile"),
        deeds.Pushed(3, 0, 0, "d1", "e", None, "lost"),
        deeds.Moved(4, 0, 0, ("a1", "b1", "c1"), "e"),
        deeds.Pushed(5, 0, 1, "c1", "e", "d1", "tile"),
        deeds.Pushed(6, 0, 1, "d1", "e", None, "booty"),
        deeds.Discarded(7, 0, "3x2", None),
    )


def test_a_battle_is_told_with_the_neutral_armys_captures():
    state = after(rolled("choice", "1nn 001"), "choose battle", "capture b1 1")
    assert seen(state).recent[2:] == (
        deeds.Rolled(2, 0, "choice"),
        deeds.Chose(3, 0, "battle"),
        deeds.Captured(3, "neutral", 1, "a1"),
        deeds.Captured(4, 0, 1, "b1"),
        deeds.WentOut(4, 1),
    )


def test_an_explosion_is_told_landing_by_landing():
    state = after(position("01 1", card="2x2+shift"), "done", "shift a1", "roll explosion")
    recent = seen(after(state, "land 0 b1", "land 1 out")).recent
    assert recent[2:] == (
        deeds.Shifted(2, 0, "c3", "a1"),
        deeds.Rolled(3, 0, "explosion"),
        deeds.Launched(3, "a1", (0, 1)),
        deeds.Landed(4, 0, "a1", "b1"),
        deeds.Landed(5, 1, "a1", None),
    )


def test_a_whole_round_is_remembered_before_the_latest_turn():
    state = position("0 1")
    for card in ("1x4", "2x2", "2x3", "3x1"):
        state = after(state, f"card {card}", "done", "roll battle")
    recent = seen(state).recent
    assert [deed.kind for deed in recent] == ["card", "done", "roll"] * 3
    assert recent[0].card == "2x2"
