import re

import pytest
from django.utils import translation

from games.matches.render.html import refusal_html
from games.matches.render.pointer import tap_or_click
from tools.translations import source_messages


def with_a_mouse(text):
    return re.sub(r'<span class="by-finger">\w+</span>|<[^>]*>', "", tap_or_click(text))


def test_the_verb_is_replaced_wherever_it_stands_and_the_rest_stays_text():
    assert with_a_mouse("Tap <tapa>, then tap Done.") == "Click &lt;tapa&gt;, then click Done."


@pytest.mark.parametrize(("language", "name"), [("en", "Tap"), ("nl", "Tik"), ("de", "Tippe")])
def test_a_refusal_leaves_a_name_as_it_is(language, name):
    with translation.override(language):
        assert f">{name} has no row.<" in refusal_html(f"{name} has no row.")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "click"), [("en", "click"), ("nl", "klik"), ("de", "klicke")])
def test_every_instruction_can_be_said_to_a_mouse(language, click):
    messages = [m.id for m in source_messages() if isinstance(m.id, str)]
    instructions = [text for text in messages if re.search(r"\bTap ", text)]
    assert len(instructions) > 20
    with translation.override(language):
        said = [with_a_mouse(translation.gettext(text)) for text in instructions]
    assert [text for text in said if click not in text.lower()] == []
    assert [text for text in messages if text.startswith(("Touch ", "Click "))] == []
