from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.battle_royale.rules.cards import Card, Cards, Face
from games.catalog.battle_royale.rules.deeds import Deed
from games.catalog.battle_royale.rules.grid import Direction, Tile
from games.catalog.battle_royale.rules.house_numbers import DEFAULT_NUMBERS, Numbers
from games.catalog.battle_royale.rules.island import Island
from games.catalog.battle_royale.rules.talents import Abilities, Talent, abilities_of, brawler_among
from games.catalog.battle_royale.rules.warriors import NEUTRAL, Owner, Warriors
from games.engine.game import CHANCE, Actor, Seat

# Each phase is named after the entry that it waits for.
Phase = Literal[
    "talents", "deck", "card", "move", "push", "roll", "choose", "capture", "shift", "land", "over"
]
PHASES_OF_CHANCE = ("talents", "deck", "roll", "land")
PHASES_OF_MOVEMENT = ("move", "push")


class Player(Struct, frozen=True):
    """`went_out` is the entry after which the seat was found to have no warriors."""

    hand: Cards = ()
    deck: Cards = ()
    discards: Cards = ()
    booty: Warriors = ()
    talent: Talent | None = None
    went_out: int | None = None


class Arrival(Struct, frozen=True):
    """A warrior that has reached a full tile. It joins the crowd there once another is pushed."""

    tile: Tile
    direction: Direction
    owner: Owner
    moved: bool


class Battle(Struct, frozen=True):
    """The tile being settled: the winners yet to capture, and the losers that are still there."""

    tile: Tile
    winners: tuple[Owner, ...]
    losers: tuple[Owner, ...]


class State(Struct, frozen=True):
    players: tuple[Player, ...]
    island: Island
    phase: Phase
    special_cards: bool = False
    numbers: Numbers = DEFAULT_NUMBERS
    entries: int = 0
    # Turns count from 1, and this is 0 during the set-up.
    turn: int = 0
    mover: Seat = 0
    card: Card | None = None
    moves_left: int = 0
    arrival: Arrival | None = None
    roll: Face | None = None
    battle: Battle | None = None
    airborne: Warriors = ()
    # These warriors have left the island and are nobody's booty.
    lost: Warriors = ()
    recent: tuple[Deed, ...] = ()
    even_start: bool = False
    even_talents: bool = False

    @property
    def actor(self) -> Actor | None:
        if self.phase in PHASES_OF_CHANCE:
            return CHANCE
        if self.battle is not None:
            return int(self.battle.winners[0])
        return None if self.phase == "over" else self.mover

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's warriors, counting those that are on their way to a tile."""
        warriors = [*self.island.warriors, *self.airborne]
        if self.arrival is not None:
            warriors.append(self.arrival.owner)
        return tuple(map(warriors.count, range(len(self.players))))

    @property
    def brawler(self) -> Seat | None:
        return brawler_among([p.talent for p in self.players], self.even_talents, self.mover)

    def abilities(self, owner: Owner) -> Abilities:
        talent = None if owner == NEUTRAL else self.players[owner].talent
        return abilities_of(talent, self.even_talents, len(self.players))

    def with_player(self, seat: Seat, player: Player) -> "State":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_deed(self, deed: Deed) -> "State":
        return replace(self, recent=(*self.recent, deed))

    def with_booty(self, seat: Seat, warrior: Owner) -> "State":
        player = self.players[seat]
        return self.with_player(seat, replace(player, booty=(*player.booty, warrior)))

    def with_lost(self, warrior: Owner) -> "State":
        return replace(self, lost=(*self.lost, warrior))
