"""The little Markdown that the OpenAPI document's descriptions use: paragraphs and `code`."""

import re

from django import template
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def with_code(text: str) -> SafeString:
    marked = SafeString(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
    return format_html('<span lang="en">{}</span>', marked)


@register.filter
def paragraphs(text: str) -> SafeString:
    parts = filter(None, text.split("\n\n"))
    return format_html_join("", "<p>{}</p>", ([with_code(part)] for part in parts))
