"""The decisions that are put as a few large buttons, each with its outcome."""

from msgspec import Struct

from games.catalog.battle_royale.rules.cards import Action
from games.catalog.battle_royale.rules.legal import legal_moves
from games.catalog.battle_royale.rules.notation import Capture, Choose, Push
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import Owner
from games.catalog.battle_royale.ui.armies import Armies, Army
from games.catalog.battle_royale.ui.words import face_name
from games.matches.render.language import gettext as _


class Choice(Struct, frozen=True):
    move: str
    picture: Army | Action
    name: str
    outcome: str


def choices_in(view: View, armies: Armies) -> tuple[Choice, ...]:
    choices = []
    for move in legal_moves(view):
        match move:
            case Push(owner):
                choices.append(
                    Choice(str(move), armies.of(owner), armies.name(owner), _fate(view, owner))
                )
            case Capture(_, owner):
                left = _("%d on the island") % view.island.warriors.count(owner)
                choices.append(Choice(str(move), armies.of(owner), armies.name(owner), left))
            case Choose(action):
                choices.append(Choice(str(move), action, face_name(action), _effect(view, action)))
    return tuple(choices)


def _fate(view: View, owner: Owner) -> str:
    assert view.arrival is not None
    if tile := view.pushed_to(view.arrival.tile, view.arrival.direction):
        return _("onto %s") % tile
    return _("lost at sea") if owner == view.mover else _("your booty")


def _effect(view: View, action: Action) -> str:
    if action == "battle":
        battles = [view.battle_on(tile) for tile in view.island.tiles]
        return _("ahead on %(ahead)d, behind on %(behind)d") % {
            "ahead": sum(view.mover in sides.winners for sides in battles),
            "behind": sum(view.mover in sides.losers for sides in battles),
        }
    if action == "explosion" and view.island.primed:
        return _("launch %s") % view.island.eliminator
    return _("move the eliminator")
