from django.urls import path

from games.features.moderation import my_sanctions, report_or_block

urlpatterns = [
    path("t/<match:match_id>/chat/<int:pk>/", report_or_block.about_message, name="about-message"),
    path("t/<match:match_id>/seats/<int:pk>/", report_or_block.about_seat, name="about-seat"),
    path("@<str:name>/concern/", report_or_block.about_account, name="about-account"),
    path("accounts/blocked/", report_or_block.blocked, name="blocked"),
    path("accounts/standing/", my_sanctions.standing, name="standing"),
    path("accounts/standing/<int:pk>/appeal/", my_sanctions.appeal, name="appeal"),
]
