from games.catalog.battle_royale.bots import easy, normal
from games.catalog.battle_royale.bots.evaluator import RoyaleJudgement
from games.catalog.battle_royale.bots.pace import thinking_seconds
from games.engine.bots import Repertoire

REPERTOIRE = Repertoire(
    {"easy": easy.choose, "normal": normal.choose}, thinking_seconds, RoyaleJudgement()
)
