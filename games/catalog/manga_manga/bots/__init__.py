from games.catalog.manga_manga.bots import easy, normal, strong
from games.catalog.manga_manga.bots.reaction import thinking_seconds
from games.engine.bots import BotLevels
from games.engine.options import Options


def needless_levels(options: Options) -> tuple[str, ...]:
    """Without speed, `random` is as good as `easy`, and `normal` as `strong`."""
    return ("random", "strong") if options.get("pace") == "turns" else ()


BOTS = BotLevels(
    {"easy": easy.choose, "normal": normal.choose, "strong": strong.choose},
    thinking_seconds,
    needless_levels=needless_levels,
)
