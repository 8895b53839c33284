from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.conduct.staff_log import StaffAction
from games.admin.screens import page_of, screen


@require_safe
def staff_log(request: HttpRequest) -> HttpResponse:
    actions = StaffAction.objects.select_related("subject").order_by("-pk")
    return screen(request, "log", "log", page=page_of(request, actions))
