import pytest
from django.core.exceptions import ImproperlyConfigured

from config.environment import mail_sender, open_id, time_scale


@pytest.mark.parametrize(
    ("chosen", "sender"),
    [
        ("", "Tafel <tafel@games.example.org>"),
        ("ann@example.net", "Tafel <ann@example.net>"),
        ("Game night <ann@example.net>", "Game night <ann@example.net>"),
    ],
)
def test_the_host_can_choose_whom_mail_is_from(monkeypatch, chosen, sender):
    monkeypatch.setenv("TAFEL_MAIL_FROM", chosen)
    assert mail_sender("https://games.example.org") == sender


def test_a_sender_without_an_address_is_refused(monkeypatch):
    monkeypatch.setenv("TAFEL_MAIL_FROM", "Game night")
    with pytest.raises(ImproperlyConfigured, match="TAFEL_MAIL_FROM"):
        mail_sender("")


@pytest.mark.parametrize(("chosen", "scale"), [("", 1), ("0.25", 0.25)])
def test_time_runs_as_usual_unless_it_is_scaled(monkeypatch, chosen, scale):
    monkeypatch.setenv("TAFEL_TIME_SCALE", chosen)
    assert time_scale() == scale


@pytest.mark.parametrize("chosen", ["0", "-1", "nan", "inf", "0,5", "quick"])
def test_a_time_scale_that_makes_no_sense_is_refused(monkeypatch, chosen):
    monkeypatch.setenv("TAFEL_TIME_SCALE", chosen)
    with pytest.raises(ImproperlyConfigured, match="TAFEL_TIME_SCALE"):
        time_scale()


@pytest.mark.parametrize("end", ["", "/", "/.well-known/openid-configuration"])
def test_a_provider_is_named_by_its_issuer_or_its_description(monkeypatch, end):
    monkeypatch.setenv("TAFEL_OIDC_URL", f"https://id.example.org/realms/club{end}")
    monkeypatch.setenv("TAFEL_OIDC_CLIENT_ID", "games")
    assert open_id()[:3] == ("https://id.example.org/realms/club", "games", "")


@pytest.mark.parametrize(
    ("url", "client", "reason"),
    [
        ("https://id.example.org", "", "Set both"),
        ("", "games", "Set both"),
        ("id.example.org", "games", "must start with https://"),
        ("http://id.example.org", "games", "needs https"),
    ],
)
def test_half_a_provider_or_one_without_tls_is_refused(monkeypatch, url, client, reason):
    monkeypatch.setenv("TAFEL_OIDC_URL", url)
    monkeypatch.setenv("TAFEL_OIDC_CLIENT_ID", client)
    with pytest.raises(ImproperlyConfigured, match=reason):
        open_id()
