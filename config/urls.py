from django.contrib import admin
from django.urls import include, path

from config.setup_page import setup

urlpatterns = [
    path("", include("games.web.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/setup/", setup, name="setup"),
    path("admin/", admin.site.urls),
]
handler400 = "games.web.error_pages.bad_request"
handler500 = "games.web.error_pages.server_error"
