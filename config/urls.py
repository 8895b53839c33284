from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from games.admin import index

admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = _("Tafel admin")

urlpatterns = [
    path("", include("games.web.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.admin_view(index)),
    path("admin/", admin.site.urls),
]
