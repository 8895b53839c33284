from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("games.web.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
]
handler400 = "games.web.error_pages.bad_request"
handler500 = "games.web.error_pages.server_error"
