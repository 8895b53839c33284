import pytest

from games.catalog.battle_royale.ui.story import turns_in, without_own_draft
from games.catalog.battle_royale.ui.traces import Loss, arrows_of, losses_in, traced_turns
from games.matches.render.roster import PublicSeat, Roster
from tests.games.catalog.battle_royale.positions import GAME, after, position, rolled

ROSTER = Roster(tuple(PublicSeat(seat, seat, "") for seat in range(4)), frozenset(), frozenset())
QUIET_TURN = ("card 1x4", "done", "roll battle")


def turns_of(*states):
    """The newest first."""
    return tuple(turns_in((GAME.view(state, None) for state in states), ROSTER))[::-1]


@pytest.mark.parametrize(
    ("seat", "drafts", "traced"),
    [
        (1, False, [0, 3, 2]),
        (1, True, [0, 3, 2]),
        (3, False, [0, 3]),
        (0, False, [0]),
        (None, False, [0, 3]),
    ],
)
def test_the_island_shows_the_turns_since_your_own(seat, drafts, traced):
    states = [position("0123 .", seats=4)]
    for _turn in range(5):
        states.append(after(states[-1], *QUIET_TURN))
    if drafts:
        states.append(after(states[-1], "card 2x2", "move a1 b1"))
    view = GAME.view(states[-1], seat)
    turns = traced_turns(view, without_own_draft(view, turns_of(*states)))
    assert [told.played.seat for told in turns] == traced


def test_an_arrow_follows_the_way_and_has_a_head_for_each_warrior():
    [told] = turns_of(after(position("_ . \n 001 .", card="2x2"), "move a1 b2", "move a1 b2"))
    [arrows] = arrows_of(told)
    assert (arrows.army, arrows.lines) == ("koalas", "M16,84.6 24.6,84.6 24.6,76")
    assert arrows.heads == "M26,77.7 24.6,76 23.2,77.7M26,79.6 24.6,77.9 23.2,79.6"


def test_a_warrior_pushed_into_the_sea_leaves_an_arrow_and_a_loss():
    turns = turns_of(after(position("0 00111", card="2x2"), "move a1 b1 e", "push 1"))
    drawn = arrows_of(turns[0])
    assert [(arrows.army, arrows.thrown) for arrows in drawn] == [
        ("koalas", False),
        ("ninjas", True),
    ]
    assert losses_in(turns) == (Loss("b1", ("ninjas",)),)


def test_losses_on_one_tile_add_up_over_the_turns():
    battle = after(rolled("battle", "001* 01"), "capture a1 1")
    launch = after(battle, "card 1x4", "done", "roll explosion", "land 0 out", "land 0 b1")
    assert losses_in(turns_of(battle, launch)) == (Loss("a1", ("koalas", "ninjas")),)
