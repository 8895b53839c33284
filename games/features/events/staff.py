"""Reporting an event's name, and the admin's pages on which staff hide, rename or end an event."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.conduct.staff_log import log_staff_action
from accounts.guests import known_user
from accounts.models import User
from accounts.text import TextField
from games.features.events.editing import edit_event, find_event, require_not_over
from games.features.events.models import LONGEST_NAME, LONGEST_REASON, Event
from games.features.events.organising import checked_name
from games.features.events.results import end_event
from games.features.moderation.admin.log import with_words
from games.features.moderation.admin.visibility import log_for
from games.features.moderation.models import Topic
from games.features.moderation.report_or_block import ReportForm
from games.features.moderation.reports import file_report
from games.http.admin import page_of, screen, sought
from games.http.limits import REPORTS_OF_A_USER, throttle
from games.matches.models import MATCH_ID_PATTERN
from games.matches.refusals import Conflict, Forbidden, Invalid, NotFound

DEEDS = {
    "hide": gettext_noop("Hid an event"),
    "show": gettext_noop("Showed an event again"),
    "rename": gettext_noop("Renamed an event"),
    "end": gettext_noop("Ended an event"),
}


class StaffForm(forms.Form):
    name = TextField(label=gettext_lazy("Name of the event"), max_length=LONGEST_NAME)
    reason = TextField(label=gettext_lazy("Reason, for the log"), max_length=LONGEST_REASON)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
def report(request: HttpRequest, event_id: str) -> HttpResponse:
    user = known_user(request)
    found, form = find_event(event_id, user), ReportForm([Topic.EVENT], request.POST or None)
    if found.organiser is None:
        raise NotFound(_("That person is no longer here."))
    if form.is_valid():
        throttle(REPORTS_OF_A_USER, user.pk)
        file_report(user, found.organiser, **form.cleaned_data, event=(found.pk, found.name))
        messages.success(request, _("Thank you. You will hear when a moderator has dealt with it."))
        return redirect(found)
    context = {"event": found, "form": form}
    return render(request, "events/report.html", context, status=422 if form.errors else 200)


def events(request: HttpRequest) -> HttpResponse:
    words = sought(request)
    fitting = Q(name__icontains=words) | Q(pk__in=re.findall(MATCH_ID_PATTERN, words))
    page = page_of(request, Event.objects.filter(fitting).select_related("organiser"))
    return screen(request, "events/admin/events.html", "events", page=page, sought=words)


def event(request: HttpRequest, pk: str) -> HttpResponse:
    staff = known_user(request)
    found = find_event(pk, staff)
    form = StaffForm(request.POST or None, initial={"name": found.name})
    if form.is_valid():
        try:
            intervene(staff, pk, request.POST.get("deed", ""), **form.cleaned_data)
            messages.success(request, _("Done, and written in the log."))
            return redirect("admin:event", pk)
        except (Conflict, Invalid) as refusal:
            form.add_error(None, str(refusal))
    lines = with_words(log_for(staff).filter(facts__event=pk))
    return screen(request, "events/admin/event.html", "events", event=found, form=form, lines=lines)


def intervene(staff: User, event_id: str, deed: str, reason: str, name: str = "") -> None:
    if deed not in DEEDS:
        raise Invalid(_("The desk has no such action."))
    with edit_event(event_id) as found:
        by_staff = found.organiser is not None and found.organiser.is_staff
        if not staff.is_staff or (by_staff and not staff.is_superuser):
            raise Forbidden(_("Only an admin can do that to an event that staff organise."))
        facts: dict[str, Any] = {"event": found.pk, "event_name": found.name}
        if deed == "rename":
            found.name, found.name_is_fixed = checked_name(name), True
        elif deed == "end":
            require_not_over(found)
            found.weekly = False
        else:
            found.hidden = deed == "hide"
        log_staff_action(staff, DEEDS[deed], subject_id=found.organiser_id, detail=reason, **facts)
    if deed == "end":
        end_event(event_id)
