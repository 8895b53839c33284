"""What a seat or a spectator sees. Whatever is not listed here stays on the server."""

from msgspec import Struct

from games.catalog.battle_royale.rules.cards import Card, Cards, Face
from games.catalog.battle_royale.rules.deeds import Deed
from games.catalog.battle_royale.rules.grid import FLAG, Direction, Tile
from games.catalog.battle_royale.rules.house_numbers import Numbers
from games.catalog.battle_royale.rules.island import Island
from games.catalog.battle_royale.rules.state import Arrival, Battle, Phase, State
from games.catalog.battle_royale.rules.talents import Abilities, Talent, abilities_of, brawler_among
from games.catalog.battle_royale.rules.warriors import Sides, Warriors, sides, turn_order
from games.engine.game import Seat


class SeatView(Struct, frozen=True):
    """`went_out` is the entry after which the seat was found to have no warriors."""

    warriors: int
    booty: Warriors
    talent: Talent | None
    hand_size: int
    deck_size: int
    discards: Cards
    went_out: int | None


class View(Struct, frozen=True):
    """Battle Royale as one seat sees it. A spectator has no `seat` and an empty `hand`.

    It is the turn of `mover`, but in a battle `to_act` can be another seat. `card` and `roll` stay
    until the turn ends. `recent` holds the latest turn and a whole round before it.
    """

    seat: Seat | None
    hand: Cards
    seats: tuple[SeatView, ...]
    island: Island
    flag: Tile
    phase: Phase
    turn: int
    mover: Seat
    to_act: Seat | None
    card: Card | None
    moves_left: int
    arrival: Arrival | None
    roll: Face | None
    battle: Battle | None
    airborne: Warriors
    lost: Warriors
    recent: tuple[Deed, ...]
    entries: int
    special_cards: bool
    numbers: Numbers
    even_start: bool
    even_talents: bool

    @property
    def brawler(self) -> Seat | None:
        return brawler_among([seat.talent for seat in self.seats], self.even_talents, self.mover)

    def abilities(self, seat: Seat) -> Abilities:
        return abilities_of(self.seats[seat].talent, self.even_talents, len(self.seats))

    def battle_on(self, tile: Tile) -> Sides:
        """Who would win and lose there, if a battle began now."""
        if tile == FLAG:
            return Sides()
        order = turn_order(self.mover, len(self.seats))
        return sides(self.island[tile].warriors, order, self.brawler)

    def pushed_to(self, tile: Tile, direction: Direction) -> Tile | None:
        """Where a warrior that is pushed from this tile goes, or None for the sea."""
        return self.island.beyond(tile, direction)


def view(state: State, seat: Seat | None) -> View:
    actor = state.actor
    return View(
        seat=seat,
        hand=() if seat is None else state.players[seat].hand,
        seats=tuple(
            SeatView(score, p.booty, p.talent, len(p.hand), len(p.deck), p.discards, p.went_out)
            for score, p in zip(state.scores, state.players, strict=True)
        ),
        island=state.island,
        flag=FLAG,
        phase=state.phase,
        turn=state.turn,
        mover=state.mover,
        to_act=actor if isinstance(actor, Seat) else None,
        card=state.card,
        moves_left=state.moves_left,
        arrival=state.arrival,
        roll=state.roll,
        battle=state.battle,
        airborne=state.airborne,
        lost=state.lost,
        recent=state.recent,
        entries=state.entries,
        special_cards=state.special_cards,
        numbers=state.numbers,
        even_start=state.even_start,
        even_talents=state.even_talents,
    )
