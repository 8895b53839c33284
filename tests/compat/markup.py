"""The features that a template or a picture uses, by MDN's names."""

import re

from tests.compat.stylesheets import lacking_in_selector
from tests.compat.support import KNOWN, LACKING

TEMPLATE_TAG = re.compile(r"{%.*?%}|{{.*?}}|{#.*?#}")
ELEMENT = re.compile(r'<([a-zA-Z][\w-]*)((?:"[^"]*"|[^">])*)>')
ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')


def lacking_in_markup(text):
    """Every branch of a template counts, since its tags are taken out."""
    used = set()
    for element, attributes in ELEMENT.findall(TEMPLATE_TAG.sub(" ", text)):
        language = "html" if f"html.elements.{element}" in KNOWN else "svg"
        used.add(own := f"{language}.elements.{element}")
        for name, value in ATTRIBUTE.findall(attributes):
            used |= {f"{language}.global_attributes.{name}", f"{own}.{name}"}
            used |= {f"{own}.{name}.{value}", f"{own}.{name}_{value}"}
            # Scripts find selectors there.
            used |= lacking_in_selector(value) if name.startswith("data-") else set()
    return used & LACKING
