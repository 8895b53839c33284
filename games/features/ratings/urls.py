from django.urls import path

from games.features.ratings import views

urlpatterns = [path("leaderboards/", views.leaderboard, name="leaderboard")]
