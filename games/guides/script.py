"""The short way in which guides write a log, as in `0: card 2x2, done; chance: roll shift`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import cast

from games.engine.game import Actor
from games.engine.record import Entry


def read_script(script: str) -> Iterator[Entry]:
    """A line may break wherever there is a space."""
    for run in filter(str.strip, script.split(";")):
        name, moves = map(str.strip, run.split(":"))
        actor = int(name) if name.isdigit() else cast(Actor, name)
        yield from (Entry(actor, " ".join(move.split())) for move in moves.split(","))


def stacked(top: str, pieces: Iterable[str]) -> str:
    """All the pieces as a shuffle lists them, with these on top. The rest never comes into play."""
    rest = Counter(pieces) - Counter(top.split())
    return " ".join([*top.split(), *rest.elements()])
