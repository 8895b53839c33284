"""A View, laid out as the things on the table. Each is hashable, so its HTML can be cached."""

import math
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.mana_mana.rules.cards import (
    ALL_CARDS,
    COLOURS,
    DISPLAY_SIZE,
    FULL_ROW,
    SIDEWAYS_CARDS,
    Cards,
    Colour,
)
from games.catalog.mana_mana.rules.house_numbers import Payout
from games.catalog.mana_mana.rules.notation import Lay
from games.catalog.mana_mana.rules.state import Deed, score
from games.catalog.mana_mana.rules.view import SeatView, View
from games.catalog.mana_mana.ui.advice import advised_lay, advised_pick
from games.catalog.mana_mana.ui.picks import Offer, offers
from games.catalog.mana_mana.ui.words import Told, tell
from games.matches.render.roster import PublicSeat, Roster
from games.matches.render.tables import PlayerTable

Placed = list[tuple[int, Colour]]


class Row(Struct, frozen=True, cache_hash=True):
    colour: Colour
    length: int
    pays: int
    # Cards were laid here since the player to move last moved.
    fresh: bool = False
    # What the viewer could lay here. A row without offers is the same for everyone.
    offers: tuple[Offer, ...] = ()
    pick: str = ""
    advised: bool = False

    @property
    def bare(self) -> "Row":
        return Row(self.colour, self.length, self.pays)

    @property
    def cards(self) -> range:
        return range(self.length)

    @property
    def closed(self) -> bool:
        return self.length == FULL_ROW


class Event(Struct, frozen=True, cache_hash=True):
    """A seat's latest move. `owner` is empty unless it added to another seat's row."""

    kind: str
    colour: Colour | None
    count: int
    mana: int
    at: int | None
    owner: str
    on_your_row: bool = False


class Place(Struct, frozen=True, cache_hash=True):
    """One seat's part of the table."""

    public_seat: PublicSeat
    to_move: bool
    mana: int
    points: int
    hand_size: int
    rows: tuple[Row, ...]
    last: Event | None
    is_you: bool = False


class Deck(Struct, frozen=True, cache_hash=True):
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


class Picking(Struct, frozen=True):
    """Whether the viewer can pick cards, those that are picked, and those that a hint picks."""

    active: bool
    pick: str
    advised: str


class Layout(Struct):
    """`deed` is the latest move, for the script that animates it."""

    others: tuple[Place, ...]
    own: Place | None
    deck: Deck
    takes: tuple[Offer, ...]
    picking: Picking
    story: tuple[Told, ...]
    deed: str


class Scoring(Struct):
    places: list[Place]
    rows: list[tuple[Colour, tuple[Row, ...]]]


def lay_out(table: PlayerTable, pick: str) -> Layout:
    view: View = table.view
    possible, (places, story) = offers(table), _public(table)
    advised = advised_lay(table)
    if possible or advised:
        places = tuple(_with_offers(place, possible, pick, advised) for place in places)
    last = view.recent[-1] if view.recent else None
    return Layout(
        others=places if view.seat is None else _rivals(places, view.seat),
        own=None if view.seat is None else replace(places[view.seat], is_you=True),
        deck=Deck(view.deck_size, math.ceil((view.turns_left or 0) / len(places))),
        takes=tuple(offer for offer in possible if offer.at is None),
        picking=Picking(bool(possible), pick, advised_pick(table)),
        story=story,
        deed=f"{last.seat} {last.kind} {last.colour} {last.count} {last.at}" if last else "",
    )


def scoring(table: PlayerTable) -> Scoring:
    places = sorted(_public(table)[0], key=lambda place: place.public_seat.rank or 0)
    by_colour = zip(*(place.rows for place in places), strict=True)
    return Scoring(places, list(zip(COLOURS, by_colour, strict=True)))


def colours() -> Cards:
    return COLOURS


def display_in_picture(view: View) -> Placed:
    """Where the display's cards lie in a table's small picture, which is 240 by 180."""
    return [(7 + 46 * number, colour) for number, colour in enumerate(view.display)]


def rows_in_picture(view: View) -> list[tuple[int, Placed]]:
    """A line for each seat, with its rows fanned out."""
    step = 104 // len(view.seats)
    return [
        (
            75 + step * position,
            [
                (10 + 37 * column + 4 * number, colour)
                for column, colour in enumerate(COLOURS)
                for number in range(seat.rows.count(colour))
            ],
        )
        for position, seat in enumerate(view.seats)
    ]


def _rivals(places: tuple[Place, ...], seat: int) -> tuple[Place, ...]:
    return tuple(
        replace(place, last=replace(place.last, on_your_row=True))
        if place.last and place.last.at == seat
        else place
        for place in places[seat + 1 :] + places[:seat]
    )


def _with_offers(
    place: Place, possible: tuple[Offer, ...], pick: str, advised: Lay | None
) -> Place:
    seat, rows = place.public_seat.position, list(place.rows)
    for offer in possible:
        if offer.at == seat:
            at = COLOURS.index(offer.colour)
            rows[at] = replace(rows[at], offers=(*rows[at].offers, offer), pick=pick)
    if advised and advised.at == seat:
        at = COLOURS.index(advised.colour)
        rows[at] = replace(rows[at], advised=True)
    return replace(place, rows=tuple(rows))


def _public(table: PlayerTable) -> tuple[tuple[Place, ...], tuple[Told, ...]]:
    public, view = table.public, table.view
    to_move = view.to_move if public.status == "playing" else None
    return _places_and_story(public.roster, view.seats, view.recent, to_move, view.payout)


@lru_cache(16)
def _places_and_story(
    roster: Roster,
    seats: tuple[SeatView, ...],
    recent: tuple[Deed, ...],
    to_move: int | None,
    payout: Payout,
) -> tuple[tuple[Place, ...], tuple[Told, ...]]:
    """These are the same for every viewer of one push, so they are cached."""
    story = [tell(deed, roster) for deed in recent]
    latest = {told.deed.seat: _event(told) for told in story[-len(seats) :]}
    laid = recent[1 - len(seats) :]
    places = tuple(
        Place(
            public_seat=public_seat,
            to_move=public_seat.position == to_move,
            mana=seat.mana,
            points=score(seat.mana, seat.rows, payout),
            hand_size=seat.hand_size,
            rows=_rows(
                seat.rows, payout, tuple(d.colour for d in laid if d.at == public_seat.position)
            ),
            last=latest.get(public_seat.position),
        )
        for public_seat, seat in zip(roster.seats, seats, strict=True)
    )
    return places, tuple(reversed(story))


def _event(told: Told) -> Event:
    deed = told.deed
    return Event(deed.kind, deed.colour, deed.count, deed.mana, deed.at, told.owner)


@lru_cache(2048)
def _rows(cards: Cards, payout: Payout, fresh: tuple[Colour | None, ...]) -> tuple[Row, ...]:
    lengths = zip(COLOURS, map(cards.count, COLOURS), strict=True)
    return tuple(Row(colour, length, payout[length], colour in fresh) for colour, length in lengths)
