from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

from games.http import proxy_faults
from games.matches.models import MATCH_ID_PATTERN
from games.web.api.openapi import reference
from games.web.pages import app, games, health, metrics, table
from games.web.pages.app import bundle


class MatchId(StringConverter):
    regex = MATCH_ID_PATTERN


register_converter(MatchId, "match")

urlpatterns = [
    path("", include("games.features.account_data.urls")),
    path("", include("games.features.announcements.urls")),
    path("", include("games.features.alerts.urls")),
    path("", include("games.features.armies.urls")),
    path("", include("games.features.portraits.urls")),
    path("", include("games.features.challenges.urls")),
    path("", include("games.features.chat.urls")),
    path("", include("games.features.daily.urls")),
    path("", include("games.features.friends.urls")),
    path("", include("games.features.events.urls")),
    path("", include("games.features.help.urls")),
    path("", include("games.features.history.urls")),
    path("", include("games.features.holidays.urls")),
    path("", include("games.features.house_numbers.urls")),
    path("", include("games.features.invitations.urls")),
    path("", include("games.features.ladder.urls")),
    path("", include("games.features.lobby.urls")),
    path("", include("games.features.matchmaking.urls")),
    path("", include("games.features.moderation.urls")),
    path("", include("games.features.notifications.urls")),
    path("", include("games.features.over_days.urls")),
    path("", include("games.features.previews.urls")),
    path("", include("games.features.presence.urls")),
    path("", include("games.features.ratings.urls")),
    path("", include("games.features.rematch.urls")),
    path("", include("games.features.replays.urls")),
    path("", include("games.features.reviews.urls")),
    path("", include("games.features.shared_device.urls")),
    path("", include("games.features.site_settings.urls")),
    path("", include("games.features.tutorials.urls")),
    path("", include("games.features.tv.urls")),
    path("games/<slug:slug>/rules/", games.rules, name="rules"),
    path("games/<slug:slug>/new/", games.new_table, name="new-table"),
    path("t/<match:match_id>/", table.table, name="table"),
    path("t/<match:match_id>/join/", table.join, name="join"),
    path("t/<match:match_id>/settings/", table.settings, name="table-settings"),
    path("t/<match:match_id>/log/", table.log, name="log"),
    path("t/<match:match_id>/socket", proxy_faults.no_socket, name="table-socket"),
    path("socket", proxy_faults.no_socket, name="lobby-socket"),
    path("healthz", health.healthz, name="healthz"),
    path("livez", health.livez, name="livez"),
    path("readyz", health.readyz, name="readyz"),
    path("metrics", metrics.metrics, name="metrics"),
    path("favicon.ico", app.favicon, name="favicon"),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    path("service-worker.js", app.service_worker, name="service-worker"),
    path("offline/", app.offline, name="offline"),
    path("static/bundles/<slug:digest>/<path:names>", bundle, name="bundle"),
    path("docs/api/", reference, name="api-reference"),
    path("api/v1/", include("games.web.api.urls")),
]
