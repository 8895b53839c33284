"""Translating while a table is drawn.

Django takes longer to find the active language than a small macro takes to run. So it is looked up
once for a whole push, and each translation is remembered.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from functools import lru_cache

from django.utils import translation

_language: ContextVar[str] = ContextVar("language", default="")


@contextmanager
def in_language(language: str) -> Iterator[None]:
    """Like Django's `override`, which must not be used inside it."""
    is_active = language == active_language()
    outer = _language.set(language)
    try:
        with nullcontext() if is_active else translation.override(language):
            yield
    finally:
        _language.reset(outer)


def active_language() -> str:
    return _language.get() or translation.get_language()


def gettext(message: str) -> str:
    return _translated(active_language(), message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _counted(active_language(), singular, plural, count)


@lru_cache(4096)
def _translated(language: str, message: str) -> str:
    return translation.gettext(message)


@lru_cache(4096)
def _counted(language: str, singular: str, plural: str, count: int) -> str:
    return translation.ngettext(singular, plural, count)
