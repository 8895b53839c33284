"""Finding the listed words, however they are disguised."""

import re
import unicodedata

from accounts.names import skeleton

# Unicode's table has 0 and 1 as look-alikes of letters, but not these.
FOR_LETTERS = str.maketrans("3457@$", "eastas")
SPELLED_OUT = re.compile(r"(?<!\w)(?:\w\W{1,2}){2,}\w(?!\w)")


def listed_word_in(text: str, word_list: str, *, anywhere: bool = False) -> str:
    """The first line of the list that the text has as whole words, or as `*` allows."""
    spellings = {_bare(text), _bare(SPELLED_OUT.sub(lambda m: re.sub(r"\W", "", m[0]), text))}
    for line in filter(None, map(str.strip, word_list.splitlines())):
        if not (word := _bare(line)):
            continue
        before, after = (
            "" if anywhere or star else " " for star in (line[0] == "*", line[-1] == "*")
        )
        if any(f"{before}{word}{after}" in f" {spelling} " for spelling in spellings):
            return line
    return ""


def _bare(text: str) -> str:
    shapes = skeleton(text.translate(FOR_LETTERS))
    unmarked = "".join(c for c in shapes if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", unmarked))
