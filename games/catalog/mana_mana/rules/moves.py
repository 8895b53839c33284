"""What each move does."""

from msgspec.structs import replace

from games.catalog.mana_mana.rules.cards import (
    ALL_CARDS,
    DISPLAY_SIZE,
    FULL_ROW,
    HAND_LIMIT,
    SIDEWAYS_CARDS,
    Cards,
    Colour,
    in_order,
    price,
    with_fewer,
    with_more,
)
from games.catalog.mana_mana.rules.legal import legal_moves
from games.catalog.mana_mana.rules.notation import Pass
from games.catalog.mana_mana.rules.refusal import Refusal
from games.catalog.mana_mana.rules.state import DEEDS_REMEMBERED, Deed, Player, State
from games.catalog.mana_mana.rules.view import view
from games.engine.errors import IllegalMove
from games.engine.game import Seat


def deal(state: State, deck: Cards) -> State:
    """Give each seat its starting card, if the table plays with one, and turn up the display."""
    if in_order(deck) != ALL_CARDS:
        raise IllegalMove(Refusal.WRONG_DECK)
    players = state.players
    if state.starting_card:
        players = tuple(Player(hand=(card,)) for card in deck[: len(players)])
        deck = deck[len(players) :]
    display, deck = in_order(deck[:DISPLAY_SIZE]), deck[DISPLAY_SIZE:]
    return replace(state, players=players, display=display, deck=deck, entries=1)


def take(state: State, seat: Seat, colour: Colour, count: int) -> State:
    """Take cards of one colour from the display, which is refilled while the deck lasts."""
    player, cost = state.players[seat], price(count)
    if state.display.count(colour) < count:
        raise IllegalMove(Refusal.NOT_ON_DISPLAY)
    if len(player.hand) + count > HAND_LIMIT:
        raise IllegalMove(Refusal.HAND_LIMIT)
    if player.mana < cost:
        raise IllegalMove(Refusal.CANNOT_PAY)
    hand = with_more(player.hand, colour, count)
    display = in_order(with_fewer(state.display, colour, count) + state.deck[:count])
    state = _with_player(state, seat, replace(player, hand=hand, mana=player.mana - cost))
    state = replace(state, display=display, deck=state.deck[count:])
    return _end_turn(state, Deed(state.entries, seat, "take", colour, count, mana=-cost))


def lay(state: State, seat: Seat, colour: Colour, count: int, at: Seat) -> State:
    """Start a row of your own or add to another seat's, and be paid for its whole new length."""
    if at >= len(state.players):
        raise IllegalMove(Refusal.NO_SUCH_SEAT)
    owner = state.players[at]
    length = owner.rows.count(colour)
    if state.players[seat].hand.count(colour) < count:
        raise IllegalMove(Refusal.NOT_IN_HAND)
    if at == seat and length > 0:
        raise IllegalMove(Refusal.OWN_ROW)
    if at != seat and length == 0:
        raise IllegalMove(Refusal.NO_SUCH_ROW)
    if length == FULL_ROW:
        raise IllegalMove(Refusal.ROW_CLOSED)
    if length + count > FULL_ROW:
        raise IllegalMove(Refusal.ROW_TOO_LONG)
    state = _with_player(state, at, replace(owner, rows=with_more(owner.rows, colour, count)))
    player, pay = state.players[seat], state.payout[length + count]
    hand = with_fewer(player.hand, colour, count)
    state = _with_player(state, seat, replace(player, hand=hand, mana=player.mana + pay))
    return _end_turn(state, Deed(state.entries, seat, "lay", colour, count, at, pay))


def pass_turn(state: State, seat: Seat) -> State:
    """Pass, which is allowed only when nothing else is."""
    if legal_moves(view(state, seat)) != [Pass()]:
        raise IllegalMove(Refusal.MUST_MOVE)
    return _end_turn(state, Deed(state.entries, seat, "pass"))


def _with_player(state: State, seat: Seat, player: Player) -> State:
    return replace(state, players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def _end_turn(state: State, deed: Deed) -> State:
    seats, turns_left = len(state.players), state.turns_left
    if turns_left is not None:
        turns_left -= 1
    elif len(state.deck) < SIDEWAYS_CARDS:
        rest_of_this_round = seats - 1 - deed.seat
        turns_left = rest_of_this_round + seats
    return replace(
        state,
        entries=state.entries + 1,
        to_move=(deed.seat + 1) % seats,
        passes=state.passes + 1 if deed.kind == "pass" else 0,
        turns_left=turns_left,
        recent=(*state.recent, deed)[-DEEDS_REMEMBERED:],
    )
