import json
import logging

import pytest
from django.urls import reverse

from accounts.guests import personal_key
from accounts.tokens import issue_token
from config.logs import JsonFormatter, PlainFormatter, is_news
from tests.harness.tables import guest


@pytest.mark.parametrize("formatter", [PlainFormatter, JsonFormatter])
def test_no_secret_gets_into_a_message_or_a_traceback(ann, settings, caplog, formatter):
    secrets = {
        "at postgres://tafel:{}@db/tafel": "hush:hush",
        "host=db password={} port=1": "hush",
        "Bearer {}": issue_token(ann),
        "key {}": settings.SECRET_KEY,
        "refused\nDETAIL:  Key (email)=({}) exists.": "zoe@example.org",
        "match {} failed": "mfrggzdfmztwq2lk",
        "match {}, all letters": "mfrggzdfmztwqxlk",
    }
    caplog.handler.setFormatter(formatter())
    for text, secret in secrets.items():
        error = ValueError(text.format(secret))
        logging.getLogger("games").error("Failed: %s", error, exc_info=error)
        assert secret not in caplog.text
    assert caplog.text.count("[hidden]") == 2 * len(secrets)


def test_a_request_is_logged_by_its_view_and_never_by_its_path(db, client, caplog, monkeypatch):
    key = personal_key(guest("Gus"))
    monkeypatch.setattr("django.core.signing.Signer.unsign", lambda *arguments: 1 / 0)
    client.raise_request_exception = False
    caplog.handler.setFormatter(JsonFormatter())
    with caplog.at_level(logging.INFO, "tafel.requests"):
        client.get(reverse("personal-link", args=[key]))
    failure, request = map(json.loads, caplog.text.splitlines())
    assert "ZeroDivisionError" in failure["error"]
    assert (request["view"], request["status"]) == ("personal-link", 500)
    assert key not in caplog.text


def test_a_refused_host_is_named_once_in_one_line(client, caplog):
    caplog.handler.setFormatter(PlainFormatter())
    caplog.handler.addFilter(is_news)
    for _ in range(2):
        client.get("/", headers={"Host": "refused.example"})
    caplog.handler.removeFilter(is_news)
    [line] = caplog.text.splitlines()
    assert all(part in line for part in ("'refused.example'", "TAFEL_URL", "Host header"))
