from django.urls import path

from games.features.tutorials import views

urlpatterns = [
    path("games/<slug:slug>/learn/", views.learn, name="learn"),
    path("games/<slug:slug>/tips/", views.tip, name="tip"),
]
