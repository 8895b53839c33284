from itertools import islice
from typing import Any

from games.engine.replay import states
from games.matches.log import read_log
from games.matches.table import Table


def views_since(table: Table, position: int | None, version: int = 0) -> list[Any]:
    """What a seat, or a spectator, saw after each entry of the log from this one on."""
    match = table.match
    replayed = states(table.game, match.seat_count, match.options, read_log(match, table.seats))
    return [table.game.view(state, position) for state in islice(replayed, version, None)]
