from django.urls import include, path

from accounts import views

urlpatterns = [
    path("guest/<str:key>/", views.personal_link, name="personal-link"),
    path("first-admin/<str:key>/", views.FirstAdminView.as_view(), name="first-admin"),
    path("", include("allauth.account.urls")),
]
