from django.urls import path

from games.features.friends import views

urlpatterns = [
    path("players/", views.players, name="players"),
    path("@<str:name>/star/", views.star, name="star"),
    path("accounts/friends/", views.watch, name="watch-friends"),
]
