from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.http import proxy_faults


@require_safe
@never_cache
def no_socket(request: HttpRequest, match_id: str = "") -> HttpResponse:
    """A socket's address as a plain request: a proxy has made it one, or its page is telling."""
    proxy_faults.no_sockets()
    return HttpResponse("This address takes only WebSockets.\n", "text/plain", status=426)
