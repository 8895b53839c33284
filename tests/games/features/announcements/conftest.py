from types import SimpleNamespace

import pytest

from games.features.announcements.delivery import deliver, due_chats
from tests.harness.chat_services import SECRET, chat_services


@pytest.fixture
def services(settings, monkeypatch):
    """The local server, to which the services with a fixed host are sent as well."""
    settings.TAFEL_URL = "http://tafel.test"
    with chat_services() as server:
        for name, path in {
            "discord.NotifyDiscord.notify_url": "discord",
            "slack.NotifySlack.webhook_url": "slack",
            "telegram.NotifyTelegram.notify_url": "telegram/bot",
        }.items():
            monkeypatch.setattr(f"apprise.plugins.{name}", f"http://{server.host}/{path}")
        server.sleeps = []
        monkeypatch.setattr("apprise.url.time", SimpleNamespace(sleep=server.sleeps.append))
        server.addresses = {
            "Discord": f"https://discord.com/api/webhooks/1234/{SECRET}",
            "Slack": f"https://hooks.slack.com/services/T1/B2/{SECRET}",
            "Telegram": f"tgram://1234:{SECRET}/-100200",
            "Matrix": f"matrix://{SECRET}@{server.host}/#room",
            "ntfy": f"ntfy://{server.host}/{SECRET}",
            "JSON": f"http://{server.host}/hook/{SECRET}",
        }
        yield server


@pytest.fixture
def chat(services, settings):
    settings.ANNOUNCE_URLS = [services.addresses["JSON"]]
    return services


@pytest.fixture
def send(db, frozen):
    def after(seconds=0):
        frozen.shift(seconds)
        for due in due_chats():
            deliver(due)

    return after
