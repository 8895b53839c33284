"""The legal moves, worked out from a View so that they can give nothing away."""

from collections.abc import Iterator
from itertools import combinations

from games.catalog.manga_manga.rules.cards import (
    COLOURS,
    DRAGON,
    MOST_SWAPPED,
    WARRIOR,
    Cards,
    Colour,
    Consolation,
)
from games.catalog.manga_manga.rules.hand import HAND_LIMIT, cards_in
from games.catalog.manga_manga.rules.notation import Disc, Move, Play
from games.catalog.manga_manga.rules.view import View


def legal_moves(view: View) -> list[Move]:
    if view.seat is None or view.to_shuffle or view.seat not in view.round.fighters:
        return []
    cards = cards_in(view.hand)
    if view.phase == "discs" and view.seat == view.to_act:
        return [*_discs(view.seats[view.seat].consolations or (), cards), "done"]
    moves: list[Move] = []
    if view.phase == "fight" and view.round.top:
        if view.seat != view.barred and (view.setup.pace == "race" or view.seat == view.to_act):
            moves.extend(plays(cards, view.round.top.wanted))
        if view.round.two_player_rules and len(cards) < HAND_LIMIT:
            moves.append("draw")
    return moves


def plays(cards: Cards, wanted: Colour) -> Iterator[Play]:
    for card in dict.fromkeys(cards):
        if card == DRAGON:
            yield from (Play(DRAGON, colour) for colour in COLOURS)
        elif WARRIOR[card] == wanted:
            yield Play(card)


def _discs(held: tuple[Consolation, ...], cards: Cards) -> Iterator[Disc]:
    if "discard" in held:
        yield from (Disc("discard", (card,)) for card in dict.fromkeys(cards))
    if "swap" in held:
        for count in range(1, MOST_SWAPPED + 1):
            for swapped in dict.fromkeys(combinations(sorted(cards), count)):
                yield Disc("swap", swapped)
    if "banish" in held:
        yield Disc("banish")
