"""What talents, directions and the faces of the die are called."""

from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop

from games.catalog.battle_royale.rules.grid import Direction
from games.catalog.battle_royale.rules.talents import Talent
from games.matches.render.language import gettext as _

FACES = {
    "battle": gettext_noop("Battle"),
    "shift": gettext_noop("Shift"),
    "explosion": gettext_noop("Explosion"),
    "choice": gettext_noop("Choice"),
}
DIRECTIONS = {
    "n": gettext_noop("Push north"),
    "e": gettext_noop("Push east"),
    "s": gettext_noop("Push south"),
    "w": gettext_noop("Push west"),
    "ne": gettext_noop("Push north-east"),
    "se": gettext_noop("Push south-east"),
    "sw": gettext_noop("Push south-west"),
    "nw": gettext_noop("Push north-west"),
}
TALENTS = {
    "swift": (gettext_noop("Swift"), gettext_noop("A card for one warrior moves two.")),
    "brawler": (
        gettext_noop("Brawler"),
        gettext_noop("Wins a level battle alone, with two warriors or more."),
    ),
    "sure-footed": (
        gettext_noop("Sure-footed"),
        gettext_noop("Launched warriors land three times in five."),
    ),
    "planner": (gettext_noop("Planner"), gettext_noop("Holds five cards.")),
}
EVEN_TALENTS = {
    "swift": gettext_noop("Every card moves one more warrior, up to five."),
    "brawler": gettext_noop(
        "In its own turn, wins a level battle alone, with two warriors or more."
    ),
    "sure-footed": gettext_noop(
        "Launched warriors land four times in seven, or six in seven at a table of two."
    ),
    "planner": gettext_noop("Holds seven cards."),
}


def face_name(face: str) -> str:
    return _(FACES[face])


def direction_name(direction: Direction) -> str:
    return _(DIRECTIONS[direction])


def talent_name(talent: Talent) -> str:
    return _(TALENTS[talent][0])


def talent_rule(talent: Talent, even: bool) -> str:
    return _(EVEN_TALENTS[talent] if even else TALENTS[talent][1])


@cache
def figure(symbol: object) -> SafeString:
    """One of the sprite's pictures."""
    return format_html('<svg aria-hidden="true"><use href="#royale-{}"/></svg>', symbol)
