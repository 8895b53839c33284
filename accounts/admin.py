from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.links import reset_link
from accounts.models import User
from accounts.signals import renamed

POWERS = ["is_staff", "is_superuser", "groups"]


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "is_guest", "is_staff", "is_active", "date_joined", "last_seen_on"]
    list_filter = ["is_guest", "is_staff", "is_active"]
    search_fields = ["username", "folded_name", "nickname", "email"]
    readonly_fields = ["is_guest", "last_login", "last_seen_on", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "is_guest", "nickname"]}),
        (_("Permissions"), {"fields": ["is_active", *POWERS]}),
        (_("Important dates"), {"fields": ["last_login", "last_seen_on", "date_joined"]}),
    ]
    actions = ["issue_reset_links"]

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Setting a colleague's password or address is as good as a reset link for them."""
        return super().has_change_permission(request, obj) and _outranks(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_delete_permission(request, obj) and _outranks(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[Any]:
        fields = [*super().get_readonly_fields(request, obj)]
        if not request.user.is_superuser:
            fields += POWERS
        if obj and obj.is_guest:
            fields.append("username")
        return fields

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if {"username", "nickname"} & set(form.changed_data):
            renamed.send(User, user=obj)

    @admin.action(description=_("Issue a link to reset the password"), permissions=["change"])
    def issue_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            if user.is_guest:
                messages.error(request, _("%s is a guest, and has no password.") % user)
            elif not self.has_change_permission(request, user):
                messages.error(request, _("Only a superuser can do this for %s.") % user)
            else:
                self.log_change(request, user, str(_("Issued a reset link.")))
                text = _("Give this link to {name} alone. It works once, for three days: {link}")
                link = format_html("<code>{}</code>", reset_link(request, user))
                messages.success(request, format_html(str(text), name=user, link=link))


def _outranks(request: HttpRequest, user: User | None) -> bool:
    return request.user.is_superuser or not (user and (user.is_staff or user.is_superuser))
