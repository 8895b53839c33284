from games.engine.bots import BotLevels


def easy(view, random):
    return f"take {random.randint(1, min(3, view.left))}"


def normal(view, random):
    """Whoever leaves a multiple of four wins."""
    return f"take {view.left % 4 or 1}"


BOTS = BotLevels({"easy": easy, "normal": normal}, lambda level, view, random: 1.0)
