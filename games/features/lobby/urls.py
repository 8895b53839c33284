from django.urls import path

from games.features.lobby import views

urlpatterns = [path("", views.home, name="home")]
