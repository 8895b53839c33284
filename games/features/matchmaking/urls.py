from django.urls import path

from games.features.matchmaking import views

urlpatterns = [path("play/", views.search, name="search")]
