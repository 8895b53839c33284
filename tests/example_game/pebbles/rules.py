from msgspec import Struct

from games.engine.errors import Common, IllegalMove, MalformedMove, Reason
from games.engine.game import Game, Result, Turn, ranks_by

MOVES = {"take 1": 1, "take 2": 2, "take 3": 3}


class Refusal(Reason):
    TOO_MANY = "There are not that many pebbles left."


class State(Struct, frozen=True):
    left: int = 10
    taken: tuple[int, ...] = ()

    @property
    def to_move(self):
        return len(self.taken) % 2


class View(Struct, frozen=True):
    seat: int | None
    left: int
    taken: tuple[int, ...]
    to_move: int


class Pebbles(Game[State, View]):
    slug = "pebbles"
    name = "Pebbles"
    version = 1
    seat_counts = (2,)
    options = ()
    state_type = State
    view_type = View

    def start(self, seats, options):
        return State()

    def turn(self, state):
        return Turn(seats=(state.to_move,)) if state.left else Turn()

    def draw(self, state, chance):
        raise IllegalMove(Common.WRONG_ACTOR)

    def apply(self, state, actor, move):
        if move not in MOVES:
            raise MalformedMove
        if actor not in self.turn(state).seats:
            raise IllegalMove(Common.OUT_OF_TURN)
        if MOVES[move] > state.left:
            raise IllegalMove(Refusal.TOO_MANY)
        return State(state.left - MOVES[move], (*state.taken, MOVES[move]))

    def view(self, state, seat):
        return View(seat, state.left, state.taken, state.to_move)

    def legal(self, view):
        own_turn = view.seat == view.to_move
        return [move for move, count in MOVES.items() if own_turn and count <= view.left]

    def prompt(self, state, seat):
        return str(len(state.taken)) if seat in self.turn(state).seats else None

    def imagine(self, view, random):
        return State(view.left, view.taken)

    def standings(self, state):
        scores = tuple(int(state.left == 0 and seat != state.to_move) for seat in (0, 1))
        return Result(ranks_by(scores), scores)
