"""Reloading a table's page that was open during an upgrade, as its scripts can't draw new HTML."""

from typing import Any

from django.http import QueryDict

from games.http.bundles import digest_of_all

# It needs no script of ours, so it works whichever release the page is from.
RELOAD = '<div hx-swap-oob="beforeend:body"><meta http-equiv="refresh" content="0"></div>'


def is_outdated_page(scope: Any) -> bool:
    """Only a page names a language in its socket's URL."""
    query = QueryDict(scope["query_string"])
    return "language" in query and query.get("files") != digest_of_all()
