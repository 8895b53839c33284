from collections import Counter
from random import Random

from msgspec.structs import replace

from games.catalog.manga_manga.rules.refusal import Refusal
from games.catalog.simulation import play
from tests.games.catalog.manga_manga.positions import GAME, after, cards, fight, refusal, start

# A warrior calls its own colour, except for one of each, which calls the next colour.
CLANNISH = "0," * 11 + "1"


def test_the_shields_lie_as_far_round_the_circle_as_the_table_says():
    deck = Counter(start(3, shields=CLANNISH).draw_pile)
    assert (deck["purple/purple"], deck["purple/red"], deck["purple/blue"]) == (11, 1, 0)
    assert (deck["dragon"], deck.total()) == (8, 80)


def test_every_sword_on_the_table_s_own_discs_counts():
    numbers = {"victory_discs": "2," * 8 + "2", "consolation_discs": "sword," * 8 + "sword"}
    record = play(GAME, ["normal"] * 2, {"pace": "turns", "rounds": 3, **numbers}, Random(1))
    # In each round, the winner gets two swords and the loser one.
    assert sum(record.result.scores) == 9


def test_a_shuffle_of_other_discs_than_the_table_s_is_refused():
    state = start(3, victory_discs="2," * 8 + "1")
    assert refusal(state, "chance victory 1 1 1 1 1 1 2 2 2") == Refusal.WRONG_PIECES


def all_red_warriors_in_hands(barred_hand):
    hands = [f"gg {barred_hand}", "rr " * 6, "rr " * 5]
    state = fight(*hands, wanted="green", pace="turns", dealer=2, shields=CLANNISH)
    held = Counter(cards(" ".join(hands) + " pp"))
    pile = tuple((Counter(state.numbers.deck) - held).elements())
    state = replace(state, draw_pile=pile).with_round(
        top=replace(state.round.top, card="purple/purple")
    )
    return after(state, "0 play green/green")


def test_a_round_in_turns_ends_when_no_flip_could_ever_let_anyone_play():
    state = all_red_warriors_in_hands(barred_hand="pr")
    assert [timer.move for timer in GAME.turn(state).timers] == ["time"]
    assert after(state, "clock time").outcome.winner == 0
    assert refusal(state, "clock flip") is None


def test_the_flips_go_on_while_one_card_of_the_pile_would_help():
    state = all_red_warriors_in_hands(barred_hand="bb")
    assert [timer.move for timer in GAME.turn(state).timers] == ["flip"]
    assert refusal(state, "clock time") == Refusal.NO_TIME_LIMIT
