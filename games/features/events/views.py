"""The pages that everyone gets: the list, an event, its projector's page, and its files."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.guests import current_user
from accounts.models import User
from games.features.events import files, joining, listing
from games.features.events.display import event_context, projector_context
from games.features.events.editing import find_event
from games.features.events.models import Event
from games.features.events.overview import overview_of
from games.http.forms import NameForm
from games.http.links import shareable
from games.http.refusals import as_refusal
from games.http.visitors import acting_user, from_script
from games.http.without_scripts import STOPS_RELOADING
from games.matches.models import Match, Status
from games.matches.refusals import NotFound, Refused

PAGE_LENGTH = 20
POLL_SECONDS, LEAGUE_POLL_SECONDS, POLLS_A_SECOND = 4, 15, 5


@require_safe
@never_cache
def events(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    page = Paginator(listing.past_events(user), PAGE_LENGTH).get_page(request.GET.get("page"))
    context = {
        "coming": listing.coming_events(user),
        "page": page,
        "past": listing.with_places(page, user),
    }
    return render(request, "events/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def event(request: HttpRequest, event_id: str) -> HttpResponse:
    """An open page asks again with the `round` and the `revision` that it shows."""
    user = current_user(request)
    found = find_event(event_id, user)
    if request.method == "POST":
        request.session[STOPS_RELOADING] = request.POST.get("reloading") == "off"
        return redirect(found)
    has_begun = request.GET.get("round", str(found.round)) != str(found.round)
    if user and has_begun and (address := own_table_address(found, user)):
        return HttpResponseClientRedirect(address) if from_script(request) else redirect(address)
    if not from_script(request):
        return event_page(request, found)
    # An organiser also sees how far the tables are and who is there, which raises no revision.
    if request.GET.get("revision") == str(found.revision) and not found.is_run_by(user):
        return HttpResponse(status=204)
    return render(request, "events/live.html", event_context(request, found))


def own_table_address(found: Event, user: User) -> str | None:
    """Where someone should be now. Over days, nobody is taken anywhere."""
    playing = Match.objects.filter(fixture__event=found, status=Status.PLAYING, seats__user=user)
    match = None if found.is_league else playing.order_by("pk").first()
    return match.get_absolute_url() if match else None


def event_page(request: HttpRequest, found: Event, form: NameForm | None = None) -> HttpResponse:
    context = event_context(request, found)
    crowd = len(context["overview"].present)
    waits = context["is_in"] and not (found.is_over or found.is_league or context["runs_it"])
    context |= {
        "form": form or NameForm(current_user(request)),
        "invites": context["can_join"]
        and (found.is_public or context["is_in"] or context["runs_it"]),
        "poll_seconds": _poll_seconds(found, 0 if context["runs_it"] else crowd),
        "waits": waits,
        "reloads": waits and not request.session.get(STOPS_RELOADING),
    }
    return render(
        request, "events/event.html", context, status=422 if form and form.errors else 200
    )


def _poll_seconds(found: Event, crowd: int) -> int:
    """A large event's pages ask less often, so that together they never swamp the tables."""
    return max(LEAGUE_POLL_SECONDS if found.is_league else POLL_SECONDS, crowd // POLLS_A_SECOND)


def refused_on_page(
    request: HttpRequest, event_id: str, refusal: Refused, form: NameForm | None = None
) -> HttpResponse:
    found = find_event(event_id, current_user(request))
    messages.error(request, str(refusal))
    return as_refusal(event_page(request, found, form), refusal)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, event_id: str) -> HttpResponse:
    """Only a POST joins, so a link's preview can't."""
    user = current_user(request)
    found, form = find_event(event_id, user), NameForm(user, request.POST)
    if request.method != "POST":
        return redirect(found)
    if not form.is_valid():
        return event_page(request, found, form)
    try:
        if user is None:
            # Nobody becomes a guest for a place that isn't there.
            joining.require_place(found)
        joining.join(event_id, acting_user(request, form.cleaned_data.get("name", "")))
    except Refused as refusal:
        return refused_on_page(request, event_id, refusal, form)
    return redirect(found)


@require_POST
def withdraw(request: HttpRequest, event_id: str) -> HttpResponse:
    found = find_event(event_id, current_user(request))
    if current_user(request):
        joining.withdraw(event_id, acting_user(request))
    return redirect(found)


@require_safe
@never_cache
def projector(request: HttpRequest, event_id: str) -> HttpResponse:
    asked = request.GET.get("poll", "")[:9]
    poll = int(asked) if asked.isascii() and asked.isdigit() else 0
    context = projector_context(request, find_event(event_id, current_user(request)), poll)
    return render(
        request, "events/screen.html" if from_script(request) else "events/projector.html", context
    )


@require_safe
@never_cache
def standings(request: HttpRequest, event_id: str) -> HttpResponse:
    found = find_event(event_id, current_user(request))
    return _download(files.standings_csv(overview_of(found)), "text/csv", "standings.csv")


@require_safe
@never_cache
def calendar(request: HttpRequest, event_id: str) -> HttpResponse:
    found = find_event(event_id, current_user(request))
    if found.starts_at is None:
        raise NotFound(_("This event has no start time."))
    link = shareable(request, found.get_absolute_url())
    return _download(files.calendar(found, link), "text/calendar", "event.ics")


def _download(content: bytes, kind: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(content, f"{kind}; charset=utf-8", headers=headers)
