import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.guests import current_user, merge_guest
from accounts.models import User
from accounts.names import clean_name

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    def login(self, request: HttpRequest, user: User) -> None:
        """A guest who signs up or logs in keeps their matches."""
        before = current_user(request)
        super().login(request, user)
        if before and before.is_guest and before != user:
            merge_guest(before, user)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = User.normalize_username(username)
        return str(super().clean_username(clean_name(name), shallow))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            logger.exception("Mail could not be sent.")
            messages.error(self.request, _("The mail could not be sent. Try again later."))
