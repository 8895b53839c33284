"""The table before the first turn."""

from msgspec.structs import replace

from games.catalog.battle_royale.rules.grid import FLAG, TILES, Tile, distance
from games.catalog.battle_royale.rules.house_numbers import numbers_in
from games.catalog.battle_royale.rules.island import Crowd, Island
from games.catalog.battle_royale.rules.refusal import Refusal
from games.catalog.battle_royale.rules.state import Player, State
from games.catalog.battle_royale.rules.talents import Talent
from games.catalog.battle_royale.rules.warriors import NEUTRAL, Warriors
from games.engine.errors import IllegalMove
from games.engine.options import Choice, Option, Options
from games.engine.text import gettext_noop

# By the number of seats.
CAPACITY = {2: 5, 3: 5, 4: 6}
OFF_OR_ON = (Choice(False, gettext_noop("Off")), Choice(True, gettext_noop("On")))

OPTIONS = (
    Option(
        "layout",
        gettext_noop("Island"),
        (Choice("standard", gettext_noop("With holes")), Choice("full", gettext_noop("25 tiles"))),
    ),
    Option("special_cards", gettext_noop("Special cards"), OFF_OR_ON),
    Option("talents", gettext_noop("Talents"), OFF_OR_ON),
    Option(
        "even_start",
        gettext_noop("Even start"),
        OFF_OR_ON,
        explanation=gettext_noop(
            "Only one warrior moves in the match’s first turn, and at most two in its second."
        ),
    ),
    Option("even_talents", gettext_noop("Even talents"), OFF_OR_ON, goes_with="talents"),
)


def start(seats: int, options: Options) -> State:
    """Each seat's cards begin as its discards, so that the first shuffle is like any other."""
    numbers, special_cards = numbers_in(options), bool(options["special_cards"])
    holes = tuple(sorted(numbers.holes)) if options["layout"] == "standard" else ()
    crowds = (Crowd(tile, () if tile in holes else _garrison(tile, seats)) for tile in TILES)
    return State(
        players=(Player(discards=numbers.deck(special_cards)),) * seats,
        island=Island(tuple(crowds), holes, CAPACITY[seats]),
        phase="talents" if options["talents"] else "deck",
        special_cards=special_cards,
        numbers=numbers,
        even_start=bool(options.get("even_start")),
        even_talents=bool(options.get("even_talents")),
    )


def deal_talents(state: State, talents: tuple[Talent, ...]) -> State:
    if not len(talents) == len(set(talents)) == len(state.players):
        raise IllegalMove(Refusal.WRONG_TALENTS)
    players = (replace(p, talent=talent) for p, talent in zip(state.players, talents, strict=True))
    return replace(state, players=tuple(players), phase="deck")


def _garrison(tile: Tile, seats: int) -> Warriors:
    """One warrior of each seat. Two seats share the nine middle tiles with the neutral army."""
    if seats == 2 and distance(tile, FLAG) <= 1:
        return 0, 1, NEUTRAL, NEUTRAL
    return tuple(range(seats))
