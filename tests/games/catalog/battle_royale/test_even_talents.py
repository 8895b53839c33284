from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from games.catalog import bots
from games.catalog.battle_royale.rules.eliminator import draw_landing
from games.catalog.simulation import play
from games.engine.chance import Chance
from games.engine.replay import states
from tests.games.catalog.battle_royale.positions import GAME, after, position, rolled


def with_talent(talent, picture, **table):
    return replace(position(picture, talents={0: talent}, **table), even_talents=True)


@pytest.mark.parametrize(("card", "moves"), [("1x4", 2), ("2x1+battle", 3), ("4x1", 5), ("5x1", 5)])
def test_a_swift_army_moves_one_more_warrior_up_to_five(card, moves):
    assert after(with_talent("swift", "01 01"), f"card {card}").moves_left == moves


@pytest.mark.parametrize(("mover", "winners"), [(0, (0,)), (1, ())])
def test_a_brawler_wins_a_level_battle_only_in_its_own_turn(mover, winners):
    state = with_talent("brawler", "0011 01", mover=mover)
    assert GAME.view(state, None).battle_on("a1").winners == winners
    assert (after(state, "card 2x1+battle", "done").phase == "capture") == bool(winners)


@pytest.mark.parametrize(("seats", "sevenths"), [(2, 1), (3, 3), (4, 3)])
def test_a_sure_footed_warrior_is_out_less_often(seats, sevenths):
    state = with_talent("sure-footed", "0* 0123"[: 3 + seats], seats=seats)
    state = after(state, "card 1x2+explosion", "done")
    landings = Counter(str(draw_landing(state, Chance(bytes(32), n))) for n in range(1400))
    assert round(landings["land 0 out"] / 200) == sevenths


@pytest.mark.parametrize(("numbers", "held"), [({}, 7), ({"cards": ",".join(["2x2"] * 6)}, 6)])
def test_a_planner_holds_seven_cards_or_all_of_a_smaller_deck(numbers, held):
    options = {"talents": True, "even_talents": True, **numbers}
    record = play(GAME, ["random"] * 4, options, Random(1))
    turns = [state for state in states(GAME, 4, options, record.log) if state.phase == "card"]
    hands = {(p.talent == "planner", len(p.hand)) for p in (s.players[s.mover] for s in turns)}
    assert hands == {(True, held), (False, 4)}


def test_a_bot_would_rather_launch_a_rival_that_is_not_sure_footed():
    state = rolled("shift", "0 11 22", seats=3, talents={1: "sure-footed"})
    view = GAME.view(state, 0)
    assert {bots.choose(GAME, "normal", view, Random(n)) for n in range(10)} == {"shift c1"}
