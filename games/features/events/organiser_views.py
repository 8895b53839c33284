"""The organiser's pages and buttons."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.guests import current_user, known_user
from accounts.models import User
from games.catalog import current_games
from games.features.events import joining, organising, results, rounds
from games.features.events.editing import find_event, require_not_over, require_organiser
from games.features.events.forms import CorrectionForm, EventForm, SwapForm
from games.features.events.models import MOST_ROUNDS, Event
from games.features.events.overview import names_in, overview_of
from games.features.events.views import own_table_address, refused_on_page
from games.http.limits import TABLES_OF_A_USER, throttle
from games.http.visitors import acting_user
from games.matches.models import Speed
from games.matches.refusals import Conflict, Invalid, NotFound, Refused

USUAL_ROUNDS = 3

with_form = require_http_methods(["GET", "HEAD", "POST"])


@with_form
def new_event(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    if user is None or user.is_guest:
        return redirect_to_login(request.get_full_path())
    speed = Speed.ASYNC if request.GET.get("speed") == Speed.ASYNC else Speed.LIVE
    blank = Event(speed=speed, rounds=USUAL_ROUNDS, games=list(current_games())[:1])
    form = EventForm(blank, user, request.POST or None)
    if form.is_valid():
        throttle(TABLES_OF_A_USER, user.pk)
        try:
            return redirect(organising.create_event(user, speed=speed, **form.settings()))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return _form_page(request, "events/new.html", form=form)


@with_form
@login_required
@never_cache
def event_settings(request: HttpRequest, event_id: str) -> HttpResponse:
    event = _own_event(request, event_id)
    require_not_over(event)
    form = EventForm(event, known_user(request), request.POST or None)
    if form.is_valid():
        try:
            organising.change_event(event_id, acting_user(request), form.settings())
            return redirect(event)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return _form_page(request, "events/settings.html", form=form, event=event)


@require_POST
@login_required
def organise(request: HttpRequest, event_id: str) -> HttpResponse:
    """Each button's name says what to do, and its value to what."""
    event = _own_event(request, event_id)
    try:
        return redirect(_carry_out(event, acting_user(request), request.POST.dict()) or event)
    except Refused as refusal:
        return refused_on_page(request, event_id, refusal)


def _carry_out(event: Event, user: User, pressed: dict[str, Any]) -> Event | str | None:
    """Return where to go next, if that is not the event's page."""
    match pressed:
        case {"start": number} if number in map(str, range(1, MOST_ROUNDS + 1)):
            rounds.start_round(event.pk, user, int(number))
            return own_table_address(event, user)
        case {"draft": _number}:
            throttle(TABLES_OF_A_USER, user.pk)
            rounds.draft_seating(event.pk, user)
            return reverse("event-seating", args=[event.pk])
        case {"stop": match_id}:
            results.stop_table(event, user, match_id)
        case {"remove": person}:
            joining.remove(event.pk, user, person)
        case {"bring-back": person}:
            joining.bring_back(event.pk, user, person)
        case {"deputy": person}:
            joining.name_deputy(event.pk, user, person)
        case {"end": _yes}:
            results.end_event(event.pk)
        case {"new-season": _yes}:
            organising.begin_new_season(event.pk, user)
        case {"next-season": _yes}:
            return organising.next_season(event.pk, user)
        case _:
            raise Invalid(_("An event has no such action."))
    return None


@with_form
@login_required
@never_cache
def seating(request: HttpRequest, event_id: str) -> HttpResponse:
    event = _own_event(request, event_id)
    if (draft := rounds.draft_of(event)) is None:
        changed = Conflict(_("The seating has changed. Look at it again."))
        return refused_on_page(request, event_id, changed) if request.POST else redirect(event)
    names = {one.pk: name for one, name in names_in(event).items() if one.pk in draft.people}
    form = SwapForm(names, request.POST or None)
    if form.is_valid():
        try:
            rounds.swap(event_id, acting_user(request), **form.cleaned_data)
            return redirect(request.path)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    fewest = min(event.game_of(event.next_round).seat_counts)
    tables = [([names[one] for one in table], range(fewest - len(table))) for table in draft.tables]
    byes = [names[one] for one in draft.byes]
    seated = {"tables": tables, "byes": byes, "is_final": event.is_final(event.next_round)}
    return _form_page(request, "events/seating.html", form, event=event, **seated)


@with_form
@login_required
@never_cache
def correct(request: HttpRequest, event_id: str, match_id: str) -> HttpResponse:
    event = _own_event(request, event_id)
    table = next((t for t in overview_of(event).tables if t.match_id == match_id), None)
    if table is None:
        raise NotFound(_("There is no table at this address."))
    form = CorrectionForm(table, request.POST or None)
    if form.is_valid():
        try:
            reason = form.cleaned_data["reason"]
            results.correct_result(event_id, acting_user(request), match_id, form.ranks(), reason)
            return redirect(event)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return _form_page(request, "events/correct.html", form=form, event=event, table=table)


def _own_event(request: HttpRequest, event_id: str) -> Event:
    event = find_event(event_id, known_user(request))
    require_organiser(event, known_user(request))
    return event


def _form_page(request: HttpRequest, template: str, form: Form, **context: object) -> HttpResponse:
    return render(request, template, {"form": form, **context}, status=422 if form.errors else 200)
