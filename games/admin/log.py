from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.conduct.staff_log import StaffAction
from accounts.guests import known_user
from games.admin.log_words import in_words
from games.admin.screens import page_of, screen
from games.moderation.discretion import log_for


@require_safe
def staff_log(request: HttpRequest) -> HttpResponse:
    page = page_of(request, log_for(known_user(request)))
    return screen(request, "log", "log", page=page, lines=with_words(page))


def with_words(actions: Iterable[StaffAction]) -> list[tuple[StaffAction, list[str]]]:
    return [(action, list(in_words(action.facts))) for action in actions]
