from django.urls import path, re_path

from games.features.site_settings import views

urlpatterns = [
    path("about/<slug:slug>/", views.page, name="site-page"),
    path("welcome/<slug:key>/", views.welcome, name="welcome"),
    # Below /static/, a request reads no session.
    re_path(r"^static/accent/(?P<colour>[0-9a-f]{6})\.css$", views.accent, name="accent"),
    path("static/logo/<slug:digest>/<slug:kind>.png", views.logo, name="logo"),
]
