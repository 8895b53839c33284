from django.contrib.admin.apps import AdminConfig


class DeskConfig(AdminConfig):
    default_site = "games.admin.site.Desk"
