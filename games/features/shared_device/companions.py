"""Seating companions, who play on another person's device, and what can be set for one seat."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.features.moderation.automatic_reports import watch_companion_name
from games.matches.models import Match, Speed
from games.matches.refusals import Conflict, Forbidden, Invalid
from games.matches.render.audience import refresh_presence
from games.matches.setup.admission import require_may_sit
from games.matches.setup.opening import Setup, new_table
from games.matches.setup.rated import is_rated
from games.matches.store.editing import edit_match, store
from games.matches.store.guards import (
    own_seat,
    require_host,
    require_open,
    require_room,
    seat_with_id,
)
from games.matches.store.loaded_match import LoadedMatch

# A tablet has four sides.
MOST_ON_A_DEVICE = 4


@transaction.atomic
def open_shared_table(host: User, setup: Setup, names: Sequence[str]) -> Match:
    loaded = new_table(host, setup)
    loaded.add_seat().give_to(host)
    for name in names:
        _seat_companion(loaded, host, name)
    store(loaded)
    for name in names:
        watch_companion_name(host, loaded.match, name)
    return loaded.match


def add_companion(match_id: str, user: User, name: str) -> None:
    with edit_match(match_id) as loaded:
        require_open(loaded)
        require_may_sit(loaded, user)
        _seat_companion(loaded, user, name)
        refresh_presence(loaded)
    watch_companion_name(user, loaded.match, name)


def toggle_open_hands(match_id: str, user: User) -> None:
    """Only before the match, so that nobody's hand can be laid open behind their back."""
    with edit_match(match_id) as loaded:
        require_open(loaded)
        is_open = not own_seat(loaded, user).open_hand
        for seat in loaded.seats_of(user.pk):
            seat.open_hand = is_open


def toggle_help(match_id: str, host: User, seat_id: str) -> None:
    """In a race, help is pointing out the playable cards. In any other match, it is hints."""
    with edit_match(match_id) as loaded:
        require_host(loaded, host)
        seat = seat_with_id(loaded, seat_id)
        if seat.bot:
            raise Invalid(_("A bot needs no help."))
        if loaded.game.is_race(loaded.match.options):
            seat.highlights_playable = not seat.highlights_playable
        else:
            seat.gets_hints = not seat.gets_hints


def _seat_companion(loaded: LoadedMatch, owner: User, name: str) -> None:
    match, own = loaded.match, own_seat(loaded, owner)
    on_device = loaded.seats_of(owner.pk)
    if own.reserved:
        raise Conflict(_("Take your own seat first."))
    if match.speed != Speed.LIVE:
        raise Conflict(_("Players can share a device only at a live table."))
    if owner.is_muted or owner.name_is_fixed:
        raise Forbidden(_("After a moderator’s decision, you can’t give players names."))
    if match.listed and owner.pk != match.host_id and is_rated(loaded):
        raise Forbidden(_("That would make this table unrated, so only its host can do it."))
    if any(seat.name.casefold() == name.casefold() for seat in on_device):
        raise Conflict(_("%(name)s is already playing on this device.") % {"name": name})
    if len(on_device) >= MOST_ON_A_DEVICE:
        raise Conflict(_("At most %d people can share a device.") % MOST_ON_A_DEVICE)
    require_room(loaded)
    loaded.add_seat(device_owner=owner, name=name, is_guest=True, open_hand=own.open_hand)
