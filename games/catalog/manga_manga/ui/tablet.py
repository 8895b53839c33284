"""A race on one tablet, which lies flat with a player at each side."""

from msgspec import Struct

from games.catalog.manga_manga.rules.cards import DRAGON
from games.catalog.manga_manga.ui.hand import DiscButton, Hand, go_of, hand_of
from games.catalog.manga_manga.ui.layout import Fighter, arena_of, fighters
from games.matches.render.tables import PlayerTable

# Clockwise.
EDGES = {1: ("south",), 2: ("south", "north"), 3: ("south", "west", "north")}
ALL_EDGES = ("south", "west", "north", "east")
# A block of keys for each player. When two fight, each has ten slots and a key to draw.
KEYS = ("QWEASD", "UIOJKL", "ZXCVBN", "567890")
KEYS_FOR_TWO = ("QWERTASDFGZ", "YUIOPHJKLMN")


class Side(Struct, frozen=True):
    edge: str
    fighter: Fighter
    hand: Hand
    keys: str
    prompt: str
    locked_ms: int
    discs: tuple[DiscButton, ...]
    has_pile: bool
    can_draw: bool

    @property
    def has_dragon(self) -> bool:
        return any(slot.pick == DRAGON for slot in self.hand.slots)


def sides_of(tables: tuple[PlayerTable, ...]) -> list[Side]:
    sides, edges = [], EDGES.get(len(tables), ALL_EDGES)
    keys = iter(KEYS_FOR_TWO if tables[0].view.round.two_player_rules else KEYS)
    for edge, table in zip(edges, tables, strict=True):
        fighter, hand, arena = fighters(table).own, hand_of(table, ""), arena_of(table)
        assert fighter is not None
        side = Side(
            edge,
            fighter,
            hand,
            keys="" if fighter.sits_out else next(keys),
            prompt=table.prompt or "",
            locked_ms=table.locked_ms,
            discs=tuple(go_of(table, "")) if hand.choosing else (),
            has_pile=arena.has_pile,
            can_draw=arena.can_draw,
        )
        sides.append(side)
    return sides
