"""A form that is sent twice is carried out once, and both get the same answer.

On a slow line a second tap makes the browser drop the first answer, with its cookies. So the second
must get those very cookies, or a new guest or account would be left behind with nobody to own it.
"""

import pickle
import time
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from cryptography.fernet import Fernet
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac
from redis.exceptions import RedisError

TOKEN_FIELD, VISIT_FIELD = "csrfmiddlewaretoken", "visit"
KEPT_SECONDS, LONGEST_REQUEST_SECONDS = 60, 30
LARGEST_ANSWER = 16 * 1024
UNDER_WAY = b"under way"


class ResentFormsMiddleware:
    """This must come before the session and the CSRF check, which the first request may change."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if (sent := _what_was_sent(request)) is None:
            return self.get_response(request)
        receipt = Receipt(sent)
        # Without Redis a form is simply carried out, rather than nobody playing.
        with suppress(RedisError):
            if answer := receipt.earlier_answer():
                return answer
        response = self.get_response(request)
        with suppress(RedisError):
            receipt.keep(response)
        return response


class Receipt:
    """An answer can hold a session's key or a token, so only the same form can decrypt it."""

    def __init__(self, sent: str) -> None:
        secret = salted_hmac(__name__, sent, algorithm="sha256").digest()
        self.key = f"form:{sha256(secret).hexdigest()}"
        self.cipher = Fernet(urlsafe_b64encode(secret))

    def earlier_answer(self) -> HttpResponse | None:
        """Return the earlier answer, waiting for it if need be. The first request gets None."""
        while not cache.add(self.key, UNDER_WAY, LONGEST_REQUEST_SECONDS):
            if (kept := cache.get(self.key, UNDER_WAY)) != UNDER_WAY:
                answer: HttpResponse = pickle.loads(zlib.decompress(self.cipher.decrypt(kept)))
                return answer
            time.sleep(0.05)
        return None

    def keep(self, response: HttpResponseBase) -> None:
        """A refusal changed nothing, and may come out otherwise on another try."""
        done = isinstance(response, HttpResponse) and response.status_code < 400
        if done and len(packed := zlib.compress(pickle.dumps(response))) <= LARGEST_ANSWER:
            cache.set(self.key, self.cipher.encrypt(packed), KEPT_SECONDS)
        else:
            cache.delete(self.key)


def _what_was_sent(request: HttpRequest) -> str | None:
    """A key that is equal only when one form is sent twice from the same load of a page.

    Django masks the CSRF token anew for every page. With scripts a page names its visit instead,
    since they change the token, and since going back to a page is a new visit. What a script
    sends by itself is left alone: it may well mean the same thing twice.
    """
    is_form = request.method == "POST" and not request.path_info.startswith("/api/")
    if not is_form or "HX-Request" in request.headers:
        return None
    token, visit = request.POST.get(TOKEN_FIELD, ""), request.POST.get(VISIT_FIELD)
    if not (visit or len(token) == CSRF_TOKEN_LENGTH):
        return None
    fields = [field for field in request.POST.lists() if field[0] != TOKEN_FIELD]
    files = [(file.name, file.size) for _field, chosen in request.FILES.lists() for file in chosen]
    return ascii((visit or token, request.get_full_path(), fields, files))
