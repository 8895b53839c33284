"""Turns, told in a few sentences each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, takewhile

from django.utils.html import format_html
from msgspec import Struct
from msgspec.structs import replace

from games.catalog.battle_royale.rules import deeds
from games.catalog.battle_royale.rules.deeds import Deed
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import NEUTRAL, Owner
from games.catalog.battle_royale.ui.armies import Armies, armies_of
from games.catalog.battle_royale.ui.cards import CardFace, card_face
from games.catalog.battle_royale.ui.words import face_name, figure
from games.matches.render.language import gettext as _
from games.matches.render.language import ngettext
from games.matches.render.tables import PlayerTable, Roster


class Told(Struct, frozen=True, cache_hash=True):
    """A turn. While its moves or a battle's captures go on, the last sentences are `growing`."""

    played: deeds.Played
    face: CardFace
    rest: tuple[Deed, ...]
    names: tuple[str, ...]
    armies: Armies
    by_stand_in: bool
    growing: bool = False


def latest_turns(table: PlayerTable) -> tuple[Told, ...]:
    """The latest turns, with the newest first."""
    return _latest_turns(replace(table.view, seat=None, hand=()), table.public.roster)


def turns_since(table: PlayerTable, position: int) -> list[Told]:
    """The others' turns since this seat's last, the oldest first."""
    return list(takewhile(lambda told: told.played.seat != position, latest_turns(table)))[::-1]


@lru_cache(16)
def _latest_turns(view: View, roster: Roster) -> tuple[Told, ...]:
    """These are the same for every viewer of one push."""
    turns = [*_turns(view, view.recent, roster)]
    if view.phase in ("move", "push", "capture"):
        turns[-1:] = [replace(turn, growing=True) for turn in turns[-1:]]
    return tuple(reversed(turns))


def turns_in(views: Iterable[View], roster: Roster) -> list[Told]:
    """The turns of a whole match. The last View of each turn holds all of that turn's deeds."""
    latest = ((view, deeds.last_turns(view.recent, 1)) for view in views if view.recent)
    whole = {turn[0].entry: (view, turn) for view, turn in latest}
    return [told for view, turn in whole.values() for told in _turns(view, turn, roster)]


def _turns(view: View, recent: tuple[Deed, ...], roster: Roster) -> Iterator[Told]:
    names, armies = tuple(seat.name for seat in roster.seats), armies_of(roster)
    starts = [(at, deed) for at, deed in enumerate(recent) if isinstance(deed, deeds.Played)]
    for number, (at, played) in enumerate(starts, 1):
        end = starts[number][0] if number < len(starts) else None
        face = card_face(played.card, armies.of(played.seat), view.seats[played.seat].talent)
        yield Told(
            played,
            face,
            recent[at + 1 : end],
            names,
            armies,
            played.entry in roster.stand_in_entries,
        )


def sentences(told: Told) -> Iterator[str]:
    name = _name(told, told.played.seat)
    if moves := sum(isinstance(deed, deeds.Moved) for deed in told.rest):
        text = ngettext("{name} moved {count} warrior.", "{name} moved {count} warriors.", moves)
        yield format_html(text, name=name, count=moves)
    elif told.rest:
        yield format_html(_("{name} moved nobody."), name=name)
    else:
        yield format_html(_("{name} played a card."), name=name)
    pushes = [deed for deed in told.rest if isinstance(deed, deeds.Pushed)]
    if shoved := tuple(push.owner for push in pushes if push.target):
        yield format_html(_("Pushed aside: {warriors}."), warriors=told.armies.in_figures(shoved))
    if sunk := tuple(push.owner for push in pushes if not push.target):
        yield format_html(
            _("Pushed into the sea: {warriors}."), warriors=told.armies.in_figures(sunk)
        )
    for _kind, run in groupby(told.rest, type):
        yield from _doom(told, list(run))


def settled_sentences(told: Told) -> int:
    """How many sentences of a growing turn will stay as they are, and so can be announced."""
    rest = list(told.rest)
    if not any(isinstance(deed, deeds.Discarded) for deed in rest):
        return 0
    while isinstance(rest[-1], deeds.Captured):
        rest.pop()
    return len([*sentences(replace(told, rest=tuple(rest)))])


def _doom(told: Told, run: list[Deed]) -> Iterator[str]:
    """Tell a run of deeds of one kind, such as a battle's captures, together."""
    match run[0]:
        case deeds.Discarded(extra=str(action)):
            yield format_html(_("The card: {action}."), action=_face(action))
        case deeds.Rolled(face=face):
            yield format_html(_("The die: {action}."), action=_face(face))
        case deeds.Chose(action=action):
            yield format_html(_("Chosen: {action}."), action=_face(action))
        case deeds.Shifted(target=tile):
            yield format_html(_("The eliminator went under {tile}."), tile=tile)
        case deeds.Launched(tile=tile):
            yield format_html(_("Tile {tile} was launched."), tile=tile)
        case deeds.Captured():
            yield from _captures(told, [deed for deed in run if isinstance(deed, deeds.Captured)])
        case deeds.Landed():
            yield from _landings(told, [deed for deed in run if isinstance(deed, deeds.Landed)])
        case deeds.WentOut():
            for seat in (deed.seat for deed in run if isinstance(deed, deeds.WentOut)):
                yield format_html(_("{name} is out."), name=_name(told, seat))


def _captures(told: Told, captures: list[deeds.Captured]) -> Iterator[str]:
    taken: dict[Owner, tuple[Owner, ...]] = defaultdict(tuple)
    for capture in captures:
        taken[capture.winner] += (capture.loser,)
    for winner, losers in taken.items():
        if winner == NEUTRAL:
            yield format_html(
                _("The neutrals took {warriors}."), warriors=told.armies.in_figures(losers)
            )
        else:
            name = _name(told, winner)
            yield format_html(
                _("{name} took {warriors}."), name=name, warriors=told.armies.in_figures(losers)
            )


def _landings(told: Told, landings: list[deeds.Landed]) -> Iterator[str]:
    if safe := tuple(landing.owner for landing in landings if landing.target):
        yield format_html(_("Landed: {warriors}."), warriors=told.armies.in_figures(safe))
    if sunk := tuple(landing.owner for landing in landings if not landing.target):
        yield format_html(_("Lost at sea: {warriors}."), warriors=told.armies.in_figures(sunk))


def _name(told: Told, seat: int) -> str:
    return _in_bold(told.names[seat])


@lru_cache(1024)
def _in_bold(name: str) -> str:
    return format_html("<b><bdi>{}</bdi></b>", name)


def _face(face: str) -> str:
    return format_html('<span class="figures">{}{}</span>', figure(face), face_name(face))
