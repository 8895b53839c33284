"""Muting, blocking or reporting someone, found by a message, a seat or an account's name."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import known_user
from accounts.models import User
from accounts.text import TextField
from games.features.chat.models import Message, room_of, seen_by
from games.features.moderation.blocks import block, unblock
from games.features.moderation.evidence import name_at
from games.features.moderation.models import GROUNDS_OF_PEOPLE, Topic
from games.features.moderation.reports import file_report
from games.http.limits import REPORTS_OF_A_USER, throttle
from games.matches.models import Match
from games.matches.refusals import Invalid, NotFound
from games.matches.store.finding import find_match

with_form = require_http_methods(["GET", "HEAD", "POST"])


class ReportForm(forms.Form):
    topic = forms.ChoiceField(label=gettext_lazy("What about?"), widget=forms.RadioSelect)
    ground = forms.ChoiceField(
        label=gettext_lazy("Why?"),
        widget=forms.RadioSelect,
        choices=[(ground.value, ground.label) for ground in GROUNDS_OF_PEOPLE],
        error_messages={"required": gettext_lazy("Choose a reason.")},
    )
    remark = TextField(
        label=gettext_lazy("Anything to add? (optional)"), rows=3, max_length=1000, required=False
    )

    def __init__(self, topics: list[Topic], posted: Any) -> None:
        super().__init__(posted, initial={"topic": topics[0]})
        self.fields["topic"].choices = [(t.value, t.label) for t in topics]  # type: ignore[attr-defined]


@with_form
@login_required
def about_message(request: HttpRequest, match_id: str, pk: int) -> HttpResponse:
    loaded = find_match(match_id)
    readable = seen_by(None).filter(match=loaded.match, room=room_of(loaded, known_user(request)))
    if (message := readable.filter(pk=pk).first()) is None:
        raise NotFound(_("That message is gone."))
    return _page(request, message.author, loaded.match, message)


@with_form
@login_required
def about_seat(request: HttpRequest, match_id: str, pk: int) -> HttpResponse:
    loaded = find_match(match_id)
    return _page(
        request,
        next((s.user or s.device_owner for s in loaded.seats if s.pk == pk), None),
        loaded.match,
    )


@with_form
@login_required
def about_account(request: HttpRequest, name: str) -> HttpResponse:
    return _page(request, User.objects.named(name))


@with_form
@login_required
@never_cache
def blocked(request: HttpRequest) -> HttpResponse:
    user, target = known_user(request), request.POST.get("undo", "")
    if target.isascii() and target.isdigit():
        unblock(user, int(target[:18]))
    return redirect("own-data")


def blocked_section(request: HttpRequest) -> str:
    blocks = known_user(request).blocks.select_related("target").order_by("pk")
    return render_to_string("moderation/blocked.html", {"blocks": blocks}, request)


@never_cache
def _page(
    request: HttpRequest,
    other: User | None,
    match: Match | None = None,
    message: Message | None = None,
) -> HttpResponse:
    user = known_user(request)
    if other is None:
        raise NotFound(_("That person is no longer here."))
    if other == user:
        raise Invalid(_("That is you."))
    if requested := request.POST.get("distance"):
        if requested == "none":
            unblock(user, other.pk)
        elif block(user, other, only_mutes=requested == "mute"):
            messages.info(request, _("You have left the table where you both sat."))
        return redirect(request.path)
    topics = [Topic.MESSAGE, Topic.CONDUCT, Topic.NAME][0 if message else 1 :]
    form = ReportForm(topics, request.POST or None)
    if form.is_valid():
        throttle(REPORTS_OF_A_USER, user.pk)
        file_report(user, other, **form.cleaned_data, match=match, message=message)
        messages.success(request, _("Thank you. You will hear when a moderator has dealt with it."))
        return redirect(request.path)
    distance = user.blocks.filter(target=other).first()
    context = {
        "name": name_at(match, other),
        "said": message,
        "match": match,
        "form": form,
        "distance": distance,
    }
    return render(
        request, "moderation/report_or_block.html", context, status=422 if form.errors else 200
    )
