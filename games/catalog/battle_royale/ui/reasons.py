"""Why a turn is advised: the most telling thing that it changes on the island."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.catalog.battle_royale.rules.cards import Action
from games.catalog.battle_royale.rules.grid import FLAG, TILES, distance
from games.catalog.battle_royale.rules.imagination import imagine
from games.catalog.battle_royale.rules.notation import (
    Capture,
    Choose,
    Done,
    Move,
    Play,
    Push,
    Shift,
)
from games.catalog.battle_royale.rules.turn import advance
from games.catalog.battle_royale.rules.view import View, view
from games.catalog.battle_royale.rules.warriors import Owner
from games.catalog.battle_royale.ui.armies import Armies
from games.matches.render.language import gettext as _
from games.matches.render.language import ngettext


def after(before: View, moves: Sequence[Move]) -> View:
    """The View after these moves. Up to `done`, moves depend on nothing that a View hides."""
    state = imagine(before, Random(0))
    for move in moves:
        if not isinstance(move, Done):
            state = replace(advance(state, move), entries=state.entries + 1)
    return view(state, before.seat)


def reason_for(before: View, moves: Sequence[Move], armies: Armies) -> str:
    match moves[0]:
        case Shift(tile) if crowd := before.island[tile].warriors:
            return _("An explosion there launches %s.") % armies.in_words(crowd)
        case Shift():
            return _("An explosion there costs you nobody, and shrinks the island.")
        case Choose(action):
            return _why_choose(before, action, armies)
        case Push(owner):
            return _where_pushed(before, owner)
        case Capture(_tile, owner):
            return _("That leaves them %d on the island.") % (
                before.island.warriors.count(owner) - 1
            )
    return " ".join(_changes(before, after(before, moves))[:2]) or _general_reason(moves)


def _where_pushed(before: View, owner: Owner) -> str:
    assert before.arrival is not None
    if tile := before.pushed_to(before.arrival.tile, before.arrival.direction):
        return _("It goes onto %s.") % tile
    return _("It is lost at sea.") if owner == before.mover else _("It becomes your booty.")


def _why_choose(before: View, action: Action, armies: Armies) -> str:
    island = before.island
    if action == "battle":
        ahead, behind = _battles(before)
        return _("You are ahead on %(ahead)d and behind on %(behind)d of the tiles.") % {
            "ahead": ahead,
            "behind": behind,
        }
    if action == "explosion" and island.primed:
        crowd = armies.in_words(island[island.eliminator].warriors)
        return _("It launches %s.") % (crowd or island.eliminator)
    return _("You get to aim the eliminator.")


def _changes(before: View, then: View) -> list[str]:
    seat, was, now = before.mover, before.island, then.island
    booty = len(then.seats[seat].booty) - len(before.seats[seat].booty)
    on_flag, mine = now[FLAG].warriors.count(seat), was.eliminator
    (ahead, behind), (was_ahead, was_behind) = _battles(then), _battles(before)
    changes = []
    if booty:
        text = ngettext(
            "It pushes %d rival into the sea.", "It pushes %d rivals into the sea.", booty
        )
        changes.append(text % booty)
    if on_flag > was[FLAG].warriors.count(seat):
        changes.append(_("You get %d on the flag, which never blows up.") % on_flag)
    if was.primed and now[mine].warriors.count(seat) < was[mine].warriors.count(seat):
        changes.append(_("It gets you off the eliminator."))
    if ahead > was_ahead:
        text = ngettext("You would win %d battle.", "You would win %d battles.", ahead)
        changes.append(text % ahead)
    if behind < was_behind:
        changes.append(_("You are outnumbered on fewer tiles."))
    if not changes and _way_to_flag(then, seat) < _way_to_flag(before, seat):
        changes.append(_("It brings you nearer to the flag."))
    return changes


def _general_reason(moves: Sequence[Move]) -> str:
    if all(isinstance(move, Play | Done) for move in moves):
        return _("Your warriors stand well where they are.")
    return _("Of all the turns tried out, this one came out best.")


def _battles(seen: View) -> tuple[int, int]:
    battles = [seen.battle_on(tile) for tile in seen.island.tiles]
    return sum(seen.seat in b.winners for b in battles), sum(seen.seat in b.losers for b in battles)


def _way_to_flag(seen: View, seat: int) -> int:
    return sum(distance(tile, FLAG) * seen.island[tile].warriors.count(seat) for tile in TILES)
