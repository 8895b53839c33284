from django.urls import path

from games.features.history import views

urlpatterns = [
    path("me/", views.profile, name="own-profile"),
    path("me/history/", views.history, name="own-history"),
    path("me/hosted/", views.hosted, name="own-hosted"),
    path("me/opponents/", views.opponents, name="own-opponents"),
    path("@<str:name>/", views.profile, name="profile"),
    path("@<str:name>/history/", views.history, name="history"),
    path("@<str:name>/opponents/", views.opponents, name="opponents"),
]
