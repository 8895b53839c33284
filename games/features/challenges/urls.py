from django.urls import path

from games.features.challenges import views

urlpatterns = [path("challenge/", views.challenge, name="challenge")]
