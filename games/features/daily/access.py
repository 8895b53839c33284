"""Keeping a deal from those who have yet to play it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.guests import current_user
from accounts.middleware import NOT_PAGES
from accounts.models import utc_today
from games.catalog import find_game
from games.features.daily.models import Attempt
from games.matches.models import Match
from games.matches.refusals import Forbidden, Refused


def may_see_deal(game: str, day: date, user_id: int | None) -> bool:
    """Someone whose match runs past midnight still has to finish it first."""
    own = Attempt.objects.filter(deal__game=game, deal__day=day, user=user_id or 0, counts=True)
    endings = list(own.values_list("match__ended_at", flat=True))
    return all(endings) if endings else day < utc_today()


def refuse_viewer(match: Match, user_id: int | None) -> Refused | None:
    is_own = user_id is not None and user_id == match.host_id
    if not match.daily_on or is_own or may_see_deal(match.game, match.daily_on, user_id):
        return None
    return Forbidden(
        _("This is a daily deal. Play it to the end first, or wait until its day is over.")
    )


class DailyMiddleware(MiddlewareMixin):
    """Guard every page that has a match in its address, so that a new one can't forget to."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., object], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if "match_id" not in kwargs or request.path_info.startswith(NOT_PAGES):
            return None
        with suppress(Match.DoesNotExist):
            if not _is_daily(kwargs["match_id"]):
                return None
            match, user = Match.objects.get(pk=kwargs["match_id"]), current_user(request)
            if refusal := refuse_viewer(match, user.pk if user else None):
                context = {"game": find_game(match.game), "reason": str(refusal)}
                return render(request, "daily/closed.html", context, status=403)
        return None


@lru_cache(4096)
def _is_daily(match_id: str) -> bool:
    """This never changes, so it spares every other table's pages a query."""
    return Match.objects.values_list("daily_on", flat=True).get(pk=match_id) is not None
