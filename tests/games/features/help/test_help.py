import re

import pytest
from django.conf import settings

from games.features.help.views import manual_in

LANGUAGES = [code for code, _ in settings.LANGUAGES]
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def outline(language):
    return re.findall(r"<(h\d|p|table|tr|th|td|ul|ol|li)\b", manual_in(language).html)


def code_in(language):
    return re.findall(r"<code>(.*?)</code>", manual_in(language).html)


def numbers_in(language):
    """For each paragraph, since a translation may order its sentences differently."""
    text = re.sub(r"(?<=\d)[.,](?=\d)|\d\d:\d\d|<h\d.*", "", manual_in(language).html)
    return [sorted(re.findall(r"\b\d+", part)) for part in text.split("</p>")]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("language", "heading"), [("en", "Holidays"), ("nl", "Vakantie"), ("de", "Urlaub")]
)
def test_the_help_page_is_the_manual_in_the_visitors_language(client, language, heading):
    page = client.get("/help/", headers={"Accept-Language": language}).text
    assert f'<h3 id="{heading.lower()}">{heading}</h3>' in page
    assert "<table>" in page
    assert page.count("<h1") == 1


@pytest.mark.django_db
def test_the_footer_links_to_the_help_page(client):
    assert 'href="/help/"' in client.get("/").text.partition("<footer")[2]


@pytest.mark.django_db
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_link_in_the_manual_leads_to_one_of_its_headings(client, language):
    page = client.get("/help/", headers={"Accept-Language": language}).text
    [article] = re.findall(r"(?s)<article.*</article>", page)
    links, anchors = re.findall(r'href="(.*?)"', article), re.findall(r' id="(.*?)"', page)
    assert links
    for link in links:
        assert anchors.count(link.removeprefix("#")) == 1, link


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_keeps_in_step_with_the_english(language):
    assert manual_in(language).language == language
    assert outline(language) == outline("en")
    assert code_in(language) == code_in("en")
    assert numbers_in(language) == numbers_in("en")


def test_every_table_has_two_columns_and_so_fits_a_phone():
    heads = re.findall(r"(?s)<thead>.*?</thead>", manual_in("en").html)
    assert {head.count("<th>") for head in heads} == {2}


def test_a_language_without_a_translation_gets_the_english():
    assert manual_in("fr") == manual_in("en")
