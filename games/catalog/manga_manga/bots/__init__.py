from games.catalog.manga_manga.bots import easy, normal, strong
from games.catalog.manga_manga.bots.reaction import thinking_seconds
from games.engine.bots import BotLevels

BOTS = BotLevels(
    {"easy": easy.choose, "normal": normal.choose, "strong": strong.choose}, thinking_seconds
)
