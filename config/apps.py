from django.apps import AppConfig
from django.contrib.admin import apps as admin


class AdminConfig(admin.AdminConfig):
    default = False
    default_site = "games.web.admin_site.AdminSite"


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        import config.celery  # noqa: F401
        from accounts import signals
        from games import hooks

        # The order matters: after a new password, this browser's push subscription must move to its
        # new session key before the other logins are ended.
        hooks.connect()
        signals.connect()
