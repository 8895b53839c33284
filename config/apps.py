from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        import config.celery  # noqa: F401
        from accounts import signals
        from games import hooks

        # In this order: a new password ends other logins only once this browser's pushes have
        # followed its session to the new key.
        hooks.connect()
        signals.connect()
