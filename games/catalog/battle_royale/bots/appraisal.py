"""What the warriors on a tile are worth to a bot, measured in its own warriors."""

import math
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.battle_royale.rules.cards import ACTIONS, EFFECTS, Action
from games.catalog.battle_royale.rules.grid import FLAG, TILES, Tile, distance, steps_to_flag
from games.catalog.battle_royale.rules.house_numbers import DEFAULT_NUMBERS, Numbers
from games.catalog.battle_royale.rules.talents import Abilities
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import (
    NEUTRAL,
    Owner,
    Warriors,
    sides,
    turn_order,
    with_one_fewer,
)

# The share of the `approach` bonus that is left after each step away from the flag.
FADING = 0.85


class Outlook(Struct, frozen=True):
    """A bot's weights. `exposure`, `flag` and `inland` count for more as the island shrinks."""

    battle: float  # The odds that a tile is fought over as it stands.
    explosion: float  # The odds that the eliminator goes off where it is.
    spite: float  # What one warrior of every rival is worth, against one of its own.
    exposure: float  # What a warrior loses for each comrade that could be launched with it.
    flag: float  # What a warrior gains by standing on the flag.
    inland: float  # What it gains by standing next to it.
    approach: float = 0  # What it gains by having a way to the flag, and more by a short one.
    certain: Action | None = None  # The extra action of the card in play.


class Appraisal:
    """An island is worth the sum of its tiles, so a move is judged by the few that it changes."""

    def __init__(self, view: View, outlook: Outlook) -> None:
        assert view.seat is not None
        self.seat = view.seat
        self.outlook = _adjusted(outlook, view.numbers)
        self.stakes = _stakes(view, outlook.spite)
        self.worth = cache(self._worth)
        self.spoils = cache(self._spoils)
        self._eliminator = view.island.eliminator
        self._lateness = len(view.island.holes) / (len(TILES) - 1)
        self._steps = steps_to_flag(view.island.holes)
        self._order = turn_order(view.mover, len(view.seats))
        self._brawler = view.brawler
        self._risks: dict[Owner, float] = {NEUTRAL: float(Abilities().risk)}
        for seat in range(len(view.seats)):
            self._risks[seat] = float(view.abilities(seat).risk)

    def strength(self, warriors: Warriors) -> float:
        return sum(map(self.stakes.__getitem__, warriors))

    def blast(self, warriors: Warriors) -> float:
        """What launching this crowd would bring."""
        return -sum(self._risks[owner] * self.stakes[owner] for owner in warriors)

    def _spoils(self, warriors: Warriors) -> float:
        """What a battle in this crowd would bring, if the others pick their captives blindly."""
        outcome, spoils = sides(warriors, self._order, self._brawler), 0.0
        beaten = tuple(owner for owner in warriors if owner in outcome.losers)
        for winner in outcome.winners[: len(beaten)]:
            if winner == self.seat:
                captive = min(beaten, key=self.stakes.__getitem__)
                spoils -= self.stakes[captive]
                beaten = with_one_fewer(beaten, captive)
            else:
                spoils -= self.strength(beaten) / len(beaten)
        return spoils

    def _worth(self, tile: Tile, warriors: Warriors) -> float:
        outlook, strength = self.outlook, self.strength(warriors)
        if tile == FLAG:
            return strength * (1 + outlook.approach + outlook.flag * self._lateness)
        own = warriors.count(self.seat)
        worth = strength + outlook.battle * self.spoils(warriors)
        worth -= outlook.exposure * self._lateness * own * (own - 1)
        if distance(tile, FLAG) == 1:
            worth += outlook.inland * self._lateness * own
        if outlook.approach and (steps := self._steps.get(tile)):
            worth += outlook.approach * FADING**steps * own
        if tile == self._eliminator:
            worth += outlook.explosion * self.blast(warriors)
        return worth


@lru_cache(maxsize=256)
def _adjusted(outlook: Outlook, numbers: Numbers) -> Outlook:
    """The odds were tuned with the default die and cards, and for a card with no extra action."""

    def odds(tuned: float, action: Action) -> float:
        tries = _times_a_turn(action, numbers) / _times_a_turn(action, DEFAULT_NUMBERS)
        return tuned if tries == 1 else 1 - math.pow(1 - tuned, tries)

    battle, explosion = odds(outlook.battle, "battle"), odds(outlook.explosion, "explosion")
    match outlook.certain:
        case "battle":
            battle = 1 + battle / 2
        case "explosion":
            explosion = 1
        case "shift":
            explosion = 0
    return replace(outlook, battle=battle, explosion=explosion)


def _times_a_turn(action: Action, numbers: Numbers) -> float:
    faces = numbers.die.count(action) + numbers.die.count("choice") / len(ACTIONS)
    cards = sum(EFFECTS[card].extra == action for card in numbers.cards)
    return faces / len(numbers.die) + cards / len(numbers.cards)


def _stakes(view: View, spite: float) -> dict[Owner, float]:
    """What one warrior of each owner means to the viewer. The larger a rival, the worse."""
    rivals = {seat: s.warriors for seat, s in enumerate(view.seats) if seat != view.seat}
    stakes: dict[Owner, float] = dict.fromkeys(range(len(view.seats)), 1.0)
    for seat, warriors in rivals.items():
        stakes[seat] = -spite * warriors / max(1, sum(rivals.values()))
    # A neutral warrior is only booty, which breaks a tie.
    stakes[NEUTRAL] = -0.05
    return stakes
