from django.urls import path

from games.features.replays import upload_views, views

urlpatterns = [
    path("t/<match:match_id>/replay/", views.of_match, name="replay"),
    path("t/<match:match_id>/record.json", views.record, name="record"),
    path("replays/new/", upload_views.upload, name="upload"),
    path("replays/<match:upload_id>/", views.of_upload, name="uploaded"),
    path("replays/<match:upload_id>/remove/", upload_views.remove, name="remove-upload"),
]
