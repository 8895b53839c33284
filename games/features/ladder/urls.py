from django.urls import path

from games.features.ladder import views

urlpatterns = [path("games/<slug:slug>/play/", views.play_bots, name="play-bots")]
