"""Cards, as they look in one seat's hand."""

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.battle_royale.rules.cards import EFFECTS, Card
from games.catalog.battle_royale.rules.hand import turn_limit
from games.catalog.battle_royale.rules.talents import Abilities
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import NEUTRAL
from games.catalog.battle_royale.ui.armies import Armies, Army
from games.catalog.battle_royale.ui.words import face_name
from games.matches.render.language import gettext as _
from games.matches.render.language import ngettext


class CardFace(Struct, frozen=True):
    """`extra` is the picture of what else the card does.

    `spent` of its warriors have moved, and an even start can `limit` how many may.
    """

    card: Card
    army: Army
    warriors: int
    steps: int
    extra: str
    spent: int = 0
    limit: int | None = None

    @property
    def usable(self) -> int:
        return min(self.warriors, self.limit or self.warriors)

    @property
    def figures(self) -> list[str]:
        """For each warrior, the class that says whether it has moved or can't."""
        barred = ["barred"] * (self.warriors - self.usable)
        return ["moved"] * self.spent + [""] * (self.usable - self.spent) + barred

    @property
    def footprints(self) -> range:
        return range(self.steps)

    @property
    def extra_name(self) -> str:
        special = {"": "", "diagonal": _("Diagonal"), "command": _("Command")}
        return special[self.extra] if self.extra in special else face_name(self.extra)

    @property
    def label(self) -> str:
        warriors = ngettext("%d warrior", "%d warriors", self.warriors) % self.warriors
        steps = ngettext("%d step", "%d steps", self.steps) % self.steps
        return ", ".join(filter(None, (warriors, steps, self.extra_name)))


def card_face(card: Card, army: Army, abilities: Abilities, limit: int | None = None) -> CardFace:
    effect, extra = EFFECTS[card], card.partition("+")[2]
    army = NEUTRAL if effect.command else army
    return CardFace(card, army, abilities.moves_allowed(card), effect.steps, extra, limit=limit)


def hand_of(view: View, armies: Armies) -> tuple[CardFace, ...]:
    if view.seat is None:
        return ()
    army, abilities = armies.of(view.seat), view.abilities(view.seat)
    limit = limit_now(view) if view.mover == view.seat and view.phase == "card" else None
    return tuple(card_face(card, army, abilities, limit) for card in view.hand)


def card_in_play(view: View, armies: Armies) -> CardFace:
    assert view.card is not None
    face = card_face(view.card, armies.of(view.mover), view.abilities(view.mover), limit_now(view))
    return replace(face, spent=face.usable - view.moves_left)


def limit_now(view: View) -> int | None:
    return turn_limit(view.turn, view.even_start)
