"""A seat's private note and what it has seen. Nobody else's table changes, so nothing is pushed."""

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.text import tidy_text
from games.matches.models import Seat
from games.matches.refusals import Forbidden, Invalid

LONGEST_NOTE = 2000


def write_note(match_id: str, user: User, note: str) -> None:
    note = tidy_text(note)
    if len(note) > LONGEST_NOTE:
        raise Invalid(_("A note holds at most %d characters.") % LONGEST_NOTE)
    if not user.seats.filter(match=match_id).update(note=note):
        raise Forbidden(_("You have no seat at this table."))


def mark_seen(seat: Seat, version: int) -> None:
    Seat.objects.filter(pk=seat.pk, seen_version__lt=version).update(seen_version=version)
