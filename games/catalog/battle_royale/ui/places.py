"""What is shown of each seat."""

from msgspec import Struct

from games.catalog.battle_royale.rules.talents import Abilities
from games.catalog.battle_royale.rules.view import SeatView, View
from games.catalog.battle_royale.ui.armies import Army, armies_of
from games.catalog.battle_royale.ui.cards import CardFace, card_face
from games.matches.render.roster import PublicSeat
from games.matches.render.tables import PlayerTable


class Place(Struct, frozen=True):
    public_seat: PublicSeat
    seat: SeatView
    army: Army
    abilities: Abilities
    is_you: bool
    to_act: bool

    @property
    def discards(self) -> list[CardFace]:
        return [card_face(card, self.army, self.abilities) for card in self.seat.discards]


def places_at(table: PlayerTable) -> tuple[Place, ...]:
    view: View = table.view
    playing, armies = table.public.status == "playing", armies_of(table.public.roster)
    return tuple(
        Place(
            public_seat,
            seat,
            armies.of(public_seat.position),
            view.abilities(public_seat.position),
            public_seat.position == view.seat,
            playing and public_seat.position == view.to_act,
        )
        for public_seat, seat in zip(table.public.seats, view.seats, strict=True)
    )


def by_rank(places: tuple[Place, ...]) -> list[Place]:
    return sorted(places, key=lambda place: place.public_seat.rank or 0)


def army_to_introduce(table: PlayerTable) -> Army:
    """The viewer's army, until they have played their first card."""
    view: View = table.view
    if view.seat is None or view.turn > len(view.seats) or view.seats[view.seat].discards:
        return ""
    return armies_of(table.public.roster).of(view.seat)


def waiting_for(table: PlayerTable) -> str:
    view: View = table.view
    return table.public.seats[view.mover if view.to_act is None else view.to_act].name
