from random import Random

from games.catalog.mana_mana.bots import easy, normal
from games.catalog.mana_mana.bots.evaluator import ManaEvaluator
from games.catalog.mana_mana.rules.view import View
from games.engine.bots import BotLevels


def thinking_seconds(level: str, view: View, random: Random) -> float:
    """Leave time to watch the last move. A wait that depended on the hand would reveal it."""
    return random.uniform(1.2, 2.0)


BOTS = BotLevels({"easy": easy.choose, "normal": normal.choose}, thinking_seconds, ManaEvaluator())
