from tests.example_game.pebbles.rules import Pebbles

VERSIONS = [Pebbles()]
