"""Instructions that say "Tap" to a finger and "Click" to a mouse.

Only the browser knows which it has, and one table's HTML serves many viewers. So the HTML holds
both verbs, and base.css shows one.
"""

import re
from functools import lru_cache

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from games.matches.render.language import active_language


def tap_or_click(text: str) -> SafeString:
    """Takes a translated instruction with no name in it, since someone may be called Tap."""
    return _with_both_verbs(active_language(), str(text))


def verbs() -> tuple[str, str]:
    # Translators: every instruction that says "Tap" must use this very word, since it is replaced.
    tap = pgettext("with a finger", "Tap")
    return tap, pgettext("with a mouse", "Click")


@lru_cache(1024)
def _with_both_verbs(language: str, text: str) -> SafeString:
    tap, click = verbs()

    def both(found: re.Match[str]) -> str:
        other = click if found[0] == tap else click.lower()
        return f'<span class="by-finger">{found[0]}</span><span class="by-mouse">{other}</span>'

    return SafeString(re.sub(rf"\b(?:{tap}|{tap.lower()})\b", both, escape(text)))
