"""The discs, the deals, and the rounds that are skipped."""

from games.catalog.manga_manga.rules.house_numbers import DEFAULT_NUMBERS
from games.engine.tutorial import stacked


def _deal(top: str) -> str:
    """`top` has a line for each seat's hand, and then the top of the draw pile."""
    return f"chance: deck {stacked(top, DEFAULT_NUMBERS.deck)};"


# The last round is worth one sword, so the learner wins the match whoever wins that race.
DEAL = """chance: victory 2 2 1 1 1 1 1 2 1,
    consolation discard banish sword discard swap banish discard discard swap;
""" + _deal("""
    red/blue blue/yellow green/purple dragon orange/red green/orange
    blue/green blue/orange yellow/green red/orange orange/green green/yellow
    yellow/purple red/blue orange/blue green/blue yellow/red red/purple
    green/red orange/yellow
""")

SECOND_DEAL = _deal("""
    orange/yellow red/yellow blue/green purple/blue purple/red yellow/blue
    green/yellow blue/red yellow/green red/blue blue/green red/purple
    green/purple orange/yellow green/purple dragon dragon green/blue
    green/orange yellow/orange
""")
THIRD_DEAL = _deal("""
    purple/orange blue/yellow orange/blue red/yellow purple/red purple/red
    dragon yellow/blue red/orange orange/yellow orange/yellow green/orange
    dragon red/purple red/yellow blue/green blue/purple yellow/red
    blue/orange red/orange blue/red
""")
FOURTH_DEAL = _deal("""
    purple/orange yellow/orange orange/green red/yellow red/purple red/orange
    purple/blue green/purple red/purple yellow/blue blue/orange orange/red
    dragon green/blue blue/red orange/yellow dragon blue/purple
    red/yellow orange/green
""")
# This deal is for the rounds that run out of time, which bring the learner the other discs.
SLOW_DEAL = _deal("""
    dragon red/yellow orange/green yellow/blue green/purple blue/red
    dragon red/green orange/blue yellow/purple green/red blue/orange
    dragon red/orange orange/yellow yellow/green green/blue blue/purple
""")
# The hands after the discs were chosen by simulation: a short race that a beginner usually wins.
LAST_DEAL = _deal("""
    green/purple blue/purple blue/yellow yellow/orange purple/orange purple/yellow
    yellow/green red/yellow orange/blue blue/green purple/green dragon
    orange/red green/blue blue/green blue/red blue/red dragon
    red/green green/red green/blue purple/blue
    purple/red yellow/blue red/blue red/purple orange/blue orange/purple
""")

MIDDLE_ROUNDS = f"""
    2: disc discard green/purple; clock: flip; 0: play orange/yellow; 1: play yellow/green;
    2: play green/blue; 0: play blue/green; 2: play dragon purple; 0: play purple/red;
    2: play dragon purple; 0: play purple/blue; 1: play blue/red; 0: play red/yellow;
    clock: flip; 2: play orange/yellow; 0: play yellow/blue;
    {THIRD_DEAL}
    1: disc banish; clock: flip; 1: play dragon purple; 0: play purple/orange;
    1: play orange/yellow; 2: play yellow/red; 1: play red/orange; 0: play orange/blue;
    2: play blue/green; 1: play green/orange; clock: flip; 2: play red/yellow;
    1: play yellow/blue; 2: play blue/orange; 1: play orange/yellow;
    {FOURTH_DEAL}
    0: done; clock: flip; 1: play yellow/blue; 2: play blue/red; 1: play red/purple;
    0: play purple/orange; 1: play orange/red; 2: play dragon blue; 1: play blue/orange;
    2: play dragon purple; 1: play purple/blue; 2: play blue/purple; clock: flip;
    1: play green/purple;
    {SLOW_DEAL} 0: done; clock: flip; 2: play dragon red; 1: play dragon blue; clock: time;
    {SLOW_DEAL} 0: done; clock: flip; 2: play dragon green; 1: play dragon red; clock: time;
    {SLOW_DEAL} 0: done; clock: flip; 1: play dragon blue; 0: play dragon red; clock: time;
    {SLOW_DEAL} 2: disc discard red/orange; 0: done; clock: flip; 0: play dragon green;
    1: play dragon blue; clock: time;
    {LAST_DEAL}
"""
