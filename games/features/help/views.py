"""The players' manual, `docs/playing.md`, as the site's help page."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.utils.text import slugify
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Manual:
    language: str
    title: str
    # The anchor and the heading of each section.
    sections: list[tuple[str, str]]
    html: SafeString


@cache
def manual_in(language: str) -> Manual:
    """A language that has no translation of the manual gets the English one."""
    # The wheel has the manual inside the `config` package, and a checkout has it beside that.
    packaged = settings.PACKAGE / "docs"
    folder = packaged if packaged.is_dir() else settings.PACKAGE.parent / "docs"
    file = folder / f"playing.{language}.md"
    if not file.exists():
        language, file = "en", folder / "playing.md"

    title, _, text = file.read_text(encoding="utf-8").partition("\n")
    tokens, sections = MARKDOWN.parse(text), []
    for token, words in pairwise(tokens):
        if token.type == "heading_open":
            anchor = slugify(words.content, allow_unicode=True)
            token.attrSet("id", anchor)
            if token.tag == "h2":
                sections.append((anchor, words.content))
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return Manual(language, title.removeprefix("# "), sections, SafeString(html))


@require_safe
def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "help/page.html", {"manual": manual_in(get_language())})
