from django.urls import path

from games.features.alerts import views
from games.http.proxy_faults import no_socket

urlpatterns = [
    path("alerts/dismiss/", views.dismiss, name="dismiss-alert"),
    path("alerts/socket", no_socket, name="alert-socket"),
]
