from django.urls import path

from games.features.holidays import views

urlpatterns = [path("accounts/holiday/", views.holiday, name="holiday")]
