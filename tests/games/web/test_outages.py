import pytest
from django.db import OperationalError
from prometheus_client.parser import text_string_to_metric_families
from redis.exceptions import ConnectionError as RedisIsAway

from accounts.tokens import issue_token
from games.http.process import process
from tests.harness.tables import begun, opened, seen_by


def probes(client):
    return [client.get(path).status_code for path in ("/livez", "/readyz", "/healthz")]


def failing(error):
    def fail(*arguments, **options):
        raise error

    return fail


def test_a_process_that_is_cut_off_is_alive_and_says_that_it_is_reconnecting(client, monkeypatch):
    monkeypatch.setattr(process, "is_cut_off", True)
    page, call = client.get("/"), client.post("/api/v1/matches")
    assert (page.status_code, page["Refresh"], "Reconnecting" in page.text) == (503, "4", True)
    assert (call.status_code, call.json()["code"], call["Retry-After"]) == (503, "unavailable", "2")
    assert probes(client) == [200, 503, 503]


@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (ZeroDivisionError, 500)])
def test_only_an_outage_is_called_one(db, client, monkeypatch, error, status):
    monkeypatch.setattr("games.matches.store.loaded_match.LoadedMatch.load", failing(error))
    client.raise_request_exception = False
    assert client.get(f"/t/{'a' * 16}/").status_code == status


def test_people_play_on_without_redis(ann, client_of, monkeypatch):
    match_id, client = begun(ann), client_of(ann)
    for name in ("get", "incr"):
        monkeypatch.setattr(
            f"django.core.cache.backends.locmem.LocMemCache.{name}", failing(RedisIsAway)
        )
    table = seen_by(match_id, ann)
    client.post(f"/t/{match_id}/", {"move": table.legal[0], "prompt": table.prompt})
    assert seen_by(match_id, ann).public.version == 2
    assert probes(client) == [200, 200, 503]


def test_metrics_count_the_site_and_name_no_table(ann, moderator, client):
    def scrape():
        text = client.get("/metrics", headers={"Authorization": f"Bearer {token}"}).text
        assert match_id not in text
        families = text_string_to_metric_families(text)
        return {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}

    token, match_id = issue_token(moderator), begun(ann)
    opened(ann), opened(ann)
    before, views = scrape(), ("tafel_requests_total", "200", "table")
    client.get(f"/t/{match_id}/")
    after = scrape()
    assert (after["tafel_tables_open",], after["tafel_matches_playing",]) == (2, 1)
    assert after[views] - before.get(views, 0) == 1
