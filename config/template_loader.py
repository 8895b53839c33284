import re

from django.template import Origin
from django.template.loaders import filesystem

INDENTATION = re.compile(r"\n\s+")
START_TAG = re.compile(r"<(\w+)(?:\{%.*?%\}|[^>])*+>\n?")
# `{% if done %} hidden{% endif %}` brings its own space.
BREAK_BEFORE_OPTIONAL_PART = re.compile(r"\n(?=\{% if [^%]*%\} )")
BREAK_BEFORE_END_TAG = re.compile(r"\n(?=(?:\{% end(?:if|with) %\})*(?:</|\{% endmacro))")
LINE_OF_LOGIC = re.compile(
    r"""^(
        \{%\ (?:load|from|macro|(?:end)?(?:block|if|for|with|call)|else|elif|empty)\b[^%]*%\}
      | \{%\ set\ [^%]*=[^%]*%\}
      | \{\{\ (?:region|piece)\([^{}]*\}\}
    )\n""",
    re.MULTILINE | re.VERBOSE,
)
VOID_ELEMENTS = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}


class Loader(filesystem.Loader):
    """Reads Django's HTML templates without the space that lays out their source.

    With that space, pages measured 8 to 23% larger, and 6 to 9% once compressed. The tables'
    Jinja2 templates are read in the same way.

    Indentation is dropped, and so is a line break after a start tag, before an end tag, or after a
    line that holds only logic. A long line may therefore be broken between attributes or just
    inside an element, and the page stays the same. Any other line break counts as a space.
    """

    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return without_layout(source) if origin.name.endswith(".html") else source


def without_layout(source: str) -> str:
    source = LINE_OF_LOGIC.sub(r"\1", INDENTATION.sub("\n", source))
    return BREAK_BEFORE_END_TAG.sub("", START_TAG.sub(_on_one_line, source))


def _on_one_line(found: re.Match[str]) -> str:
    tag = found[0].removesuffix("\n")
    # An element without content, such as <input>, is set apart from what follows it.
    after = found[0].removeprefix(tag) if found[1] in VOID_ELEMENTS else ""
    return BREAK_BEFORE_OPTIONAL_PART.sub("", tag).replace("\n", " ") + after
