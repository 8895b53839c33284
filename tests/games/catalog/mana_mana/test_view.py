from games.catalog.mana_mana.rules.state import Deed
from games.catalog.mana_mana.rules.view import SeatView
from tests.games.catalog.mana_mana.positions import GAME, after, cards, position, seat

STATE = position(seat("oo", rows="bbb", mana=2), seat("p"), display="rrryb", deck="g" * 9)


def test_a_hand_is_shown_only_to_its_seat():
    hands = [GAME.view(STATE, viewer).hand for viewer in (0, 1, None)]
    assert hands == [cards("oo"), cards("p"), ()]


def test_a_spectator_sees_the_display_the_rows_the_mana_and_how_many_cards_lie_where():
    view = GAME.view(STATE, None)
    assert view.seats[0] == SeatView(hand_size=2, rows=cards("bbb"), mana=2)
    assert (view.display, view.deck_size) == (cards("rrryb"), 9)


def test_every_move_is_public():
    view = GAME.view(after(STATE, "take red 2"), None)
    assert view.recent == (Deed(entry=1, seat=0, kind="take", colour="red", count=2, mana=-1),)
