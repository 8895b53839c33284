from django.template import Context, Template
from django.utils import translation


def test_remembered_words_follow_the_language():
    template, pages = Template('{% load i18n %}{% translate "Log out" %}'), []
    for language in ("en", "nl", "en"):
        with translation.override(language):
            pages.append(template.render(Context()))
    assert pages == ["Log out", "Uitloggen", "Log out"]


def test_a_tag_with_a_variable_is_worked_out_every_time():
    template = Template(
        "{% load i18n static %}{% url 'rules' name %} {% static name %} {% translate name %} "
        '{% static "a/"|add:name %} {% translate "Help" as word %}{{ word }}'
    )
    for name in ("one", "two"):
        expected = f"/games/{name}/rules/ /static/{name} {name} /static/a/{name} Help"
        assert template.render(Context({"name": name})) == expected
