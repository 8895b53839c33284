"""The little that the contract needs to know about a game, which each keeps in its `contract`."""

from importlib import import_module
from types import ModuleType

from games.engine.game import AnyGame


def specifics(game: AnyGame) -> ModuleType:
    """A module with three functions.

    `candidate_moves(state)`: every move that is legal for some seat, among many that are not.
    `pieces(state)`: a count that no move changes once the table is set.
    `with_other_secrets(state, seat, random)`: the state with all that the seat can't see redealt.

    A game with too many combinations of seats and options lists those that differ, as `SETUPS`.
    """
    return import_module(f"tests.games.catalog.{game.package}.contract")
