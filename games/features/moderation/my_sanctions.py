"""The page where people see their sanctions, appeal them, and follow their own reports."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import known_user
from accounts.models import User
from accounts.text import TextField
from games.features.moderation import names, reports
from games.features.moderation.models import Ground

LONGEST_APPEAL = 2000


class AppealForm(forms.Form):
    text = TextField(max_length=LONGEST_APPEAL)


@require_safe
@login_required
@never_cache
def standing(request: HttpRequest) -> HttpResponse:
    return _show(request)


@require_POST
@login_required
def appeal(request: HttpRequest, pk: int) -> HttpResponse:
    form = AppealForm(request.POST)
    if not form.is_valid():
        return _show(request, 422, appealed=pk, appeal_form=form)
    reports.appeal(known_user(request), pk, form.cleaned_data["text"])
    messages.success(request, _("Your appeal is with the moderators."))
    return redirect("standing")


def _show(request: HttpRequest, status: int = 200, **extra: object) -> HttpResponse:
    user = known_user(request)
    if user.has_news:
        user.has_news = False
        User.objects.filter(pk=user.pk).update(has_news=False)
    complaints = user.complaints.exclude(ground=Ground.APPEAL).select_related("report")
    context = {
        "sanctions": user.sanctions.order_by("-pk"),
        "complaints": complaints.order_by("-pk")[:50],
        "may_choose_name": names.reset_has_ended(user),
        "longest_appeal": LONGEST_APPEAL,
    }
    return render(request, "moderation/my_sanctions.html", context | extra, status=status)
