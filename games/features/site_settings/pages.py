"""The site's own pages, in a markup of three rules: `# heading`, `- item`, and blank lines."""

from itertools import groupby

from django.template.loader import render_to_string

from games.features.site_settings.models import Page


def text_of(slug: str) -> str:
    own = Page.objects.filter(slug=slug).first()
    return own.text if own else render_to_string(f"site_settings/{slug}.txt").strip()


def blocks_in(text: str) -> list[tuple[str, list[str]]]:
    """Group lines into blocks of one sort: "#", "-", or "" for a paragraph."""

    def sort_of(line: str) -> str | None:
        return None if not line else line[0] if line[:2] in {"# ", "- "} else ""

    runs = groupby(map(str.strip, text.splitlines()), sort_of)
    return [
        (sort, [line[2:] if sort else line for line in lines])
        for sort, lines in runs
        if sort is not None
    ]
