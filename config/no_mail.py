from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend


class EmailBackend(BaseEmailBackend):
    """Fails every mail. Django's own backends would print it, or pretend that it was sent."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        raise OSError("This site sends no mail, since EMAIL_URL is not set.")
