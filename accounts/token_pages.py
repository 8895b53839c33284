"""The pages on which a person makes and revokes their API tokens."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import known_user
from accounts.logins import requires_password
from accounts.models import Token, User
from accounts.tokens import issue_token, revoke_token

MOST_TOKENS = 10


class TokenForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Token
        fields = ["label"]
        help_texts = {"label": gettext_lazy("Which program it is for. Only you see this.")}
        widgets = {"label": forms.TextInput({"autocomplete": "off", "autofocus": True})}

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_label(self) -> str:
        label: str = self.cleaned_data["label"]
        # This also keeps a reload of the page that shows a token from making another.
        if self.user.tokens.filter(label=label).exists():
            raise forms.ValidationError(_("You already have a token with that label."))
        return label

    def clean(self) -> None:
        if self.user.tokens.count() >= MOST_TOKENS:
            message = _("You can have %d tokens. Revoke one of them first.")
            raise forms.ValidationError(message % MOST_TOKENS)


@require_safe
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    own = known_user(request).tokens.order_by("-pk")
    return render(request, "tokens/list.html", {"tokens": own, "most": MOST_TOKENS})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
@requires_password
def new_token(request: HttpRequest) -> HttpResponse:
    """The token is in this one answer, and never in the session or a message."""
    user = known_user(request)
    form = TokenForm(user, request.POST if request.method == "POST" else None)
    with transaction.atomic():
        # The lock makes simultaneous requests count each other's tokens.
        User.objects.lock(user.pk)
        token = issue_token(user, form.cleaned_data["label"]) if form.is_valid() else None
    if token is None:
        status = 422 if form.errors else 200
        return render(request, "tokens/new.html", {"form": form}, status=status)
    context = {"token": token, "label": form.cleaned_data["label"]}
    return render(request, "tokens/made.html", context)


@require_POST
@login_required
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(known_user(request).tokens, pk=pk)
    revoke_token(token)
    messages.success(request, _("The token “%s” is revoked.") % token.label)
    return redirect("tokens")
