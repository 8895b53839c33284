from django.urls import path

from games.features.notifications import views

urlpatterns = [
    path("notices/", views.choices, name="notices"),
    path("notices/pushes/", views.own_pushes, name="own-pushes"),
    path("notices/pushes/start/", views.start_pushes, name="start-pushes"),
    path("notices/pushes/stop/", views.stop_pushes, name="stop-pushes"),
    path("notices/unsubscribe/<str:key>/", views.unsubscribe, name="unsubscribe"),
]
