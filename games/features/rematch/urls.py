from django.urls import path

from games.features.rematch import views

urlpatterns = [
    path("t/<match:match_id>/rematch/", views.rematch, name="rematch"),
    path("t/<match:match_id>/another-game/", views.another_game, name="another-game"),
]
