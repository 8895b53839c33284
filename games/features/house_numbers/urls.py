from django.urls import path

from games.features.house_numbers import staff, views

urlpatterns = [
    path("numbers/", views.number_sets, name="number-sets"),
    path("numbers/<match:set_id>/", views.number_set, name="number-set"),
    path("numbers/<match:set_id>/report/", staff.report, name="report-number-set"),
    path("games/<slug:slug>/numbers/", views.edit, name="edit-numbers"),
    path("t/<match:match_id>/numbers/", views.table_numbers, name="table-numbers"),
]
