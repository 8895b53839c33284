from django.urls import path

from games.features.previews import views

urlpatterns = [
    path("preview.jpg", views.site_preview, name="site-preview"),
    path("t/<match:match_id>/preview.jpg", views.picture, name="preview"),
    path("t/<match:match_id>/share/", views.share, name="share-result"),
]
