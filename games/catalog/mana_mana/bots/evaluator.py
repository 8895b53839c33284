"""How the search judges Mana Mana: it plays out `normal`'s best few moves on a `Sketch`."""

from math import sqrt
from random import Random

from msgspec.structs import replace

from games.catalog.mana_mana.bots import normal
from games.catalog.mana_mana.bots.counting import turns_after
from games.catalog.mana_mana.bots.hidden_hands import guess_state
from games.catalog.mana_mana.bots.sketch import Sketch
from games.catalog.mana_mana.rules.cards import FULL_ROW
from games.catalog.mana_mana.rules.legal import legal_moves
from games.catalog.mana_mana.rules.state import State
from games.catalog.mana_mana.rules.view import View
from games.engine.bots import Chances, Evaluator, Plan, Signs, shares_of_the_win
from games.engine.game import Result, ranks_by

MOST_PLANS = 7
ROUNDS_FORESEEN = 3


class ManaEvaluator(Evaluator[State, View]):
    weights = (1.5, -0.89, 0.53, 0.47, 0.39, 0.3, -0.41, 0.98, 1.93)

    guess_state = staticmethod(guess_state)

    def share(self, view: View) -> float:
        return 1

    def plans(self, view: View, random: Random) -> list[Plan]:
        moves = legal_moves(view)
        random.shuffle(moves)
        moves.sort(key=lambda move: -normal.merit(view, move))
        return [(str(move),) for move in moves[:MOST_PLANS]]

    def signs(self, state: State) -> list[Signs]:
        return _signs(Sketch(state))

    def play_out(self, state: State, random: Random) -> Chances:
        return self._after(ROUNDS_FORESEEN, state, random)

    def play_briefly(self, state: State, random: Random) -> Chances:
        return self._after(1, state, random)

    def reshuffled(self, state: State, random: Random) -> State:
        return replace(state, deck=tuple(random.sample(state.deck, len(state.deck))))

    def _after(self, rounds: int, state: State, random: Random) -> Chances:
        sketch = Sketch(state)
        sketch.play_on(rounds * len(state.players), random)
        if sketch.turns_left is not None:
            sketch.play_on(sketch.turns_left, random)
        if sketch.over:
            return shares_of_the_win(Result(ranks_by(sketch.scores), tuple(sketch.scores)))
        return self.chances(_signs(sketch))


def _signs(sketch: Sketch) -> list[Signs]:
    """The signs that a seat is winning. Each weighs more when fewer turns are left."""
    turns = turns_after(len(sketch.mana), len(sketch.deck), sketch.turns_left)
    weight, patience = 1 / sqrt(turns + 1), normal.patience(turns)
    merits = sketch.ideas.merits
    signs: list[Signs] = []
    for seat, (score, hand) in enumerate(zip(sketch.scores, sketch.hands, strict=True)):
        colours = list(zip(hand, sketch.rows, strict=True))
        sets = [min(held, FULL_ROW) for held, lengths in colours if not lengths[seat]]
        own = (
            score * merits.point,
            score * merits.point * weight,
            patience * sum(merits.worth(seat, held, lengths) for held, lengths in colours),
            patience * sum(hand),
            patience * sum(sets),
            merits.pays[max(sets, default=0)],
            len(sets) * min(1, turns / 12),
            sum(0 < lengths[seat] < FULL_ROW for lengths in sketch.rows) * patience,
            seat >= sketch.to_move,
        )
        signs.append([weight * sign for sign in own])
    return signs
