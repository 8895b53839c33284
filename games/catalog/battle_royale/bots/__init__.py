from games.catalog.battle_royale.bots import easy, normal
from games.catalog.battle_royale.bots.evaluator import RoyaleEvaluator
from games.catalog.battle_royale.bots.pace import thinking_seconds
from games.engine.bots import BotLevels

BOTS = BotLevels(
    {"easy": easy.choose, "normal": normal.choose}, thinking_seconds, RoyaleEvaluator()
)
