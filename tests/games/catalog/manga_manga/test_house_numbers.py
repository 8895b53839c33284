from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.catalog.manga_manga.rules.refusal import Refusal
from games.catalog.simulation import play
from games.matches.models import Speed
from games.matches.store.editing import edit_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import read_log
from tests.games.catalog.manga_manga.positions import GAME, after, cards, fight, refusal, start
from tests.harness.tables import begun, stored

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


def deadlocked_table(host, speed):
    options = {"pace": "turns", "shields": CLANNISH}
    match_id = begun(host, game=GAME.slug, options=options, speed=speed, secret="00" * 32)
    with edit_match(match_id) as table:
        state = all_red_warriors_in_hands(barred_hand="pr")
        table.state = replace(state, entries=table.match.log_length)
        table.match.snapshot = msgspec.json.encode(table.state).decode()
    return match_id


@pytest.mark.parametrize("speed", [Speed.LIVE, Speed.ASYNC])
def test_the_site_ends_a_deadlocked_round_and_plays_on(speed, ann, wait):
    deadlock = stored(match_id := deadlocked_table(ann, speed)).log_length
    wait(30)
    table = LoadedMatch.load(match_id)
    way_out, *later = read_log(table.match, table.seats)[deadlock:]
    assert way_out.move == "time"
    assert {entry.by for entry in later} & {1, 2}, "The bots play the next round."


def test_a_deadlock_is_not_blamed_on_the_time(ann, client_of, wait):
    match_id = deadlocked_table(ann, Speed.LIVE)
    wait(2)
    page = client_of(ann).get(f"/t/{match_id}/").text
    assert ("Nobody could play again" in page, "Time was up" in page) == (True, False)
