from django.urls import URLPattern, include, path, re_path

from games.web.api.errors import no_such_call, refusing_methods_in_json
from games.web.api.openapi import api

_patterns, _app_name, _namespace = api.urls
for _pattern in _patterns:
    assert isinstance(_pattern, URLPattern)
    _pattern.callback = refusing_methods_in_json(_pattern.callback)

urlpatterns = [
    # This comes first because django-ninja would answer the API's root with an HTML page.
    path("", no_such_call),
    path("", include((_patterns, _app_name), _namespace)),
    re_path("", no_such_call),
]
