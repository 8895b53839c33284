import re

import pytest

from games.templatetags.prose import paragraphs

pytestmark = pytest.mark.django_db


def test_the_reference_has_every_call_and_each_games_view(client):
    page, document = client.get("/docs/api/").text, client.get("/api/v1/openapi.json").json()
    routes = re.findall(r">(GET|POST)</span><code>([^<]+)<", page)
    assert sorted(routes) == sorted(
        (method.upper(), path) for path, calls in document["paths"].items() for method in calls
    )
    for game in ("mana-mana", "manga-manga", "battle-royale"):
        assert f'id="{game}.View"' in page


def test_every_link_within_the_reference_leads_to_one_place(client):
    page = client.get("/docs/api/").text
    places = re.findall(r' id="([^"]+)"', page)
    assert len(places) == len(set(places))
    assert set(re.findall(r'<a [^>]*href="#([^"]+)"', page)) <= set(places)


def test_the_reference_needs_nothing_inline_or_from_elsewhere(client):
    page = client.get("/docs/api/").text
    assert not re.search(r'<style|<script(?![^>]* src=)|\sstyle=|(src|href)="(https?:)?//', page)
    assert 'href="/docs/api/"' in client.get("/").text


def test_a_description_stays_text():
    html = re.sub("</?span.*?>", "", paragraphs("<b>\n\n`<i>`"))
    assert html == "<p>&lt;b&gt;</p><p><code>&lt;i&gt;</code></p>"
