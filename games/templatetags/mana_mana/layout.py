"""A View, laid out as the things on the table. Each is hashable, so its HTML can be remembered."""

import math

from msgspec import Struct

from games.delivery.frame import Chair, Frame
from games.rules.mana_mana.cards import (
    ALL_CARDS,
    COLOURS,
    DISPLAY_SIZE,
    FULL_ROW,
    PAYOUT,
    SIDEWAYS_CARDS,
    Cards,
    Colour,
)
from games.rules.mana_mana.state import score
from games.rules.mana_mana.view import View
from games.templatetags.mana_mana.picks import Offer, offers
from games.templatetags.mana_mana.words import Told, tell


class Row(Struct, frozen=True):
    colour: Colour
    length: int
    offers: tuple[Offer, ...]

    @property
    def cards(self) -> range:
        return range(self.length)

    @property
    def pays(self) -> int:
        return PAYOUT[self.length]

    @property
    def closed(self) -> bool:
        return self.length == FULL_ROW


class Place(Struct, frozen=True):
    """One seat's part of the table."""

    chair: Chair
    is_you: bool
    to_move: bool
    mana: int
    points: int
    hand_size: int
    rows: tuple[Row, ...]
    last: Told | None


class Deck(Struct, frozen=True):
    size: int
    rounds_left: int

    @property
    def upright(self) -> int:
        return max(self.size - SIDEWAYS_CARDS, 0)

    @property
    def drawn_at_end(self) -> int:
        return len(ALL_CARDS) - DISPLAY_SIZE - SIDEWAYS_CARDS + 1

    @property
    def drawn(self) -> int:
        return len(ALL_CARDS) - DISPLAY_SIZE - self.size


class Layout(Struct):
    """`deed` is the latest move, for the script that animates it."""

    others: list[Place]
    own: Place | None
    deck: Deck
    takes: tuple[Offer, ...]
    active: bool
    story: tuple[Told, ...]
    deed: str


class Scoring(Struct):
    places: list[Place]
    rows: list[tuple[Colour, tuple[Row, ...]]]


def lay_out(frame: Frame) -> Layout:
    view: View = frame.view
    possible = offers(frame)
    story = [tell(deed, frame.scene) for deed in view.recent]
    places = _places(frame, possible, story)
    last = view.recent[-1] if view.recent else None
    return Layout(
        others=places if view.seat is None else places[view.seat + 1 :] + places[: view.seat],
        own=None if view.seat is None else places[view.seat],
        deck=Deck(view.deck_size, math.ceil((view.turns_left or 0) / len(places))),
        takes=tuple(offer for offer in possible if offer.at is None),
        active=bool(possible),
        story=tuple(reversed(story)),
        deed=f"{last.seat} {last.kind} {last.colour} {last.count} {last.at}" if last else "",
    )


def scoring(frame: Frame) -> Scoring:
    places = sorted(_places(frame, [], []), key=lambda place: place.chair.rank or 0)
    by_colour = zip(*(place.rows for place in places), strict=True)
    return Scoring(places, list(zip(COLOURS, by_colour, strict=True)))


def payouts() -> list[tuple[int, int]]:
    return list(enumerate(PAYOUT))[1:]


def colours() -> Cards:
    return COLOURS


def _places(frame: Frame, possible: list[Offer], story: list[Told]) -> list[Place]:
    view: View = frame.view
    latest = {told.deed.seat: told for told in story}
    at_row: dict[tuple[int | None, Colour], tuple[Offer, ...]] = {}
    for offer in possible:
        at_row[offer.at, offer.colour] = (*at_row.get((offer.at, offer.colour), ()), offer)
    return [
        Place(
            chair=chair,
            is_you=number == view.seat,
            to_move=number == view.to_move and frame.scene.status == "playing",
            mana=seat.mana,
            points=score(seat.mana, seat.rows),
            hand_size=seat.hand_size,
            rows=tuple(Row(c, seat.rows.count(c), at_row.get((number, c), ())) for c in COLOURS),
            last=latest.get(number),
        )
        for number, (chair, seat) in enumerate(zip(frame.scene.chairs, view.seats, strict=True))
    ]
