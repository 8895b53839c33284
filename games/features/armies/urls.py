from django.urls import path

from games.features.armies import views

urlpatterns = [path("accounts/army/", views.army, name="army")]
