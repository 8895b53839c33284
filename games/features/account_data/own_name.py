"""Changing your name."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from accounts.guests import known_user
from accounts.logins import requires_password
from accounts.models import User
from accounts.names import LONGEST_NAME
from accounts.settings_pages import refused_section
from games.features.moderation import names
from games.http.limits import NAMES_OF_A_USER, throttle
from games.matches.refusals import TooMany


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        widget=forms.TextInput({"autocomplete": "off", "dir": "auto", "maxlength": LONGEST_NAME}),
    )

    def __init__(self, user: User, posted: Any) -> None:
        super().__init__(posted, initial={"name": user.name})
        self.user = user

    def clean_name(self) -> str:
        return names.name_for(self.user, self.cleaned_data["name"])


def name_section(request: HttpRequest, form: NameForm | None = None) -> str:
    context = {"form": form or NameForm(known_user(request), None)}
    return render_to_string("account_data/name.html", context, request)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def choose_name(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    if request.method != "POST":
        return redirect("account-settings")
    if user.name_is_fixed:
        return refused_section(request, "account-settings", name_section(request), 409)
    form = NameForm(user, request.POST)
    # The password is asked for last, so that nobody types it for a name that is taken.
    if form.is_valid():
        return requires_password(lambda request: _save(request, form))(request)
    return refused_section(request, "account-settings", name_section(request, form))


def _save(request: HttpRequest, form: NameForm) -> HttpResponse:
    name = form.cleaned_data["name"]
    try:
        if name != form.user.name:
            throttle(NAMES_OF_A_USER, form.user.pk)
            names.choose_name(form.user, name)
    except TooMany:
        text = _("A name can be changed %d times a day. Try again tomorrow.")
        form.add_error("name", text % NAMES_OF_A_USER.most)
    except forms.ValidationError as taken_meanwhile:
        form.add_error("name", taken_meanwhile)
    else:
        messages.success(request, _("You now go by %s.") % name)
        return redirect("account-settings")
    return refused_section(request, "account-settings", name_section(request, form))
