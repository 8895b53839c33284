from django.urls import path

from games.features.events import organiser_views, staff, views

urlpatterns = [
    path("events/", views.events, name="events"),
    path("events/new/", organiser_views.new_event, name="new-event"),
    path("e/<match:event_id>/", views.event, name="event"),
    path("e/<match:event_id>/join/", views.join, name="join-event"),
    path("e/<match:event_id>/withdraw/", views.withdraw, name="leave-event"),
    path("e/<match:event_id>/tv/", views.projector, name="event-projector"),
    path("e/<match:event_id>/standings.csv", views.standings, name="event-standings"),
    path("e/<match:event_id>/event.ics", views.calendar, name="event-calendar"),
    path("e/<match:event_id>/report/", staff.report, name="report-event"),
    path("e/<match:event_id>/organise/", organiser_views.organise, name="organise"),
    path("e/<match:event_id>/settings/", organiser_views.event_settings, name="event-settings"),
    path("e/<match:event_id>/seating/", organiser_views.seating, name="event-seating"),
    path("e/<match:event_id>/correct/<match:match_id>/", organiser_views.correct, name="correct"),
]
