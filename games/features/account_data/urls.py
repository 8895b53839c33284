from django.urls import path

from games.features.account_data import own_name, views

urlpatterns = [
    path("accounts/data/export/", views.export, name="export"),
    path("accounts/data/delete/", views.delete_account, name="delete-account"),
    path("accounts/name/", own_name.choose_name, name="choose-name"),
    path("accounts/link/", views.own_link, name="own-link"),
    path("accounts/link/replace/", views.replace_link, name="replace-link"),
]
