"""Finding a match by its id, and a person's matches."""

import re
from contextlib import suppress

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.models import MATCH_ID_PATTERN, Match
from games.matches.refusals import NotFound
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.revisions import Matches


def find_match(match_id: str, *, lock: bool = False) -> LoadedMatch:
    with suppress(Match.DoesNotExist):
        if re.fullmatch(MATCH_ID_PATTERN, match_id):
            return LoadedMatch.load(match_id, lock=lock)
    raise NotFound(_("There is no table at this address."))


def matches_of(user: User) -> Matches[Match]:
    return Match.objects.filter(Q(pk__in=user.seats.values("match")) | Q(host=user))


def under_way_for(user: User) -> Matches[Match]:
    """Each of the two queries has an index that leaves finished matches out."""
    seated = user.seats.filter(rank=None).values_list("match", flat=True)
    hosted = user.hosted.filter(ended_at=None).values_list("pk", flat=True)
    # Given a subquery, PostgreSQL would rather read every match in play.
    return Match.objects.filter(pk__in=list(seated.union(hosted)), ended_at=None)
