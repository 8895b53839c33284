from typing import Any

from allauth.account.views import SignupView
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.first_admin import opens_first_admin
from accounts.guests import current_user, guest_with_key, return_as_guest


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def personal_link(request: HttpRequest, key: str) -> HttpResponse:
    """A GET only asks, since chat apps fetch every link to preview it."""
    guest = guest_with_key(key)
    if guest is None:
        return render(request, "account/personal_link.html", status=404)
    onward = request.GET.get("next", "")
    if not (onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)):
        onward = "/"
    if request.method == "POST":
        return_as_guest(request, guest)
    elif current_user(request) != guest:
        return render(request, "account/personal_link.html", {"guest": guest})
    return redirect(onward)


class FirstAdminView(SignupView):
    template_name = "account/first_admin.html"

    def dispatch(self, request: HttpRequest, key: str, **kwargs: Any) -> HttpResponseBase:
        if not opens_first_admin(key):
            raise Http404
        response: HttpResponseBase = super().dispatch(request)
        return response

    def form_valid(self, form: Any) -> HttpResponse:
        response: HttpResponse = super().form_valid(form)
        if self.user:
            self.user.is_staff = self.user.is_superuser = True
            self.user.save(update_fields=["is_staff", "is_superuser"])
            messages.success(self.request, _("You are this site’s admin."))
        return response
