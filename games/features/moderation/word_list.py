"""Finding the listed words, however they are disguised.

A plain letter stands only for itself: "fail" is not "fall", and "burn" is not "bum".
"""

import re
import unicodedata
from functools import lru_cache

from accounts.names import UNSEEN, prototypes, tidy_account_name

# A stroke, such as 1 or |, can be read as an i and as an l.
STROKE = "\u01c0"
READINGS = {"i": f"[i{STROKE}]", "l": f"[l{STROKE}]", STROKE: f"[il{STROKE}]"}
FOR_LETTERS = str.maketrans("013457@$|", f"o{STROKE}eastas{STROKE}")
# Unicode's table of look-alikes maps every stroke to "l", and an m to "rn".
OF_PROTOTYPES = {"l": STROKE, "rn": "m"}
SPELLED_OUT = re.compile(r"(?<!\w)(?:\w\W{1,2}){2,}\w(?!\w)")
WORD = re.compile(r"[^\W_]+")


def listed_word_in(text: str, word_list: str, *, anywhere: bool = False) -> str:
    """The first line of the list that the text has as whole words, or as `*` allows."""
    joined = SPELLED_OUT.sub(lambda letters: re.sub(r"\W", "", letters[0]), text)
    spellings = "\n".join({way for one in (text, joined) for way in _spellings(one)})
    found = (line for line, pattern in _patterns(word_list, anywhere) if pattern.search(spellings))
    return next(found, "")


@lru_cache(2)
def _patterns(word_list: str, anywhere: bool) -> list[tuple[str, re.Pattern[str]]]:
    patterns = []
    for line in map(str.strip, word_list.splitlines()):
        if word := _bare(_for_letters(_plain(line.casefold()))):
            before = "" if anywhere or line[0] == "*" else r"\b"
            after = "" if anywhere or line[-1] == "*" else r"\b"
            letters = "".join(READINGS.get(letter, letter) for letter in word)
            patterns.append((line, re.compile(before + letters + after)))
    return patterns


def _spellings(text: str) -> list[str]:
    """The ways to read a text: case changes what a letter resembles, and a $ may be an s."""
    cases = [_plain(text.casefold()), WORD.sub(_with_strokes, _plain(text))]
    return [_bare(way) for case in cases for way in (case, _for_letters(case))]


def _plain(text: str) -> str:
    """Remove accents, and replace look-alikes of Latin letters with those letters."""
    apart = unicodedata.normalize("NFKD", UNSEEN.sub("", tidy_account_name(text)))
    shapes = (c if c.isascii() else _shape(prototypes().get(ord(c), c)) for c in apart)
    return "".join(c for c in "".join(shapes) if not unicodedata.combining(c))


def _shape(prototype: str) -> str:
    return OF_PROTOTYPES.get(prototype, prototype)


def _with_strokes(word: re.Match[str]) -> str:
    """A capital I among small letters passes for an l, and an l among capitals for an I."""
    others = re.sub("[Il]", "", word[0])
    if others.islower():
        return word[0].replace("I", STROKE)
    return word[0].replace("l", STROKE) if others[1:].isupper() else word[0]


def _for_letters(text: str) -> str:
    """Read digits and signs as letters, except in a number that stands alone."""
    return " ".join(
        part.translate(FOR_LETTERS) if re.search(r"[^\W\d]|[@$]", part) else part
        for part in text.split()
    )


def _bare(text: str) -> str:
    return " ".join(WORD.findall(text.casefold()))
