"""A seat's own cards and discs, as things to press.

Without scripts, a pick is `dragon`, or at the discs the digits of the chosen slots.
"""

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.manga_manga.rules.cards import DRAGON, MOST_SWAPPED, Card, fits
from games.catalog.manga_manga.rules.hand import CARDS_DEALT, HAND_LIMIT
from games.catalog.manga_manga.rules.notation import Disc, Play
from games.catalog.manga_manga.rules.view import View
from games.catalog.manga_manga.ui.advice import advised_slots
from games.matches.render.tables import PlayerTable

CARDS_FOR_A_DISC = {"discard": (1, 1), "swap": (1, MOST_SWAPPED), "banish": (0, HAND_LIMIT)}


class Slot(Struct, frozen=True):
    """Pressing it sends `move`, or else makes `pick`. With neither it can't be pressed."""

    number: int
    card: Card | None
    move: str = ""
    pick: str | None = None
    picked: bool = False
    lit: bool = False
    advised: bool = False


class Hand(Struct, frozen=True):
    slots: tuple[Slot, ...]
    barred: bool
    choosing: bool
    wheel: bool
    round: int


class DiscButton(Struct, frozen=True):
    kind: str
    move: str
    fewest: int
    most: int
    ready: bool


def hand_of(table: PlayerTable, pick: str) -> Hand:
    view: View = table.view
    # All the slots that a round can need are there from its start, so that no card ever shifts.
    count = HAND_LIMIT if view.round.two_player_rules else CARDS_DEALT
    cards = [*view.hand, *[None] * count][:count]
    barred = view.barred == view.seat
    choosing = view.phase == "discs" and bool(table.legal)
    # In a race every card can be pressed, since spotting the right one is the game.
    live = view.phase == "fight" and table.prompt is not None and not barred
    wanted = view.round.top.wanted if view.round.top else None
    settings = table.public.settings
    is_helped = settings.highlights_playable or bool(table.you and table.you.highlights_playable)
    highlights = live and (is_helped or not settings.is_race)

    def slot(number: int, card: Card | None) -> Slot:
        if card and choosing:
            toggled = "".join(sorted(set(pick) ^ {str(number)}))
            return Slot(number, card, pick=toggled, picked=str(number) in pick)
        if not (card and live and wanted):
            return Slot(number, card)
        lit = highlights and fits(card, wanted)
        if card == DRAGON:
            return Slot(number, card, pick=DRAGON, lit=lit)
        return Slot(number, card, str(Play(card)), lit=lit)

    slots = tuple(slot(number, card) for number, card in enumerate(cards))
    if advised := advised_slots(table):
        slots = tuple(replace(one, advised=one.number in advised) for one in slots)
    return Hand(slots, barred, choosing, wheel=live and DRAGON in cards, round=view.round.number)


def cards_held(view: View) -> list[tuple[Card, bool]]:
    """A hand that a replay lays open: each card, and whether it could be played now."""
    top = view.round.top if view.phase == "fight" and view.barred != view.seat else None
    return [(card, top is not None and fits(card, top.wanted)) for card in view.hand if card]


def go_of(table: PlayerTable, pick: str) -> list[DiscButton]:
    """The kinds of disc that this seat can play, each as the move for the picked cards."""
    view: View = table.view
    held = view.seats[view.seat or 0].consolations or ()
    cards = tuple(sorted(card for n, card in enumerate(view.hand) if card and str(n) in pick))
    moves = [Disc("discard", cards), Disc("swap", cards), Disc("banish")]
    return [
        DiscButton(move.kind, str(move), *CARDS_FOR_A_DISC[move.kind], str(move) in table.legal)
        for move in moves
        if move.kind in held
    ]
