from django.urls import path

from games.features.tv import views
from games.http import proxy_faults

urlpatterns = [
    path("join/", views.join_by_code, name="join-by-code"),
    path("t/<match:match_id>/code/", views.room_code, name="room-code"),
    path("t/<match:match_id>/tv/", views.tv, name="tv"),
    path("t/<match:match_id>/tv/socket", proxy_faults.no_socket, name="tv-socket"),
]
