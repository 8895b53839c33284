"""The admin's match pages. They use no game state, as rules may fail and staff may be playing."""

import re
from datetime import timedelta

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from accounts.guests import known_user
from accounts.models import User
from games.features.moderation import staff_actions
from games.features.moderation.admin.forms import ExtensionForm, InterventionForm
from games.features.moderation.admin.log import with_words
from games.features.moderation.admin.visibility import log_for
from games.http.admin import page_of, screen, sought
from games.matches.models import MATCH_ID_PATTERN, Match, Seat, Status, seats_in_order
from games.matches.refusals import Conflict, Invalid

ACTIONS = {
    "pause": staff_actions.pause,
    "resume": staff_actions.resume,
    "abort": staff_actions.abort,
    "annul": staff_actions.annul,
    "archive": staff_actions.prove_again,
}
FINAL = {"abort", "annul"}
MOST_LINES = 100
WITH_SEATS = Match.objects.defer("snapshot", "secret").prefetch_related(seats_in_order())


def matches(request: HttpRequest) -> HttpResponse:
    found = WITH_SEATS.order_by("-created_at")
    words, status = sought(request), request.GET.get("status")
    if words:
        seats = Seat.objects.filter(Q(name__iexact=words) | Q(user__in=[User.objects.named(words)]))
        found = found.filter(
            Q(pk__in=re.findall(MATCH_ID_PATTERN, words)) | Q(pk__in=seats.values("match"))
        )
    if status == "faulty":
        found = found.exclude(archive_fault="")
    elif status in Status.values:
        found = found.filter(status=status)
    statuses = [("", _("any")), *Status.choices, ("faulty", _("failed its proof"))]
    page = page_of(request, found)
    return screen(
        request,
        "moderation/admin/matches.html",
        "matches",
        page=page,
        sought=words,
        statuses=statuses,
    )


def match(request: HttpRequest, pk: str) -> HttpResponse:
    staff, found = known_user(request), get_object_or_404(WITH_SEATS, pk=pk)
    log, action = log_for(staff).filter(match_key=pk), request.POST.get("deed", "")
    form, extension = InterventionForm(request.POST or None, log=log), ExtensionForm(request.POST)
    if form.is_valid():
        asked = {"match": found, "sent": form}
        if action == "extend" and not extension.is_valid():
            return screen(
                request, "moderation/admin/extend.html", "matches", form=ExtensionForm(), **asked
            )
        if action in FINAL and "confirmed" not in request.POST:
            return screen(request, f"moderation/admin/{action}.html", "matches", **asked)
        try:
            _intervene(staff, pk, action, form.cleaned_data["reason"], extension)
            messages.success(request, _("Done, and written in the log."))
            return redirect("admin:match", pk)
        except Conflict as refusal:
            form.add_error(None, str(refusal))
    said = found.messages.select_related("author").order_by("-pk")[:MOST_LINES]
    return screen(
        request,
        "moderation/admin/match.html",
        "matches",
        match=found,
        form=form,
        said=said[::-1],
        lines=with_words(log),
    )


def _intervene(staff: User, match_id: str, action: str, reason: str, by: ExtensionForm) -> None:
    if action == "extend":
        staff_actions.extend(staff, match_id, reason, timedelta(minutes=by.cleaned_data["minutes"]))
    elif action in ACTIONS:
        ACTIONS[action](staff, match_id, reason)
    else:
        raise Invalid(_("The desk has no such action."))
