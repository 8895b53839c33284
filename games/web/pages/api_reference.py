from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.web.api import reference
from games.web.api.openapi import api


@require_safe
def api_reference(request: HttpRequest) -> HttpResponse:
    document = api.get_openapi_schema()
    origin = request.build_absolute_uri("/").removesuffix("/")
    context = {
        "introduction": document["info"]["description"],
        "call_chapters": reference.chapters_of_calls(document, origin),
        "refusals": reference.refusals_in(document),
        "shape_chapters": reference.chapters_of_shapes(document),
    }
    return render(request, "api/reference.html", context)
