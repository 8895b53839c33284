import re

import pytest
from django.test import Client

from games.matches.models import new_match_id
from tests.harness.tables import begun, opened, stored

pytestmark = pytest.mark.django_db


def test_every_page_has_a_strict_policy_and_nothing_that_it_would_block(ann, client):
    pages = ["/", "/accounts/login/", "/games/mana-mana/rules/", "/nowhere"]
    for path in [*pages, f"/t/{opened(ann)}/", f"/t/{begun(ann)}/"]:
        page = client.get(path)
        assert "default-src 'self'" in page["Content-Security-Policy"]
        assert "unsafe-" not in page["Content-Security-Policy"]
        assert not re.search(r"<style|<script(?![^>]* src=)|\s(style|on\w+|hx-on\S*)=", page.text)


@pytest.mark.parametrize("action", ["", "join/", "rematch/"])
def test_a_post_from_another_site_is_refused(ann, action):
    client, match_id = Client(enforce_csrf_checks=True), begun(ann)
    client.force_login(ann)
    assert client.post(f"/t/{match_id}/{action}", {"command": "resign"}).status_code == 403
    assert stored(match_id).status == "playing"


@pytest.mark.parametrize("path", ["/", "/static/site/base.css", "/api/v1/openapi.json"])
def test_an_unknown_host_is_refused(client, path, settings):
    settings.MIDDLEWARE = settings.WHOLE_MIDDLEWARE
    assert client.get(path, headers={"Host": "elsewhere.example"}).status_code == 400


def test_the_page_for_an_unknown_host_brings_its_own_look(client, settings):
    settings.MIDDLEWARE = settings.WHOLE_MIDDLEWARE
    page = client.get("/", headers={"Host": "elsewhere.example", "Accept-Language": "nl"})
    [nonce] = set(re.findall(r'<style nonce="([^"]+)"', page.text))
    assert f"style-src 'nonce-{nonce}'" in page["Content-Security-Policy"]
    assert all(part in page.text for part in ('lang="nl"', "TAFEL_URL", ".dead-end {"))
    fetched = re.findall(r'(?:src=|href=|url\()"([^":]*)', page.text)
    assert set(fetched) == {"data"}


def test_a_malformed_request_is_not_blamed_on_the_address(client, db):
    page = client.post("/accounts/login/", "x", content_type="multipart/form-data; boundary=")
    assert (page.status_code, "TAFEL_URL" in page.text) == (400, False)


def test_match_ids_are_long_and_random():
    ids = [new_match_id() for _ in range(2000)]
    assert len(set(ids)) == len(ids)
    assert [len(set(column)) for column in zip(*ids, strict=True)] == [32] * 16


def test_a_table_is_never_cached_and_differs_for_htmx(ann, client):
    page = client.get(f"/t/{begun(ann)}/", headers={"HX-Request": "true"})
    assert "no-store" in page["Cache-Control"]
    assert "HX-Request" in page["Vary"]
    assert "<html" not in page.text


def test_the_admin_sends_a_visitor_to_the_sites_login(client):
    assert client.get("/admin/", follow=True).redirect_chain[-1][0].startswith("/accounts/login/")


def test_staff_see_no_secret_of_a_match(ann, admin, client_of):
    match, desk = stored(begun(ann)), client_of(admin)
    page = desk.get(f"/admin/matches/{match.id}/").text + desk.get("/admin/matches/").text
    assert "Ann" in page
    assert not re.search(f"{match.secret}|purple", page)
    assert desk.get(f"/t/{match.id}/record.json").status_code == 409
