"""Cleaning names, and comparing them regardless of case and of characters that look alike."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING, Any

from confusable_homoglyphs.confusables import confusables_data
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

LONGEST_NAME = 24
MOST_STACKED_MARKS = 3
# Persian, the Indic scripts and joined emoji are spelled with these invisible characters.
JOINERS = "\u200c\u200d"
# Letters and symbols by category, but drawn as nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Joiners and variation selectors: kept in a name, but they never tell two names apart.
UNSEEN = re.compile(f"[{JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# The last two separate the syllables of a Tibetan name and the words of a Japanese one.
PUNCTUATION = " ._-'+\u0f0b\u30fb"
RESERVED = (
    "admin",
    "administrator",
    "anonymous",
    "bot",
    "deleted",
    "deleted player",
    "former player",
    "guest",
    "moderator",
    "staff",
    "support",
    "system",
    "tafel",
)
# The library wraps right-to-left characters in this.
DIRECTION_MARK = "\u200e"
if TYPE_CHECKING:
    TextField = models.TextField[str, str]
else:
    TextField = models.TextField


class FoldedNameField(TextField):
    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, key := folded(model_instance.username))
        return key


class SkeletonField(TextField):
    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, key := skeleton(model_instance.username))
        return key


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


def tidy_account_name(typed: str) -> str:
    # Phones curl an apostrophe as it is typed.
    return tidy_name(unicodedata.normalize("NFKC", typed).replace("’", "'"))


def folded(text: str) -> str:
    """A key that is equal for every way to type a name: any letter case, width or spacing."""
    lower = unicodedata.normalize("NFKD", UNSEEN.sub("", tidy_account_name(text))).casefold()
    # Turkish pairs its dotted and dotless i with other capitals than English does.
    return unicodedata.normalize("NFKC", lower.replace("i\u0307", "i").replace("\u0131", "i"))


def skeleton(text: str) -> str:
    """A key that is equal for texts that look alike. It is for comparing, never for showing."""
    shapes = unicodedata.normalize("NFKD", UNSEEN.sub("", tidy_account_name(text)))
    shapes = shapes.translate(prototypes()).casefold().translate(prototypes()).casefold()
    # A capital I has become an l by now, and its small letter must go with it.
    return unicodedata.normalize("NFKD", shapes).replace("i", "l")


def clean_name(typed: str) -> str:
    """A guest's nickname, which may hold any visible character."""
    name = tidy_name(typed)
    _check_size(name, needs_one_of="LNS")
    refuse_reserved(name)
    return name


def clean_account_name(typed: str) -> str:
    """An account's name, which must fit into a URL's path and never pass for a mail address."""
    name = tidy_account_name(typed)
    _check_size(name, needs_one_of="LN")
    spelled = all(c in PUNCTUATION + JOINERS or _kind(c) in "LMN" for c in name)
    if not spelled or _kind(name[0]) == "M":
        raise ValidationError(
            _("A name can hold letters, digits, spaces and . _ - ' +"), code="invalid"
        )
    return name


def refuse_reserved(name: str) -> None:
    if _bare_skeleton(name) in map(_bare_skeleton, RESERVED):
        raise ValidationError(_("That name is reserved. Choose another."), code="reserved")


@cache
def prototypes() -> dict[int, str]:
    """For `str.translate`: each character to the one text that stands for all that look like it."""
    likenesses = {
        text.strip(DIRECTION_MARK): [other["c"].strip(DIRECTION_MARK) for other in others]
        for text, others in confusables_data.items()
    }

    # The library lists each pair both ways, so the prototype is the side with more likenesses.
    def rank(text: str) -> tuple[int, int, str]:
        return -len(likenesses[text]), -len(text), text

    return {
        ord(text): min([text, *others], key=rank)
        for text, others in likenesses.items()
        if len(text) == 1
    }


def _bare_skeleton(text: str) -> str:
    return "".join(filter(str.isalnum, skeleton(text)))


def _kind(character: str) -> str:
    return unicodedata.category(character)[0]


def _check_size(name: str, needs_one_of: str) -> None:
    if not any(_kind(character) in needs_one_of for character in name):
        raise ValidationError(_("A name needs at least one letter or digit."), code="blank")
    if len(name) > LONGEST_NAME:
        raise ValidationError(
            _("A name has at most %(limit)d characters."),
            code="too_long",
            params={"limit": LONGEST_NAME},
        )
