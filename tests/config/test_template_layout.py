import pytest

from config.template_loader import without_layout
from tools.layout import formatted, long_lines


@pytest.mark.parametrize(
    ("source", "read_as"),
    [
        ('<a class="b"\n   href="/">\n  Text\n</a>', '<a class="b" href="/">Text</a>'),
        ("<p\n   {% if a > b %} hidden{% endif %}></p>", "<p{% if a > b %} hidden{% endif %}></p>"),
        ("<b>\n  {% if a %}\n    A\n  {% endif %}\n</b>", "<b>{% if a %}A{% endif %}</b>"),
        ("<b>A</b>\n  <b>B</b>", "<b>A</b>\n<b>B</b>"),
        (
            "{% macro a() %}\n  {{ piece(b) }}\n  A\n{% endmacro %}",
            "{% macro a() %}{{ piece(b) }}A{% endmacro %}",
        ),
        ("<input>\n  Label", "<input>\nLabel"),
    ],
)
def test_a_line_break_is_kept_only_where_it_shows_as_a_space(source, read_as):
    assert without_layout(source) == read_as


def test_a_long_line_is_named_unless_it_cannot_be_broken():
    words = "word " * 30
    lines = ["<p>Short</p>", f"<p>{words}</p>", f"{{% include {words}%}}", f'title="{words}">']
    assert list(long_lines("\n".join(lines))) == [2]


def test_a_stylesheet_gets_one_declaration_a_line():
    assert formatted("a { top: 0; left: 0; }") == "a {\n  top: 0;\n  left: 0;\n}\n"
