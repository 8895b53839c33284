from random import Random

from games.bots.mana_mana import easy, normal
from games.bots.mana_mana.judgement import ManaJudgement
from games.bots.repertoire import Repertoire
from games.rules.mana_mana.view import View


def thinking_seconds(level: str, view: View, random: Random) -> float:
    """Time to watch the last move land. It never depends on the hand, which it would give away."""
    return random.uniform(1.2, 2.0)


REPERTOIRE = Repertoire(
    {"easy": easy.choose, "normal": normal.choose}, thinking_seconds, ManaJudgement()
)
