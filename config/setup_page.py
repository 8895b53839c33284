"""The page that the first admin lands on. It is here because it shows what the doctor finds."""

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from accounts.oidc.provider import callback_url
from config.doctor import Fault, examine
from games.features.site_settings.look_form import look_page


@admin.site.admin_view
def setup(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    # The template calls `_findings`, so saving the form waits for no check.
    context = {"findings": _findings, "callback": callback_url(request)}
    return look_page(request, "site_settings/admin/setup.html", "home", **context)


def _findings() -> list[tuple[str, str | Fault]]:
    with translation.override("en"):
        return [(name, finding) for name, finding in examine() if finding is not None]
