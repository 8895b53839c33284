from django.apps import AppConfig


class SiteConfig(AppConfig):
    """Wires what happens to an account to what that means for its matches and sockets."""

    name = "config"

    def ready(self) -> None:
        from allauth.account.signals import password_changed, password_reset
        from django.contrib.auth.signals import user_logged_out

        import config.celery  # noqa: F401
        from accounts.signals import guest_merging, logins_ended
        from games.actions import people

        guest_merging.connect(people.hand_over_matches)
        user_logged_out.connect(people.end_login)
        logins_ended.connect(people.recheck_sockets)
        password_changed.connect(people.recheck_sockets)
        password_reset.connect(people.recheck_sockets)
