import pytest
from msgspec.structs import replace

from games.engine.errors import IllegalMove
from games.features.rematch.actions import rematch
from games.http.forms import TableForm
from games.matches.models import Match, Speed
from games.matches.play.interruptions import abort
from games.matches.setup.opening import open_table
from tests.games.catalog.battle_royale.positions import GAME, after, position
from tests.harness.tables import begun, seen_by, stored

ROW = "01 01 01 01 01"


@pytest.mark.parametrize(("turn", "moves"), [(1, 1), (2, 2), (3, 5)])
def test_the_first_two_turns_move_fewer_warriors(turn, moves):
    state = replace(position(ROW), turn=turn, even_start=True)
    assert after(state, "card 5x1").moves_left == moves
    assert after(state, "card 1x4").moves_left == 1


def test_a_swift_army_is_held_back_too():
    state = replace(position(ROW, talents={0: "swift"}), even_start=True)
    state = after(state, "card 1x4", "move a1 b1")
    assert GAME.legal(GAME.view(state, 0)) == ["done"]
    with pytest.raises(IllegalMove):
        GAME.apply(state, 0, "move c1 d1")


def test_a_match_that_names_neither_option_keeps_the_boxed_rules():
    state = GAME.start(2, {"layout": "standard", "special_cards": False, "talents": True})
    assert (state.even_start, state.even_talents) == (False, False)


def opened_with_the_form(user, **chosen):
    blank = TableForm(GAME, Speed.LIVE, user)
    posted = {field.name: str(field.initial) for field in blank} | {"stakes": "rated"} | chosen
    form = TableForm(GAME, Speed.LIVE, user, posted)
    assert form.is_valid(), form.errors
    return open_table(user, form.setup()).match.options


@pytest.mark.parametrize(
    ("chosen", "even"),
    [
        ({}, True),
        ({"stakes": "casual"}, False),
        ({"even_start": "false"}, False),
        ({"stakes": "casual", "even_start": "true"}, True),
    ],
)
def test_a_rated_table_starts_evenly_unless_its_host_chooses(ann, chosen, even):
    assert opened_with_the_form(ann, **chosen)["even_start"] is even


@pytest.mark.parametrize("talents", [True, False])
def test_the_form_deals_even_talents_without_asking(ann, talents):
    assert "even_talents" not in TableForm(GAME, Speed.LIVE, ann).fields
    assert opened_with_the_form(ann, talents=str(talents).lower())["even_talents"] is talents


def test_a_match_from_before_the_options_is_shown_and_has_a_rematch(ann, ben):
    match_id = begun(ann, ben, game=GAME.slug, seats=2)
    older = {"layout": "standard", "special_cards": False, "talents": True}
    Match.objects.filter(pk=match_id).update(options=older)
    assert seen_by(match_id, ann).public.chosen_options == [("Talents", "On")]
    abort(match_id, ann)
    options = stored(rematch(match_id, ann)).options
    assert options == older | {"even_start": False, "even_talents": False}
