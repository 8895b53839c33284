from django.urls import path

from games.features.over_days import views

urlpatterns = [
    path("next/", views.next_match, name="next-match"),
    path("next/count", views.count, name="turn-count"),
    path("t/<match:match_id>/note/", views.note, name="note"),
    path("t/<match:match_id>/picture.svg", views.picture, name="picture"),
]
