"""The admin's pages for accounts."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts import hooks, securing
from accounts.conduct.staff_log import log_staff_action
from accounts.deletion import delete_user
from accounts.forms import NEW_PASSWORD, RelabelledForm
from accounts.links import reset_link
from accounts.logins import end_other_logins
from accounts.models import User

ROLES = {
    "admin": (_("Admin"), Q(is_superuser=True)),
    "moderator": (_("Moderator"), Q(is_staff=True, is_superuser=False)),
    "player": (_("Player"), Q(is_staff=False, is_superuser=False, is_guest=False)),
    "guest": (_("Guest"), Q(is_guest=True)),
    "inactive": (_("Switched off"), Q(is_active=False)),
}
FIELD_NAMES = {
    "username": _("Name"),
    "nickname": _("Name"),
    "password": _("Password"),
    "email": _("Email address"),
    "is_active": _("Can log in"),
    "is_staff": _("Moderator"),
    "is_superuser": _("Admin"),
}
HELP = {
    "is_staff": _("Works on reports, people and matches."),
    "is_superuser": _("Is a moderator too, and runs the site and its accounts."),
}


def role_of(user: User) -> str:
    if user.is_guest:
        return "guest"
    return "admin" if user.is_superuser else "moderator" if user.is_staff else "player"


class RoleFilter(admin.SimpleListFilter):
    title, parameter_name = _("Role"), "role"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(role, label) for role, (label, _holders) in ROLES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        role = ROLES.get(self.value() or "")
        return queryset.filter(role[1]) if role else queryset


class NewPasswordForm(RelabelledForm, AdminPasswordChangeForm):  # type: ignore[type-arg]
    """Drops Django's choice to have no password, since there is no other way to log in."""

    labels = NEW_PASSWORD

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.pop("usable_password", None)
        for field in self.fields.values():
            field.required = True
        self.fields["password2"].help_text = _("This logs them out, and revokes their API tokens.")

    def save(self, commit: bool = True) -> Any:
        user = super().save(commit)
        securing.after_new_password(user, by_admin=True)
        return user


class AccountForm(UserChangeForm):  # type: ignore[type-arg]
    """Hides Django's summary of the password's hash."""

    password = None  # type: ignore[assignment]


class NewAccountForm(RelabelledForm, UserCreationForm):  # type: ignore[type-arg]
    labels = {"password2": _("Password, again")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password2"].help_text = ""


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    """Only admins get in: whoever can set a password or an address can become that person."""

    list_filter = [RoleFilter]
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    search_fields = ["username", "folded_name", "nickname", "email"]
    list_display = ["username"]
    filter_horizontal = ()
    form, add_form, change_password_form = AccountForm, NewAccountForm, NewPasswordForm
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2"]})]
    actions = ["issue_reset_links", "remove_second_step"]

    change_list_template = "admin/accounts.html"
    add_form_template = change_form_template = "admin/account.html"
    change_user_password_template = "site_settings/admin/page.html"
    delete_confirmation_template = "admin/delete_account.html"
    delete_selected_confirmation_template = "admin/delete_accounts.html"

    def _is_admin(self, request: HttpRequest, obj: User | None = None) -> bool:
        return request.user.is_superuser

    has_module_permission = has_view_permission = has_add_permission = _is_admin
    has_change_permission = has_delete_permission = _is_admin

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would collect every related row, but the confirmation page lists none."""
        return [], {}, set(), []

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        names = ["nickname"] if obj.is_guest else ["username", "email"]
        rights = ["is_active"] if obj.is_guest else ["is_active", "is_staff", "is_superuser"]
        # Admins can't edit their own rights, so that a site is never left without one.
        if obj == request.user:
            rights = []
        return [(None, {"fields": [*names, *rights]})]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name in FIELD_NAMES:
            kwargs["label"] = FIELD_NAMES[db_field.name]
            kwargs["help_text"] = HELP.get(db_field.name, "")
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        roles = [("", _("Everyone")), *((role, label) for role, (label, _who) in ROLES.items())]
        return super().changelist_view(request, {"roles": roles})

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Django's history stays empty, since changes go to the staff log."""
        if not self._is_admin(request):
            raise PermissionDenied
        if (user := self.get_object(request, object_id)) is None:
            raise Http404
        return redirect("admin:person", user.pk)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff |= obj.is_superuser
        super().save_model(request, obj, form, change)
        if {"username", "nickname"} & set(form.changed_data):
            hooks.run(hooks.renamed_by_admin, obj)
        if not obj.is_active:
            end_other_logins(obj, None)
        hooks.run(hooks.logins_ended, obj)
        securing.after_admins_edit(obj, before=form.initial)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Skip the one long transaction that Django puts around a deletion."""
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined]

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_user(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_user(user)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        if self.get_object(request, id) == request.user:
            return redirect("account_change_password")
        return super().user_change_password(request, id, form_url)

    def response_add(self, request: HttpRequest, obj: User, post_url_continue: Any = None) -> Any:
        messages.success(request, _("The account is saved."))
        return redirect("admin:accounts_user_change", obj.pk)

    def response_change(self, request: HttpRequest, obj: User) -> Any:
        return self.response_add(request, obj)

    def construct_change_message(self, request: HttpRequest, form: Any, *rest: Any) -> Any:
        """Return the fields' names. Django would give their labels in the admin's language."""
        return form.changed_data

    def log_addition(self, request: HttpRequest, obj: User, message: Any) -> Any:
        """The `log_` methods write to the staff log, since Django's own log would keep names."""
        log_staff_action(request.user, gettext_noop("Added an account"), subject_id=obj.pk)

    def log_change(self, request: HttpRequest, obj: User, message: Any) -> Any:
        if message:
            action = gettext_noop("Changed an account")
            log_staff_action(
                request.user, action, subject_id=obj.pk, fields=message, role=role_of(obj)
            )

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for user in queryset:
            log_staff_action(request.user, gettext_noop("Deleted an account"), subject_id=user.pk)

    @admin.action(description=_("Issue a link to reset the password"), permissions=["change"])
    def issue_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            if user.is_guest:
                messages.error(request, _("%s is a guest, and has no password.") % user)
                continue
            log_staff_action(request.user, gettext_noop("Issued a reset link"), subject_id=user.pk)
            text = _("Give this link to {name} alone. It works once, for three days: {link}")
            link = format_html("<code>{}</code>", reset_link(request, user))
            messages.success(request, format_html(str(text), name=user, link=link))

    @admin.action(description=_("Turn off two-step login"), permissions=["change"])
    def remove_second_step(
        self, request: HttpRequest, users: QuerySet[User]
    ) -> HttpResponse | None:
        if "confirmed" not in request.POST:
            context = {**self.admin_site.each_context(request), "queryset": users}
            return render(request, "admin/second_step.html", context)
        for user in users:
            if securing.turn_off_two_step(user):
                action = gettext_noop("Turned off two-step login")
                log_staff_action(request.user, action, subject_id=user.pk)
        messages.success(request, _("The password alone now logs them in."))
        return None
