"""Helpers that the admin's pages share."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.conduct.staff_log import StaffAction
from accounts.names import tidy_name

PAGE_LENGTH = 50


def screen(request: HttpRequest, template: str, tab: str, **context: Any) -> HttpResponse:
    status = 422 if "form" in context and context["form"].errors else 200
    context = {**admin.site.each_context(request), **context, "tab": tab}
    return render(request, template, context, status=status)


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> "Page[Any]":
    return Paginator(rows, PAGE_LENGTH).get_page(request.GET.get("page"))


def sought(request: HttpRequest) -> str:
    return tidy_name(request.GET.get("q", "")[:200])


def switch(label: Any, on: Any, off: Any) -> forms.Field:
    choices = [("True", on), ("False", off)]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=lambda value: value == "True", widget=forms.RadioSelect
    )


class StaleCheckForm(forms.Form):
    """Holds a form back once, if staff have acted on the same thing since its page was made."""

    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, posted: Any, *, log: QuerySet[StaffAction], **options: Any) -> None:
        super().__init__(posted and posted.copy(), **options)
        self.latest = log.order_by("pk").last()
        self.initial = {**self.initial, "seen": self.latest.pk if self.latest else 0}

    def clean(self) -> None:
        seen = self.cleaned_data.pop("seen", None)
        if self.latest and seen is not None and seen < self.latest.pk:
            self.data["seen"] = self.latest.pk  # type: ignore[index]
            warning = _("Nothing was done, because %(name)s was quicker: “%(deed)s”. Send it again if it is still needed.")  # noqa: E501  # fmt: skip
            line = {"name": self.latest.staff_name, "deed": gettext(self.latest.deed)}
            self.add_error(None, warning % line)
