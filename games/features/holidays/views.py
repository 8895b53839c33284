from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import known_user
from games.features.holidays.actions import end_holiday, start_holiday
from games.features.holidays.models import DAYS_A_YEAR, current_holiday, days_left
from games.matches.refusals import Refused


class HolidayForm(forms.Form):
    days = forms.IntegerField(label=_("Days"), initial=7, min_value=1, max_value=DAYS_A_YEAR)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
def holiday(request: HttpRequest) -> HttpResponse:
    user, form = known_user(request), HolidayForm(request.POST or None)
    if "end" in request.POST:
        end_holiday(user)
        return redirect("holiday")
    if form.is_valid():
        try:
            start_holiday(user, form.cleaned_data["days"])
            return redirect("holiday")
        except Refused as refusal:
            form.add_error("days", str(refusal))
    context = {
        "form": form,
        "holiday": current_holiday(user),
        "left": days_left(user),
        "allowance": DAYS_A_YEAR,
    }
    return render(request, "holidays/page.html", context, status=422 if form.errors else 200)
