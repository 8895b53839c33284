"""The admin's pages for finding a person, seeing their record and sanctioning them."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.guests import known_user
from accounts.models import Sanction, User
from accounts.names import folded
from games.features.moderation.admin.forms import DirectSanctionForm, ReasonForm
from games.features.moderation.admin.visibility import log_for, reports_for
from games.features.moderation.sanctions import impose, lift
from games.http.admin import page_of, screen, sought
from games.matches.refusals import Conflict, Invalid

MOST_LISTED = 10


def people(request: HttpRequest) -> HttpResponse:
    found = User.objects.order_by("-pk")
    if name := sought(request):
        account = Q(folded_name__contains=folded(name), is_guest=False)
        found = found.filter(account | Q(nickname__icontains=name))
    return screen(
        request, "moderation/admin/people.html", "people", page=page_of(request, found), sought=name
    )


def person(request: HttpRequest, pk: int) -> HttpResponse:
    staff, user = known_user(request), get_object_or_404(User, pk=pk)
    form = DirectSanctionForm(request.POST or None, log=log_for(staff).filter(subject=user))
    if form.is_valid():
        earlier = list(user.sanctions.all())
        if impose(staff, user, **form.cleaned_data) in earlier:
            messages.info(
                request, _("That same sanction was in force already, and stays as it is.")
            )
        else:
            messages.success(request, _("The sanction is in force."))
        return redirect("admin:person", pk)
    return screen(
        request,
        "moderation/admin/person.html",
        "people",
        form=form,
        **record_of_person(user, staff),
    )


@require_POST
def lift_sanction(request: HttpRequest, pk: int) -> HttpResponse:
    sanction, form = get_object_or_404(Sanction, pk=pk), ReasonForm(request.POST)
    if not form.is_valid():
        raise Invalid(_("Give a reason, of at most 1,000 characters."))
    try:
        lift(known_user(request), sanction, form.cleaned_data["reason"])
        messages.success(request, _("The sanction is lifted."))
    except Conflict as refusal:
        messages.error(request, str(refusal))
    return redirect("admin:person", sanction.user_id)


def record_of_person(user: User, staff: User) -> dict[str, Any]:
    neighbours = User.objects.filter(last_address=user.last_address).exclude(pk=user.pk)
    return {
        "person": user,
        "may_act": staff.may_act_against(user),
        "finished": user.placings.count(),
        "sanctions": user.sanctions.order_by("-pk"),
        "reports": reports_for(staff).filter(subject=user).reverse()[:MOST_LISTED],
        "neighbours": neighbours.order_by("-last_seen_on")[:MOST_LISTED]
        if user.last_address and user != staff
        else [],
    }
