"""The legal moves, worked out from a View so that they can give nothing away."""

from collections.abc import Iterator, Sequence

from games.catalog.battle_royale.rules.cards import ACTIONS, EFFECTS, Card
from games.catalog.battle_royale.rules.grid import paths
from games.catalog.battle_royale.rules.island import Island
from games.catalog.battle_royale.rules.notation import (
    Capture,
    Choose,
    Done,
    Move,
    Play,
    Push,
    Shift,
    Walk,
)
from games.catalog.battle_royale.rules.view import View
from games.engine.game import Seat


def legal_moves(view: View) -> Sequence[Move]:
    if view.seat is None or view.seat != view.to_act:
        return []
    if view.arrival is not None:
        return [Push(owner) for owner in view.island[view.arrival.tile].owners]
    if view.battle is not None:
        return [Capture(view.battle.tile, loser) for loser in view.battle.losers]
    if view.card is None:
        return [Play(card) for card in dict.fromkeys(view.hand)]
    if view.phase == "choose":
        return [Choose(action) for action in ACTIONS]
    if view.phase == "shift":
        return [Shift(tile) for tile in view.island.shift_targets()]
    return [*walks(view.island, view.seat, view.card), Done()] if view.moves_left else [Done()]


def walks(island: Island, mover: Seat, card: Card) -> Iterator[Walk]:
    """Every way to move one more warrior with this card."""
    effect = EFFECTS[card]
    full = {crowd.tile for crowd in island.crowds if len(crowd.warriors) == island.capacity}
    for crowd in island.crowds:
        for owner in dict.fromkeys(crowd.unmoved):
            if (owner == mover) == effect.command:
                continue
            named = owner if effect.command else None
            reach = paths(crowd.tile, effect.steps, effect.diagonal, island.holes)
            for target, directions in reach.items():
                for direction in directions if target in full else (None,):
                    yield Walk(crowd.tile, target, direction, named)
