from django.urls import path

from games.features.invitations import views

urlpatterns = [
    path("t/<match:match_id>/invite/", views.invite, name="invite"),
    path("t/<match:match_id>/invite/suggestions/", views.suggestions, name="suggest-players"),
    path("t/<match:match_id>/decline/", views.decline, name="decline"),
]
