"""The armies. The rules know a warrior only by its seat, and a match says how each seat looks."""

from collections import Counter
from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop, ngettext_lazy
from msgspec import Struct

from games.catalog.battle_royale.rules.warriors import NEUTRAL, Owner, Warriors, in_order
from games.catalog.battle_royale.ui.words import figure
from games.matches.render.language import active_language
from games.matches.render.language import gettext as _
from games.matches.render.roster import Roster

# An army is named after its picture in the sprite.
Army = str

# In the order of the seats that lead them, unless a match says otherwise.
ARMIES = ("koalas", "ninjas", "robots", "lizards")
NAMES = {
    "koalas": (gettext_noop("Koalas"), ngettext_lazy("%d koala", "%d koalas")),
    "ninjas": (gettext_noop("Ninjas"), ngettext_lazy("%d ninja", "%d ninjas")),
    "robots": (gettext_noop("Robots"), ngettext_lazy("%d robot", "%d robots")),
    "lizards": (gettext_noop("Lizards"), ngettext_lazy("%d lizard", "%d lizards")),
    NEUTRAL: (gettext_noop("Neutrals"), ngettext_lazy("%d neutral", "%d neutrals")),
}
YOU_LEAD = {
    "koalas": gettext_noop("You lead the koalas"),
    "ninjas": gettext_noop("You lead the ninjas"),
    "robots": gettext_noop("You lead the robots"),
    "lizards": gettext_noop("You lead the lizards"),
}


class Armies(Struct, frozen=True, cache_hash=True):
    """The armies of one match."""

    by_seat: tuple[Army, ...] = ARMIES

    def of(self, owner: Owner) -> Army:
        return NEUTRAL if owner == NEUTRAL else self.by_seat[owner]

    def name(self, owner: Owner) -> str:
        return army_name(self.of(owner))

    def in_words(self, warriors: Warriors) -> str:
        return _in_words(active_language(), self, warriors)

    def in_figures(self, warriors: Warriors) -> SafeString:
        return _in_figures(active_language(), self, in_order(warriors))


@lru_cache(64)
def armies_of(roster: Roster) -> Armies:
    chosen = tuple(seat.army for seat in roster.seats if seat.army)
    return Armies(chosen or ARMIES)


def army_name(army: Army) -> str:
    return _(NAMES[army][0])


def you_lead(army: Army) -> str:
    return _(YOU_LEAD[army])


@lru_cache(2048)
def _in_words(language: str, armies: Armies, warriors: Warriors) -> str:
    return ", ".join(NAMES[armies.of(owner)][1] % n for owner, n in Counter(warriors).items())


@lru_cache(1024)
def _in_figures(language: str, armies: Armies, warriors: Warriors) -> SafeString:
    counts = ((count, figure(armies.of(owner))) for owner, count in Counter(warriors).items())
    return format_html(
        '<span class="figures" role="img" aria-label="{}">{}</span>',
        armies.in_words(warriors),
        format_html_join(" ", "{}{}", counts),
    )
