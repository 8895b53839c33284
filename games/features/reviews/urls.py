from django.urls import path

from games.features.reviews import views

urlpatterns = [path("t/<match:match_id>/review/", views.review, name="review")]
