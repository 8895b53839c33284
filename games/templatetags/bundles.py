"""The tags that load stylesheets and scripts."""

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.http.bundles import bundle_of, bundle_url, data_url, whole_stylesheet

register = template.Library()
register.simple_tag(data_url)


@register.simple_tag
def stylesheets(*names: str) -> SafeString:
    return format_html('<link rel="stylesheet" href="{}">', _url(*names))


@register.simple_tag
def embedded_styles(*names: str) -> SafeString:
    return SafeString(whole_stylesheet(*names))


@register.simple_tag
def modules(*names: str) -> SafeString:
    """Use this once on a page: a module that is in two bundles would run twice."""
    return format_html('<script type="module" src="{}"></script>', _url("site/page.js", *names))


@register.simple_tag
def libraries(*names: str) -> SafeString:
    return format_html('<script defer src="{}"></script>', _url(*names))


def _url(*names: str) -> str:
    if settings.DEBUG:
        bundle_of.cache_clear()
    return bundle_url(*names)
