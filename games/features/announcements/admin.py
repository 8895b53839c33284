"""The admin's page of group chats. It never shows an address that has been stored."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.guests import known_user
from games.features.announcements import chats
from games.features.announcements.models import GroupChat, Topic
from games.features.notifications.sender import site_address
from games.http.admin import screen
from games.http.limits import Rate, throttle
from games.http.links import is_localhost_link
from games.matches.refusals import Refused

TESTS_OF_A_CHAT = Rate("chat-tests", 5, 60)


class AddressForm(forms.Form):
    address = forms.CharField(
        label=_("The chat’s address"),
        max_length=1000,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false", "inputmode": "url"}),
        help_text=_("It works as a password, so it is not shown again."),
    )

    def clean_address(self) -> str:
        return str(self.cleaned_data["address"]).strip("<>\"'“” ")


class TopicsForm(forms.Form):
    topics = forms.MultipleChoiceField(
        choices=Topic.choices, widget=forms.CheckboxSelectMultiple, required=False
    )
    language = forms.ChoiceField(choices=settings.LANGUAGES, widget=forms.RadioSelect)

    def __init__(self, chat: GroupChat, posted: Any = None) -> None:
        topics = [topic for topic in Topic.values if topic not in chat.topics_off]
        initial = {"topics": topics, "language": chat.language}
        super().__init__(posted, initial=initial, auto_id=f"chat-{chat.pk}-%s")


@sensitive_post_parameters("address")
def group_chats(request: HttpRequest) -> HttpResponse:
    form = AddressForm(request.POST or None)
    if form.is_valid():
        try:
            chats.add_chat(known_user(request), form.cleaned_data["address"])
            messages.success(request, _("The chat is added. Send a test to try it."))
            return redirect("admin:group_chats")
        except Refused as refusal:
            form.add_error("address", str(refusal))
    listed = [(chat, TopicsForm(chat)) for chat in chats.all_chats()]
    context = {"form": form, "chats": listed, "only_here": is_localhost_link(site_address())}
    return screen(request, "announcements/admin.html", "site", **context)


@require_POST
def group_chat(request: HttpRequest, pk: int) -> HttpResponse:
    admin = known_user(request)
    chat = next((chat for chat in chats.all_chats() if chat.pk == pk), None)
    if chat is None:
        messages.info(request, _("That chat has been removed."))
    elif "remove" in request.POST:
        if "confirmed" not in request.POST:
            return screen(request, "announcements/remove.html", "site", chat=chat)
        chats.remove_chat(admin, chat)
    elif (form := TopicsForm(chat, request.POST)).is_valid():
        chats.choose_topics(admin, chat, **form.cleaned_data)
        chat.refresh_from_db()
        if "test" in request.POST:
            _test(request, chat)
        else:
            messages.success(request, _("The settings are saved."))
    return redirect("admin:group_chats")


def _test(request: HttpRequest, chat: GroupChat) -> None:
    throttle(TESTS_OF_A_CHAT, chat.pk)
    if fault := chats.send_test(chat):
        messages.error(request, fault.label)
    else:
        messages.success(request, _("The test was sent. Look for it in the chat."))
