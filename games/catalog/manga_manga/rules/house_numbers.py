"""The numbers that the rule text leaves open, and that a table can replace."""

from typing import cast, get_args

from msgspec import Struct

from games.catalog.manga_manga.rules.cards import COLOURS, Cards, Consolation, deck_with
from games.engine.options import InvalidSetup, ListOption, Options, Words
from games.engine.text import gettext_noop

WARRIORS_OF_A_COLOUR = 12
DISCS = 9
MOST_DISCARD_DISCS = 5


def _check_shields(words: Words) -> None:
    if all(int(word) % 2 == 0 for word in words):
        raise InvalidSetup(
            gettext_noop("The shields can’t all be even: they would lead to only some colours.")
        )
    if all(int(word) % 3 == 0 for word in words):
        raise InvalidSetup(
            gettext_noop("The shields can’t all be 0 or 3: they would lead to only some colours.")
        )


def _check_consolation_discs(words: Words) -> None:
    if words.count("discard") > MOST_DISCARD_DISCS:
        raise InvalidSetup(
            gettext_noop("At most five discs can discard, or a hand could empty before the fight.")
        )


SHIELDS = ListOption(
    "shields",
    gettext_noop("Shields"),
    default="1,1,1,2,2,2,3,3,4,4,5,5",
    words=tuple(map(str, range(len(COLOURS)))),
    wrong_word=gettext_noop("A shield lies 0 to 5 places round the circle, not %(word).40a."),
    fewest=WARRIORS_OF_A_COLOUR,
    most=WARRIORS_OF_A_COLOUR,
    wrong_count=gettext_noop("A colour’s warriors need twelve shields, not %(count)d."),
    check=_check_shields,
)
VICTORY_DISCS = ListOption(
    "victory_discs",
    gettext_noop("Victory discs"),
    default="1,1,1,1,1,1,2,2,2",
    words=("1", "2"),
    wrong_word=gettext_noop("A victory disc shows 1 or 2 swords, not %(word).40a."),
    fewest=DISCS,
    most=DISCS,
    wrong_count=gettext_noop("There must be nine victory discs, not %(count)d."),
)
CONSOLATION_DISCS = ListOption(
    "consolation_discs",
    gettext_noop("Consolation discs"),
    default="sword,discard,discard,discard,discard,swap,swap,banish,banish",
    words=get_args(Consolation),
    wrong_word=gettext_noop("A consolation disc is one of %(words)s, not %(word).40a."),
    fewest=DISCS,
    most=DISCS,
    wrong_count=gettext_noop("There must be nine consolation discs, not %(count)d."),
    check=_check_consolation_discs,
)
HOUSE_NUMBERS = (SHIELDS, VICTORY_DISCS, CONSOLATION_DISCS)


class Numbers(Struct, frozen=True, cache_hash=True):
    """`shields` is how far round the circle of colours each of a colour's twelve shields lies."""

    shields: tuple[int, ...]
    victory_discs: tuple[int, ...]
    consolation_discs: tuple[Consolation, ...]

    @property
    def deck(self) -> Cards:
        return deck_with(self.shields)


def numbers_in(options: Options) -> Numbers:
    return Numbers(
        tuple(map(int, SHIELDS.words_in(options))),
        tuple(map(int, VICTORY_DISCS.words_in(options))),
        cast(tuple[Consolation, ...], CONSOLATION_DISCS.words_in(options)),
    )


DEFAULT_NUMBERS = numbers_in({})
