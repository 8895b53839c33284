"""What armies, talents, directions and the faces of the die are called."""

from collections import Counter
from functools import cache, lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop, ngettext_lazy

from games.catalog.battle_royale.rules.grid import Direction
from games.catalog.battle_royale.rules.talents import Talent
from games.catalog.battle_royale.rules.warriors import NEUTRAL, Owner, Warriors, in_order
from games.matches.render.language import active_language
from games.matches.render.language import gettext as _

ARMIES = {
    0: (gettext_noop("Koalas"), ngettext_lazy("%d koala", "%d koalas")),
    1: (gettext_noop("Ninjas"), ngettext_lazy("%d ninja", "%d ninjas")),
    2: (gettext_noop("Robots"), ngettext_lazy("%d robot", "%d robots")),
    3: (gettext_noop("Lizards"), ngettext_lazy("%d lizard", "%d lizards")),
    NEUTRAL: (gettext_noop("Neutrals"), ngettext_lazy("%d neutral", "%d neutrals")),
}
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


def army_name(owner: Owner) -> str:
    return _(ARMIES[owner][0])


def face_name(face: str) -> str:
    return _(FACES[face])


def direction_name(direction: Direction) -> str:
    return _(DIRECTIONS[direction])


def talent_name(talent: Talent) -> str:
    return _(TALENTS[talent][0])


def talent_rule(talent: Talent) -> str:
    return _(TALENTS[talent][1])


@cache
def figure(symbol: object) -> SafeString:
    """One of the sprite's pictures. An army's is named after its owner."""
    return format_html('<svg aria-hidden="true"><use href="#royale-{}"/></svg>', symbol)


def in_words(warriors: Warriors) -> str:
    return _in_words(active_language(), warriors)


@lru_cache(2048)
def _in_words(language: str, warriors: Warriors) -> str:
    return ", ".join(ARMIES[owner][1] % count for owner, count in Counter(warriors).items())


def in_figures(warriors: Warriors) -> SafeString:
    warriors = in_order(warriors)
    counts = Counter(warriors).items()
    figures = format_html_join(" ", "{}{}", ((count, figure(owner)) for owner, count in counts))
    return format_html(
        '<span class="figures" role="img" aria-label="{}">{}</span>', in_words(warriors), figures
    )
