from django.templatetags.static import static
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from games.matches.models import MATCH_ID_PATTERN
from games.web import record_file
from games.web.pages import (
    api_reference,
    app,
    bundles,
    chat,
    concerns,
    front,
    games,
    health,
    holiday,
    leaderboards,
    log,
    metrics,
    no_socket,
    notices,
    own_data,
    own_link,
    own_name,
    people,
    picture,
    replay,
    review,
    site,
    standing,
    table,
    turns,
    upload,
)

game_urls = [
    path("rules/", games.rules, name="rules"),
    path("new/", games.new_table, name="new-table"),
    path("play/", games.play_bots, name="play-bots"),
    path("learn/", games.learn, name="learn"),
]
table_urls = [
    path("", table.table, name="table"),
    path("socket", no_socket.no_socket, name="table-socket"),
    path("join/", table.join, name="join"),
    path("rematch/", table.rematch, name="rematch"),
    path("invite/", table.invite, name="invite"),
    path("decline/", table.decline, name="decline"),
    path("note/", table.note, name="note"),
    path("chat/", chat.chat, name="chat"),
    path("chat/<int:pk>/", concerns.about_message, name="about-message"),
    path("seats/<int:pk>/", concerns.about_seat, name="about-seat"),
    path("picture.svg", picture.picture, name="picture"),
    path("log/", log.log, name="log"),
    path("replay/", replay.of_match, name="replay"),
    path("review/", review.review, name="review"),
    path("record.json", record_file.record, name="record"),
]
upload_urls = [
    path("", replay.of_upload, name="uploaded"),
    path("remove/", upload.remove, name="remove-upload"),
]
own_urls = [
    path("", people.profile, name="own-profile"),
    path("history/", people.history, name="own-history"),
    path("opponents/", people.opponents, name="own-opponents"),
]
person_urls = [
    path("", people.profile, name="profile"),
    path("history/", people.history, name="history"),
    path("opponents/", people.opponents, name="opponents"),
    path("concern/", concerns.about_account, name="about-account"),
]
own_data_urls = [
    path("", own_data.own_data, name="own-data"),
    path("export/", own_data.export, name="export"),
    path("delete/", own_data.delete_account, name="delete-account"),
]
notice_urls = [
    path("", notices.choices, name="notices"),
    path("pushes/", notices.own_pushes, name="own-pushes"),
    path("pushes/start/", notices.start_pushes, name="start-pushes"),
    path("pushes/stop/", notices.stop_pushes, name="stop-pushes"),
    path("unsubscribe/<str:key>/", notices.unsubscribe, name="unsubscribe"),
]
standing_urls = [
    path("", standing.standing, name="standing"),
    path("<int:pk>/appeal/", standing.appeal, name="appeal"),
]
urlpatterns = [
    path("", front.home, name="home"),
    path("socket", no_socket.no_socket, name="lobby-socket"),
    path("healthz", health.healthz, name="healthz"),
    path("livez", health.livez, name="livez"),
    path("readyz", health.readyz, name="readyz"),
    path("metrics", metrics.metrics, name="metrics"),
    path("favicon.ico", RedirectView.as_view(url=static("site/icon-180.png")), name="favicon"),
    path("leaderboards/", leaderboards.leaderboard, name="leaderboard"),
    path("next/", turns.next_match, name="next-match"),
    path("next/count", turns.count, name="turn-count"),
    path("accounts/holiday/", holiday.holiday, name="holiday"),
    path("accounts/name/", own_name.choose_name, name="choose-name"),
    path("accounts/link/", own_link.own_link, name="own-link"),
    path("accounts/link/replace/", own_link.replace_link, name="replace-link"),
    path("accounts/blocked/", concerns.blocked, name="blocked"),
    path("accounts/standing/", include(standing_urls)),
    path("about/<slug:slug>/", site.page, name="site-page"),
    path("welcome/<slug:key>/", site.welcome, name="welcome"),
    path("me/", include(own_urls)),
    path("@<str:name>/", include(person_urls)),
    path("accounts/data/", include(own_data_urls)),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    path("service-worker.js", app.service_worker, name="service-worker"),
    path("static/bundles/<slug:digest>/<path:names>", bundles.bundle, name="bundle"),
    path("offline/", app.offline, name="offline"),
    path("notices/", include(notice_urls)),
    path("games/<slug:slug>/", include(game_urls)),
    re_path(f"^t/(?P<match_id>{MATCH_ID_PATTERN})/", include(table_urls)),
    path("replays/new/", upload.upload, name="upload"),
    re_path(f"^replays/(?P<upload_id>{MATCH_ID_PATTERN})/", include(upload_urls)),
    path("docs/api/", api_reference.api_reference, name="api-reference"),
    path("api/v1/", include("games.web.api.urls")),
]
