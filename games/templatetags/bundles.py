"""The tags that load stylesheets and scripts."""

from functools import cache

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.http.bundles import bundle_of, bundle_url, data_url, digest_of_all, whole_stylesheet

register = template.Library()
register.simple_tag(data_url)
register.simple_tag(digest_of_all)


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
def sounds(*of_game: str) -> SafeString:
    """Say where `site/sound.js` can fetch the sounds. A game need not have any of its own."""
    names = ["site/sounds.js", *filter(_exists, of_game)]
    return format_html('<meta name="sounds" content="{}">', _url(*names))


@register.simple_tag
def libraries(*names: str) -> SafeString:
    return format_html('<script defer src="{}"></script>', _url(*names))


@cache
def _exists(name: str) -> bool:
    return bool(finders.find(name))


def _url(*names: str) -> str:
    if settings.DEBUG:
        bundle_of.cache_clear()
    return bundle_url(*names)
