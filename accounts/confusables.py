"""Unicode's table of characters that can be mistaken for each other."""

from functools import cache

from confusable_homoglyphs.confusables import confusables_data

# The library wraps right-to-left characters in this.
DIRECTION_MARK = "\u200e"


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
