import pytest
from msgspec.structs import replace

from games.catalog.manga_manga.rules.refusal import Refusal
from games.engine.errors import Common
from games.engine.game import Result
from tests.games.catalog.manga_manga.positions import GAME, after, cards, deck, fight, refusal, seat

WIN = "1 play red/blue"


def discs(state):
    return [" ".join(player.consolations) for player in state.players]


def test_the_first_empty_hand_takes_the_top_victory_disc_and_deals_next():
    state = after(replace(fight("og", "rb", "og"), victory_stack=(2, 1)), WIN, f"chance {deck()}")
    assert (state.players[1].victories, state.victory_stack) == ((2,), (1,))
    assert (state.round.number, state.round.dealer, state.round.barred) == (2, 1, None)


def test_on_time_the_fewest_cards_win():
    state = after(fight("rb og og", "og og", "og"), "0 play red/blue", "clock time")
    assert (state.outcome.winner, state.outcome.by) == (2, "time")


def test_on_time_among_equals_the_earliest_latest_card_wins_and_no_card_comes_last():
    state = fight("og", "rb gy og", "bg og")
    state = after(state, WIN, "2 play blue/green", "1 play green/yellow", "clock time")
    assert state.outcome.winner == 2


@pytest.mark.parametrize(("dealer", "winner"), [(0, 0), (1, 2), (2, 2)])
def test_on_time_with_no_card_laid_the_nearest_to_the_dealer_wins(dealer, winner):
    state = after(fight("og", "og og", "og", dealer=dealer), "clock time")
    assert state.outcome.winner == winner


def test_all_who_hold_the_most_cards_are_consoled_clockwise_from_the_winner():
    state = after(fight("og og", "rb", "og", "og og", stack="swap banish sword"), WIN)
    assert discs(state) == ["banish", "", "", "swap"]


def test_a_winner_on_time_is_not_consoled_even_with_as_many_cards():
    assert discs(after(fight("og", "og", "og"), "clock time")) == ["", "swap", "banish"]


def test_consolation_lasts_only_as_long_as_the_stack():
    state = after(fight("og", "rb", "og", stack="swap"), WIN)
    assert (discs(state), state.outcome.consoled) == (["", "", "swap"], (2,))


def test_played_discs_go_under_a_stack_that_is_too_short():
    state = replace(fight("og", "rb", "og", stack="swap"), loose_discs=("banish", "discard"))
    state = after(state, WIN, "chance consolation discard banish")
    assert (discs(state), state.consolation_stack) == (["discard", "", "swap"], ("banish",))


def test_played_discs_stay_out_while_the_stack_is_long_enough():
    state = replace(fight("og", "rb", "og"), loose_discs=("discard",))
    assert after(state, WIN).to_shuffle == "deck"


def test_the_most_swords_win_and_not_the_most_discs():
    state = fight(
        seat(swords=[2, 2, 1]), seat("rb", swords=[1, 1, 1]), seat(swords=[2, 1, 1]), number=9
    )
    state = after(state, WIN)
    assert GAME.result(state) == Result(ranks=(1, 2, 2), scores=(5, 4, 4))
    assert refusal(state, "clock flip") == Common.GAME_OVER


def test_a_sword_taken_in_the_last_round_counts():
    state = fight(seat(swords=[2]), seat("rb", swords=[1]), "og", stack="sword", number=3, rounds=3)
    assert GAME.result(after(state, WIN)) == Result(ranks=(1, 2, 3), scores=(3, 2, 0))


def test_an_unfinished_match_is_ranked_by_its_swords():
    state = fight(seat(swords=[1]), seat(discs="sword swap"), seat(swords=[2]))
    assert GAME.standings(state) == Result(ranks=(2, 2, 1), scores=(1, 1, 2))


def play_off(top="", **options):
    """Seats 0 and 3 lead after seat 1 has won the last round."""
    players = seat(discs="swap", swords=[2]), "rb", "og og og", seat(discs="swap", swords=[2])
    state = fight(*players, number=3, rounds=3, **options)
    return after(state, WIN, f"chance {deck(top)}")


def test_only_the_leaders_fight_the_play_off_and_without_discs():
    state = play_off("ro ro ro ry ry ry  D D D D D D")
    hands = [player.hand for player in state.players]
    assert hands == [cards("ro ro ro ry ry ry"), (), (), cards("D D D D D D")]
    assert (state.phase, state.round.dealer) == ("look", 3)
    assert refusal(after(state, "clock flip"), "1 draw") == Refusal.NOT_FIGHTING


def test_a_play_off_between_two_follows_the_two_player_rules():
    assert play_off().round.two_player_rules
    assert not play_off(two_player_rules=False).round.two_player_rules


def test_the_play_off_decides_the_ranks_and_wins_no_disc():
    before = after(play_off(), "clock flip")
    state = after(before, "clock time")
    assert GAME.result(state) == Result(ranks=(2, 3, 4, 1), scores=(2, 1, 0, 2))
    assert state.players == before.players


def test_the_losers_of_a_play_off_share_second_place():
    state = fight(seat(swords=[1]), "rb", seat(swords=[1]), number=3, rounds=3)
    state = after(state, WIN, f"chance {deck()}", "clock flip", "clock time")
    assert GAME.result(state).ranks == (2, 1, 2)
