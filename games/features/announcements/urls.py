from django.urls import path

from games.features.announcements import views

urlpatterns = [path("t/<match:match_id>/announce/", views.announce_table, name="announce-table")]
