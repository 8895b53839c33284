from django.apps import AppConfig


class SiteConfig(AppConfig):
    """Wires what happens to an account to what that means for its matches and sockets."""

    name = "config"

    def ready(self) -> None:
        from allauth.account.signals import password_changed, password_reset
        from django.contrib.auth.signals import user_logged_out
        from django.db.models.signals import pre_delete

        import config.celery  # noqa: F401
        from accounts.models import User
        from accounts.signals import guest_merging, logins_ended, renamed
        from games.actions import people

        guest_merging.connect(people.hand_over_matches)
        pre_delete.connect(people.take_name_out, sender=User)
        renamed.connect(people.rename_seats)
        user_logged_out.connect(people.end_login)
        logins_ended.connect(people.recheck_sockets)
        password_changed.connect(people.recheck_sockets)
        password_reset.connect(people.recheck_sockets)
