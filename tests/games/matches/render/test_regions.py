import pytest
from django.template import engines
from django.utils import translation
from markupsafe import Markup

from games.matches.render.regions import changes, render, whole_html

SOURCE = """
{% macro word(value) %}<b id="word">{{ value }}</b>{% endmacro %}
{% macro left(value) %}<p id="left">{{ region(word, value) }}</p>{% endmacro %}
{% macro right(value) %}<p id="right">{{ region(word, value) }}</p>{% endmacro %}
{% macro table(side, value, turn) %}
  <div id="table">{{ turn }}{{ region(side, value) }}</div>
{% endmacro %}
{% macro marked(value) %}
  <p id="marked" title="{{ value }}">{{ region(word, "a") }}!</p>
{% endmacro %}
{% macro greeting() %}<p id="greeting">{{ _("Your turn") }}</p>{% endmacro %}
{% macro nameless(value) %}<p>{{ value }}</p>{% endmacro %}
{% macro misspelt(value) %}<p id="a">{{ value.nmae }}</p>{% endmacro %}
{% macro around(macro) %}{{ region(macro) }}{% endmacro %}
"""


@pytest.fixture(scope="module")
def drawn():
    return engines["jinja2"].env.from_string(SOURCE).module


def push(drawn, before, after):
    shown, regions = ({"table": render(drawn.table, *values)} for values in (before, after))
    return changes(regions, shown)


def test_a_change_deep_inside_sends_only_that_element(drawn):
    assert push(drawn, (drawn.left, "a", 1), (drawn.left, "b", 1)) == ['<b id="word">b</b>']


def test_a_change_outside_sends_a_placeholder_for_what_is_inside(drawn):
    assert push(drawn, (drawn.left, "a", 1), (drawn.left, "a", 2)) == [
        '<div id="table">2<p id="left" data-kept></p></div>'
    ]


def test_a_change_of_attributes_sends_no_content(drawn):
    assert push(drawn, (drawn.marked, "1>", 1), (drawn.marked, "2>", 1)) == [
        '<p id="marked" title="2&gt;" data-same></p>'
    ]


def test_a_region_is_sent_again_when_what_held_it_has_gone(drawn):
    assert push(drawn, (drawn.left, "a", 1), (drawn.right, "a", 1)) == [
        '<div id="table">1<p id="right" data-kept></p></div>',
        '<p id="right"><b id="word">a</b></p>',
    ]


def test_equal_values_share_one_rendering(drawn):
    one, other = (render(drawn.table, drawn.left, ("a", "b"), turn) for turn in (1, 2))
    assert [*map(id, one.inner.values())] == [*map(id, other.inner.values())]


def test_values_that_are_equal_but_read_differently_are_remembered_apart(drawn):
    values = {"<i>": Markup("<i>"), "&lt;i&gt;": "<i>", "1": 1, "True": True, "1.0": 1.0}
    for html, value in values.items():
        assert f'<b id="word">{html}</b>' in whole_html(render(drawn.left, value))


def test_a_name_cannot_pose_as_a_placeholder(drawn):
    html = whole_html(render(drawn.table, drawn.left, "a", '<p id="left" data-kept></p>'))
    assert html.count('<p id="left">') == 1


def test_each_language_has_its_own_rendering(drawn):
    for language, words in [("en", "Your turn"), ("de", "Du bist dran"), ("en", "Your turn")]:
        with translation.override(language):
            assert words in whole_html(render(drawn.around, drawn.greeting))


def test_a_region_without_an_id_is_refused_by_name(drawn):
    with pytest.raises(ValueError, match=r"one element with an id.*nameless"):
        render(drawn.table, drawn.nameless, "a", 1)


def test_a_misspelt_name_is_an_error(drawn):
    with pytest.raises(AttributeError, match="nmae"):
        render(drawn.table, drawn.misspelt, "a", 1)
