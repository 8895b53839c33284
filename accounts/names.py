"""The names that people go by."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

LONGEST_NAME = 24
MOST_STACKED_MARKS = 3
# Persian, the Indic scripts and joined emoji are spelled with these invisible characters.
JOINERS = "\u200c\u200d"
# Letters and symbols by category, but drawn as nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(typed: str) -> str:
    """The name without stray spaces, or anything that could hide it or distort a page."""
    kept, stacked = [], 0
    for character in unicodedata.normalize("NFC", " ".join(typed.split())):
        category = unicodedata.category(character)
        stacked = stacked + 1 if category.startswith("M") else 0
        hidden = category in {"Cc", "Cf", "Cs", "Co"} or character in BLANKS
        if character in JOINERS or not (hidden or stacked > MOST_STACKED_MARKS):
            kept.append(character)
    return " ".join("".join(kept).split())


def clean_name(typed: str) -> str:
    name = tidy_name(typed)
    if not any(unicodedata.category(character)[0] in "LNS" for character in name):
        raise ValidationError(_("A name needs at least one letter or digit."), code="blank")
    if len(name) > LONGEST_NAME:
        raise ValidationError(
            _("A name has at most %(limit)d characters."),
            code="too_long",
            params={"limit": LONGEST_NAME},
        )
    return name
