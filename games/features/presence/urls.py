from django.urls import path

from games.features.presence import views

urlpatterns = [path("accounts/appear/", views.appear, name="appear")]
