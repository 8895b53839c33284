from django.urls import path

from games.features.portraits import views

urlpatterns = [path("accounts/portrait/", views.portrait, name="portrait")]
