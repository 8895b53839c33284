"""What is shown of each seat."""

from msgspec import Struct

from games.catalog.battle_royale.rules.view import SeatView, View
from games.catalog.battle_royale.ui.cards import CardFace, card_face
from games.matches.render.tables import Chair, Frame


class Place(Struct, frozen=True):
    chair: Chair
    seat: SeatView
    is_you: bool
    to_act: bool

    @property
    def discards(self) -> list[CardFace]:
        seat = self.seat
        return [card_face(card, self.chair.position, seat.talent) for card in seat.discards]


def places_at(frame: Frame) -> list[Place]:
    view: View = frame.view
    playing = frame.scene.status == "playing"
    return [
        Place(chair, seat, chair.position == view.seat, playing and chair.position == view.to_act)
        for chair, seat in zip(frame.scene.chairs, view.seats, strict=True)
    ]


def by_rank(places: list[Place]) -> list[Place]:
    return sorted(places, key=lambda place: place.chair.rank or 0)


def waiting_for(frame: Frame) -> str:
    view: View = frame.view
    return frame.scene.chairs[view.mover if view.to_act is None else view.to_act].name
