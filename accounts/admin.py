import json
from typing import Any

from allauth.mfa.models import Authenticator
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.conduct.staff_log import log_deed
from accounts.links import reset_link
from accounts.models import User
from accounts.signals import logins_ended, renamed

ROLES = _("Staff are moderators. An admin is staff and superuser.")


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    """For admins alone: whoever can set a password or an address can become that person."""

    list_display = ["__str__", "is_guest", "is_staff", "is_superuser", "last_seen_on"]
    list_filter = ["is_guest", "is_staff", "is_active"]
    search_fields = ["username", "folded_name", "nickname", "email"]
    readonly_fields = ["password_link", "is_guest", "last_login", "last_seen_on", "date_joined"]
    filter_horizontal = ()
    add_form_template = "admin/change_form.html"
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2"]})]
    fieldsets = [
        (None, {"fields": ["username", "password_link", "email", "is_guest", "nickname"]}),
        (_("Role"), {"fields": ["is_active", "is_staff", "is_superuser"], "description": ROLES}),
        (_("Important dates"), {"fields": ["last_login", "last_seen_on", "date_joined"]}),
    ]
    actions = ["issue_reset_links", "remove_second_step"]

    def _is_admin(self, request: HttpRequest, obj: User | None = None) -> bool:
        return request.user.is_superuser

    has_module_permission = has_view_permission = has_add_permission = _is_admin
    has_change_permission = has_delete_permission = _is_admin

    @admin.display(description=_("Password"))
    def password_link(self, user: User) -> str:
        return format_html('<a href="../password/">{}</a>', _("Choose a new password"))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A count of each kind of row says enough."""
        _rows, *others = super().get_deleted_objects(objs, request)
        return [str(user) for user in objs], *others

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[Any]:
        fields = [*super().get_readonly_fields(request, obj)]
        if obj and obj.is_guest:
            fields += ["username", "is_staff", "is_superuser"]
        if obj == request.user:
            # So that a site can't be left without an admin.
            fields += ["is_active", "is_staff", "is_superuser"]
        return fields

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if {"username", "nickname"} & set(form.changed_data):
            renamed.send(User, user=obj)
        logins_ended.send(User, user=obj)

    def log_addition(self, request: HttpRequest, obj: User, message: Any) -> Any:
        """These three write the staff log in place of Django's, which would keep names."""
        log_deed(request.user, gettext_noop("Added an account"), subject_id=obj.pk)

    def log_change(self, request: HttpRequest, obj: User, message: Any) -> Any:
        entry = LogEntry(change_message=json.dumps(message))
        role = "admin" if obj.is_superuser else "moderator" if obj.is_staff else "player"
        detail = f"{entry.get_change_message()} ({role})"
        log_deed(request.user, gettext_noop("Changed an account"), subject_id=obj.pk, detail=detail)

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for user in queryset:
            log_deed(request.user, gettext_noop("Deleted an account"), subject_id=user.pk)

    @admin.action(description=_("Issue a link to reset the password"), permissions=["change"])
    def issue_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            if user.is_guest:
                messages.error(request, _("%s is a guest, and has no password.") % user)
                continue
            log_deed(request.user, gettext_noop("Issued a reset link"), subject_id=user.pk)
            text = _("Give this link to {name} alone. It works once, for three days: {link}")
            link = format_html("<code>{}</code>", reset_link(request, user))
            messages.success(request, format_html(str(text), name=user, link=link))

    @admin.action(description=_("Turn off two-step login"), permissions=["change"])
    def remove_second_step(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            Authenticator.objects.filter(user=user).delete()
            log_deed(request.user, gettext_noop("Turned off two-step login"), subject_id=user.pk)
        messages.success(request, _("The password alone now logs them in."))
