import re

import pytest
from django.contrib.staticfiles import finders

pytestmark = pytest.mark.django_db


def test_the_help_page_links_to_the_reference(client):
    assert 'href="/docs/api/"' in client.get("/help/").text


def test_the_reference_needs_nothing_inline_or_from_elsewhere(client):
    page = client.get("/docs/api/").text
    assert not re.search(r'<style|<script(?![^>]* (src=|type="application/json"))|\sstyle=', page)
    files = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert files
    assert all(file.startswith("/static/") for file in files)
    assert all(finders.find(file.removeprefix("/static/")) for file in files)


def test_only_the_reference_may_show_images_from_data_urls(client):
    site, reference = (
        set(client.get(path)["Content-Security-Policy"].split("; ")) for path in ("/", "/docs/api/")
    )
    [added] = reference - site
    assert site <= reference
    assert set(added.split()) == {"img-src", "'self'", "data:"}


def test_every_reference_in_the_document_leads_to_a_schema_with_its_own_title(client):
    answer = client.get("/api/v1/openapi.json")
    schemas = answer.json()["components"]["schemas"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', answer.text)) <= set(schemas)
    assert [schema["title"] for schema in schemas.values()] == list(schemas)
