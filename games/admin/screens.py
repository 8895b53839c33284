"""What the desk's screens share."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.guests import known_user
from accounts.names import tidy_name
from games.moderation.discretion import reports_for

PAGE_LENGTH = 50


def screen(request: HttpRequest, name: str, tab: str, **context: Any) -> HttpResponse:
    waiting = reports_waiting(request)
    status = 422 if "form" in context and context["form"].errors else 200
    return render(
        request, f"desk/{name}.html", {**context, "tab": tab, "waiting": waiting}, status=status
    )


def reports_waiting(request: HttpRequest) -> int:
    return reports_for(known_user(request)).filter(settled_at=None).count()


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> "Page[Any]":
    return Paginator(rows, PAGE_LENGTH).get_page(request.GET.get("page"))


def sought(request: HttpRequest) -> str:
    return tidy_name(request.GET.get("q", "")[:200])
