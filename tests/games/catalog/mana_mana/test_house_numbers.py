from random import Random

from msgspec.structs import replace

from games.catalog import bots
from games.catalog.mana_mana.rules.house_numbers import payout_in
from tests.games.catalog.mana_mana.positions import GAME, after, position, seat


def paying(payouts, *players, **table):
    return replace(position(*players, **table), payout=payout_in({"payouts": payouts}))


def test_a_row_pays_by_the_table_s_numbers_at_once_and_at_the_end():
    state = after(paying("1,1,2,3,17,20", seat(hand="b"), seat(rows="bbbbr")), "lay blue 1 1")
    assert state.players[0].mana == 17
    assert GAME.standings(state).scores == (17, 18, 0)


def test_a_bot_lays_where_the_table_s_numbers_make_it_pay():
    def choice(payouts):
        state = replace(paying(payouts, seat(hand="bb"), seat(rows="bbbb")), turns_left=1)
        return bots.choose(GAME, "normal", GAME.view(state, 0), Random(0))

    assert choice("0,0,0,0,20,20") == "lay blue 2 1"
    assert choice("0,20,20,20,20,20") == "lay blue 2 0"
