"""An advised turn in a player's words, and as marks on the island."""

from msgspec import Struct

from games.catalog.battle_royale.rules.deeds import Moved
from games.catalog.battle_royale.rules.grid import PLACES, RANKS, Tile
from games.catalog.battle_royale.rules.notation import (
    Capture,
    Choose,
    Move,
    Play,
    Push,
    Shift,
    Walk,
    parse,
)
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.ui.armies import Armies, armies_of
from games.catalog.battle_royale.ui.cards import card_face
from games.catalog.battle_royale.ui.reasons import after, reason_for
from games.catalog.battle_royale.ui.words import face_name
from games.matches.render.language import gettext as _
from games.matches.render.tables import PlayerTable
from games.matches.render.words import Advice

# Lengths here are in hundredths of the island's width.
TILE = 20
LANES = (0, 3.2, -3.2, 1.6, -1.6)


class Arrow(Struct, frozen=True):
    points: str
    x: float
    y: float


class Marks(Struct, frozen=True):
    """`target` is the corner of the tile that the eliminator should go under."""

    arrows: tuple[Arrow, ...] = ()
    target: tuple[float, float] | None = None


def advice_in(table: PlayerTable) -> Advice:
    first, *_later = moves = _moves(table)
    armies = armies_of(table.public.roster)
    steps = ", ".join(_step(move, armies) for move in moves if isinstance(move, Walk))
    listed = (steps or _("move nobody")) if isinstance(first, Play) else ""
    return Advice(_title(table.view, first, armies), reason_for(table.view, moves, armies), listed)


def advised_move(table: PlayerTable) -> str:
    return table.advice[0] if table.advice else ""


def marks_of(table: PlayerTable) -> Marks:
    moves = _moves(table)
    if isinstance(moves[0], Shift):
        return Marks(target=_place(moves[0].tile, -TILE / 2))
    if not any(isinstance(move, Walk) for move in moves):
        return Marks()
    deeds = after(table.view, moves).recent
    paths = [d.path for d in deeds if isinstance(d, Moved) and d.entry >= table.view.entries]
    return Marks(tuple(_arrow(path, paths[:number]) for number, path in enumerate(paths)))


def _moves(table: PlayerTable) -> list[Move]:
    """A push is a question of its own, and the steps after it wait until it is answered."""
    moves = [move for move in map(parse, table.advice) if isinstance(move, Move)]
    return moves[:1] if isinstance(moves[0], Push) else moves


def _step(walk: Walk, armies: Armies) -> str:
    way = f"{walk.origin}→{walk.target}"
    return way if walk.owner is None else f"{armies.in_words((walk.owner,))} {way}"


def _title(view: View, move: Move, armies: Armies) -> str:
    match move:
        case Play(card):
            face = card_face(card, armies.of(view.mover), view.abilities(view.mover))
            name = f"{face.warriors}×{face.steps} {face.extra_name}".strip()
            return _("Play %s") % name
        case Walk(origin, target, owner=None):
            return _("Move from %(origin)s to %(target)s") % {"origin": origin, "target": target}
        case Walk(origin, target, owner=owner) if owner is not None:
            way = {"warrior": armies.in_words((owner,)), "origin": origin, "target": target}
            return _("Move %(warrior)s from %(origin)s to %(target)s") % way
        case Push(owner):
            return _("Push one of the %s") % armies.name(owner)
        case Capture(_tile, owner):
            return _("Capture one of the %s") % armies.name(owner)
        case Choose(action):
            return _("Choose: %s") % face_name(action)
        case Shift(tile):
            return _("Shift the eliminator to %s") % tile
        case _:
            return _("Press Done")


def _arrow(path: tuple[Tile, ...], earlier: list[tuple[Tile, ...]]) -> Arrow:
    """An arrow is shifted aside from earlier arrows that touch one of its tiles."""
    lane = LANES[sum(not set(path).isdisjoint(other) for other in earlier) % len(LANES)]
    places = [_place(tile, lane) for tile in path]
    return Arrow(" ".join(f"{x:g},{y:g}" for x, y in places), *places[0])


def _place(tile: Tile, offset: float) -> tuple[float, float]:
    x, y = PLACES[tile]
    return TILE * (x + 0.5) + offset, TILE * (len(RANKS) - y - 0.5) + offset
