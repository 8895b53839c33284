import pytest
from django.utils.safestring import SafeString
from msgspec import Struct

from games.matches.render.html import piece_html


class Label(Struct, frozen=True):
    words: object


@pytest.fixture
def piece(settings, tmp_path):
    settings.TEMPLATES = [{**settings.TEMPLATES[0], "DIRS": [tmp_path]}]

    def render(source, value):
        (path := tmp_path / f"{tmp_path.name}.html").write_text(source)
        return piece_html(path.name, "en", value=value)

    return render


@pytest.mark.parametrize(
    ("source", "wrap"),
    [
        ("{{ value }}", lambda value: value),
        ("{{ value.0 }}", lambda value: (value,)),
        ("{{ value.0.words }}", lambda value: (Label(value),)),
    ],
)
def test_values_that_are_equal_but_read_differently_are_remembered_apart(piece, source, wrap):
    values = [SafeString("<b>"), "<b>", 1, True, 1.0]
    first = [piece(source, wrap(value)) for value in values]
    assert first == ["<b>", "&lt;b&gt;", "1", "True", "1.0"]
    assert all(piece(source, wrap(v)) is html for v, html in zip(values, first, strict=True))
