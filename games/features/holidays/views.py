from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.guests import known_user
from accounts.settings_pages import refused_section, to_section
from games.features.holidays.actions import end_holiday, start_holiday
from games.features.holidays.models import DAYS_A_YEAR, current_holiday, days_left
from games.matches.refusals import Refused


class HolidayForm(forms.Form):
    days = forms.IntegerField(label=_("Days"), initial=7, min_value=1, max_value=DAYS_A_YEAR)


def holiday_section(request: HttpRequest, form: HolidayForm | None = None) -> str:
    user = known_user(request)
    context = {
        "form": form or HolidayForm(),
        "holiday": current_holiday(user),
        "left": days_left(user),
        "allowance": DAYS_A_YEAR,
    }
    return render_to_string("holidays/section.html", context, request)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def holiday(request: HttpRequest) -> HttpResponse:
    user, form = known_user(request), HolidayForm(request.POST or None)
    if "end" in request.POST:
        end_holiday(user)
        return to_section("settings", "holiday")
    if form.is_valid():
        try:
            start_holiday(user, form.cleaned_data["days"])
        except Refused as refusal:
            form.add_error("days", str(refusal))
    if form.errors:
        return refused_section(request, "settings", holiday_section(request, form))
    return to_section("settings", "holiday")
