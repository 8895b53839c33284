"""How the search judges Battle Royale. A plan is a card with all its steps, up to `done`."""

from random import Random

from msgspec.structs import replace

from games.catalog.battle_royale.bots.plans import plans
from games.catalog.battle_royale.bots.playout import play_on
from games.catalog.battle_royale.bots.signs import WEIGHTS, signs
from games.catalog.battle_royale.rules.imagination import imagine
from games.catalog.battle_royale.rules.state import Phase, State
from games.catalog.battle_royale.rules.turn import standings
from games.catalog.battle_royale.rules.view import View
from games.engine.bots import Chances, Evaluator, shares_of_the_win

# The share of a turn's search budget by phase. A card, two shifts and a choice add up to 1.
SHARES: dict[Phase, float] = {"card": 0.6, "shift": 0.15, "choose": 0.1}
# With more tiles than this, playing out the others' turns adds more noise than it helps.
ENDGAME_TILES = 14
TURNS_FORESEEN = 2


class RoyaleEvaluator(Evaluator[State, View]):
    # This is high because a plan may pay off only in a battle, which is rolled once in six.
    playouts_between_cuts = 16
    weights = WEIGHTS

    plans = staticmethod(plans)
    guess_state = staticmethod(imagine)
    signs = staticmethod(signs)

    def share(self, view: View) -> float:
        return SHARES.get(view.phase, 0)

    def play_out(self, state: State, random: Random) -> Chances:
        endgame = len(state.island.tiles) <= ENDGAME_TILES
        return self._after(TURNS_FORESEEN if endgame else 0, state, random)

    def play_briefly(self, state: State, random: Random) -> Chances:
        return self._after(0, state, random)

    def reshuffled(self, state: State, random: Random) -> State:
        players = (
            replace(p, deck=tuple(random.sample(p.deck, len(p.deck)))) for p in state.players
        )
        return replace(state, players=tuple(players))

    def _after(self, turns: int, state: State, random: Random) -> Chances:
        state = play_on(state, turns, random)
        if state.phase == "over":
            return shares_of_the_win(standings(state))
        return self.chances(signs(state))
