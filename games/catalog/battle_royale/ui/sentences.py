"""A turn in sentences, and in the few words that fit one line of a small screen."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from django.utils.html import format_html
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.catalog.battle_royale.rules import deeds
from games.catalog.battle_royale.rules.cards import Action
from games.catalog.battle_royale.rules.deeds import Deed
from games.catalog.battle_royale.rules.warriors import NEUTRAL, Owner
from games.catalog.battle_royale.ui.story import Told
from games.catalog.battle_royale.ui.words import face_name, figure
from games.matches.render.language import gettext as _
from games.matches.render.language import ngettext
from games.matches.render.words import names

# By the kind of deed that called for the action: a card's end, a roll, or a choice.
BATTLES = {
    "done": gettext_noop("The card started a battle."),
    "roll": gettext_noop("The die started a battle."),
    "choose": gettext_noop("Given the choice, {name} started a battle."),
}
SHIFTS = {
    "done": gettext_noop("The card let {name} shift the eliminator to {tile}."),
    "roll": gettext_noop("The die let {name} shift the eliminator to {tile}."),
    "choose": gettext_noop("Given the choice, {name} shifted the eliminator to {tile}."),
}
LAUNCHES = {
    "done": gettext_noop("The card launched {tile}."),
    "roll": gettext_noop("The die launched {tile}."),
    "choose": gettext_noop("Given the choice, {name} launched {tile}."),
}


def sentences(told: Told) -> Iterator[str]:
    yield from _movement(told)
    actions = _actions(told)
    for cause, action, effects in actions:
        awaits_shift = (
            told.growing and cause is actions[-1][0] and action != "battle" and not effects
        )
        if not awaits_shift:
            yield from _doom(told, cause, action, effects)
    for deed in told.rest:
        if isinstance(deed, deeds.WentOut):
            yield format_html(_("{name} is out."), name=_name(told, deed.seat))


def settled_sentences(told: Told) -> int:
    """How many sentences of a growing turn will stay as they are, and so can be announced."""
    rest = list(told.rest)
    if not any(isinstance(deed, deeds.Discarded) for deed in rest):
        return 0
    while isinstance(rest[-1], deeds.Captured):
        rest.pop()
    return len([*sentences(replace(told, rest=tuple(rest)))])


def in_brief(told: Told) -> Iterator[str]:
    moves = sum(isinstance(deed, deeds.Moved) for deed in told.rest)
    yield _("moved %d") % moves
    for _cause, action, effects in _actions(told):
        match effects[:1]:
            case [deeds.Shifted(target=tile)]:
                yield format_html("{}→{}", figure("eliminator"), tile)
            case [deeds.Launched(tile=tile)]:
                yield format_html("{}{}", figure("explosion"), tile)
            case _:
                yield format_html("{}{}", figure(action), face_name(action))


def _movement(told: Told) -> Iterator[str]:
    name = _name(told, told.played.seat)
    if moves := [deed for deed in told.rest if isinstance(deed, deeds.Moved)]:
        warriors = told.armies.in_figures(tuple(move.owner for move in moves))
        tiles = names(dict.fromkeys(move.path[-1] for move in moves))
        text = _("{name} moved {warriors} to {tiles}.")
        yield format_html(text, name=name, warriors=warriors, tiles=tiles)
    else:
        text = _("{name} moved nobody.") if told.rest else _("{name} played a card.")
        yield format_html(text, name=name)
    pushes = [deed for deed in told.rest if isinstance(deed, deeds.Pushed)]
    if shoved := tuple(push.owner for push in pushes if push.target):
        yield _about(told, _("That pushed {warriors} aside."), shoved)
    if sunk := tuple(push.owner for push in pushes if not push.target):
        yield _about(told, _("That pushed {warriors} into the sea."), sunk)


def _actions(told: Told) -> list[tuple[Deed, Action, list[Deed]]]:
    """The card's action and the die's, each with the deed that called for it and what it did."""
    actions: list[tuple[Deed, Action, list[Deed]]] = []
    for deed in told.rest:
        match deed:
            case (
                deeds.Discarded(extra=action)
                | deeds.Rolled(face=action)
                | deeds.Chose(action=action)
            ):
                if action and action != "choice":
                    actions.append((deed, action, []))
            case deeds.Captured() | deeds.Shifted() | deeds.Launched() | deeds.Landed():
                actions[-1][2].append(deed)
    return actions


def _doom(told: Told, cause: Deed, action: Action, effects: list[Deed]) -> Iterator[str]:
    tile = ""
    match action, effects[:1]:
        case "battle", _:
            text = _(BATTLES[cause.kind])
        case "shift", [deeds.Shifted(target=tile)]:
            text = _(SHIFTS[cause.kind])
        case _, [deeds.Shifted(target=tile)]:
            text = _(
                "The explosion had no tile to launch, so {name} shifted the eliminator to {tile}."
            )
        case _, [deeds.Launched(tile=tile)]:
            text = _(LAUNCHES[cause.kind])
        case _:
            text = _("The eliminator had nowhere to go.")
    sentence = format_html(text, name=_name(told, told.played.seat), tile=tile)
    yield format_html('<span class="figures">{}&nbsp;</span>{}', figure(action), sentence)
    yield from _captures(told, [deed for deed in effects if isinstance(deed, deeds.Captured)])
    yield from _landings(told, [deed for deed in effects if isinstance(deed, deeds.Landed)])


def _captures(told: Told, captures: list[deeds.Captured]) -> Iterator[str]:
    taken: dict[Owner, tuple[Owner, ...]] = defaultdict(tuple)
    for capture in captures:
        taken[capture.winner] += (capture.loser,)
    for winner, losers in taken.items():
        if winner == NEUTRAL:
            yield _about(told, _("The neutrals took {warriors}."), losers)
        else:
            yield _about(told, _("{name} took {warriors}."), losers, name=_name(told, winner))


def _landings(told: Told, landings: list[deeds.Landed]) -> Iterator[str]:
    if safe := tuple(landing.owner for landing in landings if landing.target):
        yield _about(told, ngettext("{warriors} landed.", "{warriors} landed.", len(safe)), safe)
    if sunk := tuple(landing.owner for landing in landings if not landing.target):
        text = ngettext("{warriors} was lost at sea.", "{warriors} were lost at sea.", len(sunk))
        yield _about(told, text, sunk)


def _about(told: Told, text: str, warriors: tuple[Owner, ...], **values: str) -> str:
    return format_html(text, warriors=told.armies.in_figures(warriors), **values)


def _name(told: Told, seat: int) -> str:
    return _in_bold(told.names[seat])


@lru_cache(1024)
def _in_bold(name: str) -> str:
    return format_html("<b><bdi>{}</bdi></b>", name)
