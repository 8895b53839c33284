"""The admin site: Django's pages for accounts, and the URLs of the features' admin pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, path

from accounts.models import User

View = Callable[..., HttpResponse]


class AdminSite(admin.AdminSite):
    def register(self, model_or_iterable: Any, admin_class: Any = None, **options: Any) -> None:
        """Register only users. Libraries' pages would show session keys and two-step secrets."""
        if model_or_iterable in (User, (User,)):
            super().register(model_or_iterable, admin_class, **options)

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        """Django's own pages are all in the accounts tab. The other pages name their tab."""
        from games.features.moderation.admin.visibility import reports_waiting

        return {"tab": "accounts", "waiting": reports_waiting(request)}

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Django's own form would get round the site's throttling and second step."""
        view: View = secure_admin_login(lambda request: redirect("admin:index"))
        return view(request)

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_logout")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_change_password")

    password_change_done = password_change

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        if not request.user.is_superuser:
            raise PermissionDenied
        return redirect("admin:accounts_user_changelist")

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        from games.features.dashboard.views import dashboard

        return dashboard(request)

    def get_urls(self) -> list[URLResolver | URLPattern]:
        from games.features.announcements.admin import group_chat, group_chats
        from games.features.events import staff
        from games.features.house_numbers.staff import default_numbers, number_set
        from games.features.moderation.admin import log, matches, people, reports
        from games.features.site_settings.admin import admissions, configuration, page
        from games.features.site_settings.look_form import look

        screens: dict[str, View] = {
            "reports/": reports.queue,
            "reports/<int:pk>/": reports.report,
            "people/": people.people,
            "people/<int:pk>/": people.person,
            "sanctions/<int:pk>/lift/": people.lift_sanction,
            "matches/": matches.matches,
            "matches/<slug:pk>/": matches.match,
            "events/": staff.events,
            "events/<slug:pk>/": staff.event,
            "numbers/<slug:pk>/": number_set,
            "log/": log.staff_log,
            "site/": _for_admins(configuration),
            "site/chats/": _for_admins(group_chats),
            "site/chats/<int:pk>/": _for_admins(group_chat),
            "site/invitations/": _for_admins(admissions),
            "site/look/": _for_admins(look),
            "site/numbers/": _for_admins(default_numbers),
            "site/pages/<slug:slug>/": _for_admins(page),
        }
        own = [path(at, self.admin_view(view), name=view.__name__) for at, view in screens.items()]
        return [*own, *super().get_urls()]


def _for_admins(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not request.user.is_superuser:
            raise PermissionDenied
        return view(request, **arguments)

    return checked
