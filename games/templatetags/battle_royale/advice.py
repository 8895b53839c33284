"""An advised turn in a player's words, and as marks on the island."""

from django.utils.translation import gettext as _
from msgspec import Struct

from games.delivery.frame import Frame
from games.rules.battle_royale.deeds import Moved
from games.rules.battle_royale.grid import PLACES, RANKS, Tile
from games.rules.battle_royale.notation import Capture, Choose, Move, Play, Push, Shift, Walk
from games.rules.battle_royale.parser import parse
from games.rules.battle_royale.view import View
from games.templatetags.advice import Advice
from games.templatetags.battle_royale.cards import card_face
from games.templatetags.battle_royale.reasons import after, reason_for
from games.templatetags.battle_royale.words import army_name, face_name

# In hundredths of the island's width.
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


def advice_in(frame: Frame) -> Advice:
    moves = [move for move in map(parse, frame.advice) if isinstance(move, Move)]
    steps = ", ".join(f"{m.origin}→{m.target}" for m in moves if isinstance(m, Walk))
    if isinstance(moves[0], Play) and not steps:
        steps = _("move nobody")
    title = _title(frame.view, moves[0])
    return Advice(title, reason_for(frame.view, moves), "" if isinstance(moves[0], Walk) else steps)


def advised_move(frame: Frame) -> str:
    return frame.advice[0] if frame.advice else ""


def marks_of(frame: Frame) -> Marks:
    moves = [move for move in map(parse, frame.advice) if isinstance(move, Move)]
    if isinstance(moves[0], Shift):
        return Marks(target=_place(moves[0].tile, -TILE / 2))
    if not any(isinstance(move, Walk) for move in moves):
        return Marks()
    deeds = after(frame.view, moves).recent
    paths = [d.path for d in deeds if isinstance(d, Moved) and d.entry >= frame.view.entries]
    return Marks(tuple(_arrow(path, paths[:number]) for number, path in enumerate(paths)))


def _title(view: View, move: Move) -> str:
    match move:
        case Play(card):
            face = card_face(card, view.mover, view.seats[view.mover].talent)
            name = f"{face.warriors}×{face.steps} {face.extra_name}".strip()
            return _("Play %s") % name
        case Walk(origin, target):
            return _("Move from %(origin)s to %(target)s") % {"origin": origin, "target": target}
        case Push(owner):
            return _("Push one of the %s") % army_name(owner)
        case Capture(_tile, owner):
            return _("Capture one of the %s") % army_name(owner)
        case Choose(action):
            return _("Choose: %s") % face_name(action)
        case Shift(tile):
            return _("Shift the eliminator to %s") % tile
        case _:
            return _("Press Done")


def _arrow(path: tuple[Tile, ...], earlier: list[tuple[Tile, ...]]) -> Arrow:
    """It keeps beside the earlier arrows that touch one of its tiles."""
    lane = LANES[sum(not set(path).isdisjoint(other) for other in earlier) % len(LANES)]
    places = [_place(tile, lane) for tile in path]
    return Arrow(" ".join(f"{x:g},{y:g}" for x, y in places), *places[0])


def _place(tile: Tile, offset: float) -> tuple[float, float]:
    x, y = PLACES[tile]
    return TILE * (x + 0.5) + offset, TILE * (len(RANKS) - y - 0.5) + offset
