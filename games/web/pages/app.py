"""The manifest, service worker and offline page of the installable app, and static bundles."""

import hashlib
import json
from functools import lru_cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.languages import offered
from games.features.site_settings.look import Look
from games.features.site_settings.models import current_look
from games.http.bundles import CACHE_FOR_EVER, bundle_of, bundle_url

PAPER = "#f7f2e8"
ICONS = [
    ("medium", "192x192", "any"),
    ("large", "512x512", "any"),
    ("maskable", "512x512", "maskable"),
]
OFFLINE_PAGE_NEEDS = [
    "site/app.js",
    "site/dark.css",
    "site/empty-table.svg",
    "vendor/fraunces/fraunces-latin-600-normal.woff2",
    "vendor/nunito/nunito-latin-wght-normal.woff2",
]


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    home, look = reverse("home"), current_look()
    usual = _("Open a link and play table games with friends, on any phone.")
    described = {
        "id": home,
        "name": look.name,
        "description": look.welcome or usual,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "categories": ["games"],
        "icons": [
            {"src": look.icons[kind], "sizes": sizes, "type": "image/png", "purpose": purpose}
            for kind, sizes, purpose in ICONS
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """This is served at the root, since a worker controls only the URLs below its own."""
    styles, look = bundle_url("site/base.css", "site/controls.css"), current_look()
    own_files = filter(None, [look.icons["small"], look.stylesheet])
    site = {
        "version": _offline_version(get_language(), look),
        "offlinePage": f"{reverse('offline')}?language={get_language()}",
        "offlineNeeds": [styles, *own_files, *map(static, OFFLINE_PAGE_NEEDS)],
        "ownPushes": reverse("own-pushes"),
        "startPushes": reverse("start-pushes"),
        "icon": look.icons["medium"],
        "badge": static("site/icon-badge-96.png"),
    }
    script = render_to_string("app/service-worker.js", {"site": json.dumps(site)})
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """The page is rendered without the request, so that a cached copy holds nothing personal."""
    with override(offered(request.GET.get("language")) or get_language()):
        return HttpResponse(render_to_string("app/offline.html", {"look": current_look()}))


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(current_look().icons["apple"])


@require_safe
def bundle(request: HttpRequest, digest: str, names: str) -> HttpResponse:
    """A URL from before an upgrade gets the current files, but the browser may not cache them."""
    try:
        found = bundle_of(tuple(names.split(",")))
    except LookupError:
        raise Http404 from None
    headers = {"Cache-Control": CACHE_FOR_EVER if digest == found.digest else "no-store"}
    return HttpResponse(found.content, found.content_type, headers=headers)


@lru_cache(16)
def _offline_version(language: str, look: Look) -> str:
    """A browser renews its copy only when the worker's script changes."""
    version = hashlib.sha256(render_to_string("app/offline.html", {"look": look}).encode())
    for path in OFFLINE_PAGE_NEEDS:
        version.update(Path(str(finders.find(path))).read_bytes())
    return version.hexdigest()[:16]
