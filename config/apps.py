from django.apps import AppConfig


class SiteConfig(AppConfig):
    """Wires what happens to an account to what that means for its matches, sockets and notices."""

    name = "config"

    def ready(self) -> None:
        from allauth.account.models import EmailAddress
        from allauth.account.signals import (
            email_changed,
            email_removed,
            password_changed,
            password_reset,
            user_signed_up,
        )
        from allauth.mfa.models import Authenticator
        from allauth.mfa.signals import (
            authenticator_added,
            authenticator_removed,
            authenticator_reset,
        )
        from django.contrib.auth.signals import user_logged_in, user_logged_out
        from django.contrib.sessions.models import Session
        from django.db.models.signals import post_delete, post_save, pre_delete, pre_save

        import config.celery  # noqa: F401
        from accounts import logins, revocations, securing
        from accounts.models import Token, User
        from accounts.signals import (
            account_changed,
            guest_leaving,
            guest_merging,
            link_replaced,
            logins_ended,
            renamed,
            token_revoked,
            user_leaving,
        )
        from games.features.account_data import merging
        from games.features.history.models import count_as_former_player
        from games.features.moderation import automatic_reports
        from games.features.notifications import account_mail
        from games.features.notifications import people as notified
        from games.features.replays import uploaders, uploads
        from games.features.site_settings.actions import use_admission
        from games.matches.setup import account_changes

        post_delete.connect(revocations.note_token, sender=Token)
        post_delete.connect(revocations.note_login, sender=Session)
        pre_save.connect(revocations.note_user, sender=User)
        for model in (EmailAddress, Authenticator):
            post_save.connect(revocations.note_address_or_second_step, sender=model)
            post_delete.connect(revocations.note_address_or_second_step, sender=model)

        guest_leaving.connect(merging.hand_over_history)
        guest_merging.connect(merging.hand_over_matches)
        guest_merging.connect(merging.hand_over_conduct)
        guest_merging.connect(uploaders.hand_over_uploads)
        user_logged_in.connect(uploaders.claim_uploads)
        user_signed_up.connect(use_admission)
        user_signed_up.connect(automatic_reports.watch_name)
        user_leaving.connect(account_changes.leave_tables)
        pre_delete.connect(account_changes.take_name_out, sender=User)
        pre_delete.connect(count_as_former_player, sender=User)
        pre_delete.connect(uploads.take_name_out_of_copies, sender=User)
        renamed.connect(account_changes.rename_seats)
        user_logged_out.connect(account_changes.end_login)
        post_delete.connect(logins.forget_browser, sender=Session)
        logins_ended.connect(account_changes.recheck_sockets)
        token_revoked.connect(account_changes.recheck_sockets)
        link_replaced.connect(account_changes.recheck_sockets)

        # These come second: they rely on the seats having moved and the session being gone.
        guest_merging.connect(notified.hand_over_notices)
        user_logged_in.connect(notified.follow_login)
        user_logged_out.connect(notified.forget_ended_logins)
        logins_ended.connect(notified.forget_ended_logins)
        password_changed.connect(notified.forget_other_browsers)
        password_reset.connect(notified.forget_other_browsers)
        link_replaced.connect(notified.forget_other_browsers)

        # These come last: by now the pushes of the browser that asked have its new session's key.
        password_changed.connect(securing.after_new_password)
        password_reset.connect(securing.after_new_password)
        authenticator_added.connect(securing.after_pairing)
        authenticator_removed.connect(securing.after_unpairing)
        authenticator_reset.connect(securing.after_new_recovery_codes)
        email_changed.connect(securing.after_new_address)
        email_removed.connect(securing.after_removing_address)
        pre_delete.connect(securing.before_deletion, sender=User)
        account_changed.connect(account_mail.mail_owner)
