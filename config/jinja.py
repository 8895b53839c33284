"""The Jinja2 environment in which tables are drawn: what every `.jinja` template can call."""

from functools import lru_cache
from importlib import import_module
from types import ModuleType
from typing import Any

from django.template.defaultfilters import capfirst, date, floatformat
from django.urls import reverse
from django.utils import translation
from jinja2 import Environment, StrictUndefined
from jinja2.ext import Extension

from config.jinja_compiler import PlainCode
from config.template_loader import without_layout
from games import catalog
from games.matches.render import language, regions, words
from games.matches.render.html import fragment_html
from games.matches.render.pointer import tap_or_click
from games.templatetags.tafel import icon, level_name, portrait


class WithoutLayout(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return without_layout(source) if name and name.endswith(".jinja") else source


def environment(**options: Any) -> Environment:
    options |= {"autoescape": True, "undefined": StrictUndefined}
    jinja = Environment(extensions=["jinja2.ext.i18n", WithoutLayout], **options)
    jinja.code_generator_class = PlainCode
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.globals |= {
        "_": language.gettext,
        "gettext": language.gettext,
        "ngettext": language.ngettext,
        "pgettext": translation.pgettext,
        "region": regions.region,
        "fresh_region": regions.fresh_region,
        "piece": regions.piece,
        "django_template": fragment_html,
        "icon": icon,
        "portrait": portrait,
        "ui_of": ui_of,
        "url": url,
        "why_aborted": words.why_aborted,
    }
    wordings = (level_name, words.missed_turns, words.names, words.on_clock, words.roughly)
    jinja.filters |= {each.__name__: each for each in (capfirst, date, floatformat, *wordings)}
    jinja.filters["tap_or_click"] = tap_or_click
    return jinja


def ui_of(package: str) -> ModuleType:
    """The `ui` of the game in this package, whose functions its templates call."""
    (path,) = (path for path in catalog.PACKAGES if path.endswith(f".{package}"))
    return import_module(f"{path}.ui")


# Everyone at a table has much the same links in their menu.
@lru_cache(256)
def url(name: str, *arguments: str | int) -> str:
    return reverse(name, args=arguments)
