import smtplib
import ssl

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail

from config import environment
from tests.harness.mail import FOREIGN_NAME, mail_server, write_certificate


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(path := write_certificate(tmp_path / "mail.pem")))
    return path


@pytest.fixture
def settings_for(monkeypatch):
    def read(url):
        monkeypatch.setenv("EMAIL_URL", url)
        return environment.mail()

    return read


@pytest.fixture
def send_through(settings, settings_for):
    def send(url):
        settings.EMAIL_TIMEOUT = 2
        for name, value in settings_for(url).items():
            setattr(settings, name, value)
        send_mail("Hello", "", None, ["ann@example.org"])

    return send


@pytest.mark.parametrize(
    ("scheme", "way"),
    [("smtps", "tls"), ("smtp+ssl", "tls"), ("smtp+tls", "starttls"), ("smtp", "starttls")],
)
def test_a_password_travels_over_tls(certificate, send_through, scheme, way):
    with mail_server(**{way: certificate}) as server:
        send_through(f"{scheme}://ann%40example.org:a+b%2Fc@{FOREIGN_NAME}:{server.port}")
    assert (server.logins, len(server.messages)) == ([("ann@example.org", "a+b/c", True)], 1)


@pytest.mark.parametrize("scheme", ["smtp", "smtp+tls"])
def test_a_server_without_tls_gets_no_password(send_through, scheme):
    with mail_server() as server, pytest.raises(smtplib.SMTPNotSupportedError):
        send_through(f"{scheme}://ann:hush@{FOREIGN_NAME}:{server.port}")
    assert server.logins == []


@pytest.mark.parametrize(("scheme", "way"), [("smtps", "tls"), ("smtp", "starttls")])
def test_a_server_that_is_not_trusted_gets_no_password(tmp_path, send_through, scheme, way):
    unknown = write_certificate(tmp_path / "unknown.pem")
    with mail_server(**{way: unknown}) as server, pytest.raises(ssl.SSLCertVerificationError):
        send_through(f"{scheme}://ann:hush@{FOREIGN_NAME}:{server.port}")
    assert server.logins == []


@pytest.mark.parametrize("start", ["ann:hush@127.0.0.1", "ann:hush@localhost", FOREIGN_NAME])
def test_no_tls_is_needed_on_this_machine_or_without_a_password(send_through, start):
    with mail_server() as server:
        send_through(f"smtp://{start}:{server.port}")
    assert len(server.messages) == 1


@pytest.mark.parametrize(
    ("url", "port", "way"),
    [
        ("smtp://mail.example.org", 25, ""),
        ("smtp://u:p@mail.example.org", 25, "starttls"),
        ("smtp+tls://u:p@mail.example.org", 587, "starttls"),
        ("smtps://u:p@mail.example.org", 465, "tls"),
        ("smtp+ssl://u:p@mail.example.org", 465, "tls"),
        ("smtps://u:p@mail.example.org:587", 587, "starttls"),
        ("smtp+tls://u:p@mail.example.org:465", 465, "tls"),
        ("smtp://mail.example.org:465", 465, "tls"),
        ("smtp://mail.example.org:587?EMAIL_USE_TLS=1", 587, "starttls"),
    ],
)
def test_a_scheme_has_its_usual_port_and_a_port_its_usual_tls(settings_for, url, port, way):
    found = settings_for(url)
    assert (found["EMAIL_PORT"], found["EMAIL_USE_SSL"], found["EMAIL_USE_TLS"]) == (
        port,
        way == "tls",
        way == "starttls",
    )


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("mail.example.org", r"smtp\+tls:// or smtps://"),
        ("consolemail://", r"smtp\+tls:// or smtps://"),
        ("smtp://", "needs a host"),
        ("smtp+tls://ann:12/hush@mail.example.org", "%2F"),
        ("smtp+tls://ann:12#hush@mail.example.org", "%23"),
    ],
)
def test_a_url_that_names_no_mail_server_is_refused(settings_for, url, advice):
    with pytest.raises(ImproperlyConfigured, match=advice) as refusal:
        settings_for(url)
    assert "hush" not in str(refusal.value)
