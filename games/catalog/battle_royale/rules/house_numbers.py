"""The numbers that the rule text leaves open, and that a table can replace."""

from typing import cast

from msgspec import Struct

from games.catalog.battle_royale.rules.cards import FACES, PLAIN_CARDS, SPECIAL_CARDS, Cards, Face
from games.catalog.battle_royale.rules.grid import FLAG, TILES, Tile, distance, steps_to_flag
from games.engine.options import InvalidSetup, ListOption, Options, Words
from games.engine.text import gettext_noop

RIM = tuple(tile for tile in TILES if distance(tile, FLAG) == 2)


def _check_die(faces: Words) -> None:
    if "explosion" not in faces:
        raise InvalidSetup(gettext_noop("The die needs an explosion, or a match might never end."))


def _check_holes(holes: Words) -> None:
    for hole in holes:
        if holes.count(hole) > 1:
            raise InvalidSetup(gettext_noop("The hole at %(tile)s is named twice."), tile=hole)
    reached = steps_to_flag(holes)
    for tile in TILES:
        if tile not in (*holes, *reached):
            raise InvalidSetup(
                gettext_noop("These holes cut %(tile)s off from the flag."), tile=tile
            )


CARDS = ListOption(
    "cards",
    gettext_noop("Cards"),
    default="1x4,2x2,2x3,3x1,3x2,4x1,5x1,2x1+battle,1x2+explosion,2x2+shift",
    words=tuple(PLAIN_CARDS),
    wrong_word=gettext_noop(
        "A card moves 1 to 5 warriors 1 to 4 steps and may add +battle, +explosion or +shift, "
        "as in 2x3+shift. %(word).40a is no such card."
    ),
    fewest=6,
    most=20,
    wrong_count=gettext_noop("A deck has 6 to 20 cards, not %(count)d."),
)
DIE = ListOption(
    "die",
    gettext_noop("The die"),
    default="battle,shift,explosion,explosion,explosion,choice",
    words=FACES,
    wrong_word=gettext_noop("A face of the die is one of %(words)s, not %(word).40a."),
    fewest=6,
    most=6,
    wrong_count=gettext_noop("The die has six faces, not %(count)d."),
    check=_check_die,
)
HOLES = ListOption(
    "holes",
    gettext_noop("Holes"),
    default="b1,e2,d5,a4",
    words=RIM,
    wrong_word=gettext_noop("A hole is a tile of the island’s rim, such as b1, not %(word).40a."),
    fewest=1,
    most=6,
    wrong_count=gettext_noop("The island has 1 to 6 holes, not %(count)d."),
    check=_check_holes,
)
HOUSE_NUMBERS = (CARDS, DIE, HOLES)


class Numbers(Struct, frozen=True, cache_hash=True):
    """A deck without its special cards, the die's faces, and the standard layout's holes."""

    cards: Cards
    die: tuple[Face, ...]
    holes: tuple[Tile, ...]

    def deck(self, special_cards: bool) -> Cards:
        return (*self.cards, *SPECIAL_CARDS) if special_cards else self.cards


def numbers_in(options: Options) -> Numbers:
    faces = cast(tuple[Face, ...], DIE.words_in(options))
    return Numbers(CARDS.words_in(options), faces, HOLES.words_in(options))


DEFAULT_NUMBERS = numbers_in({})
