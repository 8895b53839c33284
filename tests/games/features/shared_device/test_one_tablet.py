"""Ann and Mia race on one tablet, and Ben on a phone. Each holds a card that fits."""

import pytest

from games.matches.play.moves import play_move
from games.matches.refusals import Illegal, Stale
from games.matches.render.html import table_html
from tests.games.matches.play.test_racing import GREEN, RED, Fight
from tests.harness.tables import seen_by

ANN, BEN, MIA = range(3)


def fight_of(wait, ann, ben, round_trips):
    fight = Fight(wait, ann, ben, companions=["Mia"], round_trips=round_trips)
    fight.prompt = seen_by(fight.id, ben).prompt
    return fight


def touches(fight, milliseconds, user, position, move=RED):
    fight.until(milliseconds)
    play_move(fight.id, user, move, fight.prompt, position=position)


@pytest.mark.parametrize("position", [ANN, MIA])
@pytest.mark.parametrize(("reaction", "wins"), [(499, True), (501, False)])
def test_a_tablets_players_are_timed_just_like_a_phones(ann, ben, wait, position, reaction, wins):
    fight = fight_of(wait, ann, ben, round_trips=(200, 40))
    touches(fight, 500 + 40, ben, BEN)
    try:
        touches(fight, reaction + 200, ann, position)
    except Stale:
        assert not wins
    wait(0.01)
    assert fight.top.by == (position if wins else BEN)


@pytest.mark.parametrize(("first", "second"), [(ANN, MIA), (MIA, ANN)] * 4)
def test_of_two_touches_in_the_same_instant_the_first_wins(ann, ben, wait, first, second):
    fight = fight_of(wait, ann, ben, round_trips=(0, 200))
    touches(fight, 400, ann, first)
    with pytest.raises(Stale):
        touches(fight, 400, ann, second)
    wait(0.21)
    assert fight.top.by == first


def test_a_wrong_card_locks_out_only_its_own_side(ann, ben, wait):
    fight = fight_of(wait, ann, ben, round_trips=(0, 0))
    with pytest.raises(Illegal):
        touches(fight, 300, ann, ANN, GREEN)
    table = seen_by(fight.id, ann)
    assert [side.locked_ms > 0 for side in table.device.sides] == [True, False]
    assert table_html(table).count("data-side=") == 2
    touches(fight, 400, ann, MIA)
    assert fight.top.by == MIA
