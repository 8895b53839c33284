from django.urls import path

from games.features.shared_device import views

urlpatterns = [
    path("device/", views.play_on_device, name="play-on-device"),
    path("t/<match:match_id>/add-player/", views.add_player, name="add-player"),
]
