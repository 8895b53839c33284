from django.urls import path

from games.features.site_settings import views

urlpatterns = [
    path("about/<slug:slug>/", views.page, name="site-page"),
    path("welcome/<slug:key>/", views.welcome, name="welcome"),
]
