from django.urls import path

from games.features.chat import views

urlpatterns = [path("t/<match:match_id>/chat/", views.chat, name="chat")]
