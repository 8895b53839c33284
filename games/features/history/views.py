"""A person's profile, history and opponents: one's own under /me/, and anyone's under /@NAME/."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_user
from accounts.models import User
from games.features.history.forms import SearchForm
from games.features.history.placings import (
    as_played,
    history_of,
    hosted_by,
    may_see_history,
    search_placings,
)
from games.features.history.totals import (
    head_to_head,
    opponent_with_id,
    opponents_named,
    opponents_of,
    totals_by_game,
)
from games.features.ratings.leaderboards import points_over_time, ratings_of
from games.features.ratings.models import Rating
from games.http.chart import Chart, Series, line_chart
from games.matches.models import Placing
from games.matches.refusals import NotFound

PAGE_LENGTH = 25
IN_BRIEF = 5
MOST_NAMESAKES = 12

Context = dict[str, Any]
Content = Callable[[HttpRequest, User, QuerySet[Placing]], Context]


def page_about_someone(content: Content) -> Callable[..., HttpResponse]:
    """Make a view that finds the person and gives `content` the matches that the viewer may see."""

    @require_safe
    @never_cache
    @wraps(content)
    def page(request: HttpRequest, name: str | None = None) -> HttpResponse:
        viewer = current_user(request)
        person = viewer if name is None else User.objects.named(name)
        if person is None and name is None:
            return render(request, "history/nobody_yet.html")
        if person is None:
            raise NotFound(_("Nobody here has that name."))
        root = reverse("own-profile") if name is None else reverse("profile", args=[person.name])
        context: Context = {"person": person, "root": root, "tab": content.__name__}
        if not may_see_history(person, viewer):
            return render(
                request, "history/hidden.html", {**context, "ratings": ratings_of(person)}
            )
        context["has_hosted"] = viewer == person and hosted_by(person).exists()
        context |= content(request, person, history_of(person, viewer))
        status = 422 if "form" in context and context["form"].errors else 200
        return render(request, f"history/{content.__name__}.html", context, status=status)

    return page


@page_about_someone
def profile(request: HttpRequest, person: User, placings: QuerySet[Placing]) -> Context:
    ratings, asked = ratings_of(person), (request.GET.get("game"), request.GET.get("speed"))
    charted = max(ratings, key=lambda rating: (rating.game, rating.speed) == asked, default=None)
    return {
        "ratings": ratings,
        "charted": charted,
        "chart": charted and _chart(charted, placings),
        "totals": totals_by_game(placings),
        "opponents": head_to_head(opponents_of(person, current_user(request))[:IN_BRIEF]),
        "played": as_played(placings[:IN_BRIEF]),
        "hosted": hosted_by(person)[:IN_BRIEF] if person == current_user(request) else [],
    }


@page_about_someone
def history(request: HttpRequest, person: User, placings: QuerySet[Placing]) -> Context:
    form = SearchForm(request.GET)
    if not form.is_valid():
        return {"form": form}
    search, viewer = form.search(), current_user(request)
    if search.opponent_id is not None:
        form.name_opponent(opponent_with_id(person, viewer, search.opponent_id))
    namesakes = opponents_named(person, viewer, search.opponent) if search.opponent else []
    found = search_placings(search, person, placings, timezone.get_current_timezone())
    page = Paginator(found, PAGE_LENGTH).get_page(request.GET.get("page"))
    return {
        "form": form,
        "page": page,
        "played": as_played(page),
        "namesakes": namesakes[:MOST_NAMESAKES] if len(namesakes) > 1 else [],
    }


@page_about_someone
def opponents(request: HttpRequest, person: User, placings: QuerySet[Placing]) -> Context:
    rows = opponents_of(person, current_user(request))
    page = Paginator(rows, PAGE_LENGTH).get_page(request.GET.get("page"))
    return {"page": page, "opponents": head_to_head(page)}


@page_about_someone
def hosted(request: HttpRequest, person: User, placings: QuerySet[Placing]) -> Context:
    return {"page": Paginator(hosted_by(person), PAGE_LENGTH).get_page(request.GET.get("page"))}


def _chart(rating: Rating, placings: QuerySet[Placing]) -> Chart | None:
    points = points_over_time(rating, placings)
    if not (count := len(points) - 1):
        return None
    ends = _("Start"), ngettext("%d rated match", "%d rated matches", count) % count
    return line_chart([Series(_("Rating"), list(enumerate(points)))], ends=ends)
