from datetime import date

from django.urls import path, register_converter

from games.features.daily import views


class Day:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
    to_python = staticmethod(date.fromisoformat)
    to_url = staticmethod(str)


register_converter(Day, "day")

urlpatterns = [
    path("daily/", views.today, name="daily"),
    path("daily/<slug:slug>/", views.play, name="play-daily"),
    path("daily/<slug:slug>/<day:day>/", views.day_table, name="daily-table"),
    path("t/<match:match_id>/compare/", views.compare, name="compare"),
]
