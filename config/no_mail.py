from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend


class EmailBackend(BaseEmailBackend):
    """For a site without a mail server. Django's own would print a letter, or pass it for sent."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        raise OSError("This site sends no mail, since EMAIL_URL is not set.")
