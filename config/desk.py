from django.contrib.admin.apps import AdminConfig


class DeskConfig(AdminConfig):
    default_site = "games.web.admin_site.Desk"
