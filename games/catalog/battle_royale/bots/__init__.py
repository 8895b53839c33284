from random import Random

from games.catalog.battle_royale.bots import easy, normal
from games.catalog.battle_royale.bots.evaluator import RoyaleEvaluator
from games.catalog.battle_royale.rules.deeds import Captured, Launched, last_turns
from games.catalog.battle_royale.rules.state import Phase
from games.catalog.battle_royale.rules.view import View
from games.engine.bots import BotLevels

SECONDS: dict[Phase, float] = {
    "card": 0.9,
    "move": 0.55,
    "push": 0.55,
    "choose": 0.9,
    "shift": 0.9,
    "capture": 0.25,
}
# The table is still animating a battle or an explosion when the next turn begins.
BATTLE_SECONDS = 1.5
EXPLOSION_SECONDS = 2.0
# People need to see which army is theirs before anything happens to it.
OPENING_SECONDS = 4.0


def thinking_seconds(level: str, view: View, random: Random) -> float:
    """The wait before a move must not depend on the hand, or it would reveal it."""
    seconds = SECONDS[view.phase] * random.uniform(0.85, 1.15)
    if view.phase == "card":
        seconds += OPENING_SECONDS * (view.turn == 1)
        deeds = last_turns(view.recent, 1)
        seconds += BATTLE_SECONDS * any(isinstance(deed, Captured) for deed in deeds)
        seconds += EXPLOSION_SECONDS * any(isinstance(deed, Launched) for deed in deeds)
    return seconds


BOTS = BotLevels(
    {"easy": easy.choose, "normal": normal.choose}, thinking_seconds, RoyaleEvaluator()
)
