from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.http.bundles import bundle_of

FOR_GOOD = "public, max-age=31536000, immutable"


@require_safe
def bundle(request: HttpRequest, digest: str, names: str) -> HttpResponse:
    """A page from before an upgrade gets today's files, but not to keep under its old address."""
    try:
        found = bundle_of(tuple(names.split(",")))
    except LookupError:
        raise Http404 from None
    headers = {"Cache-Control": FOR_GOOD if digest == found.digest else "no-store"}
    return HttpResponse(found.content, found.content_type, headers=headers)
