"""A game's options, from which the forms, the API and `simulate` are built."""

import re
from collections.abc import Callable, Mapping

from msgspec import Struct

from games.engine.errors import WordedError
from games.engine.text import gettext_noop

OptionValue = bool | int | str
Options = Mapping[str, OptionValue]
Words = tuple[str, ...]

LONGEST_LIST = 1000
# A space between two digits stays, so that “1 2” is refused and not read as 12.
NEEDLESS_SPACE = re.compile(r"(?<!\d) | (?!\d)")


class Choice(Struct, frozen=True):
    value: OptionValue
    label: str

    @property
    def spelling(self) -> str:
        """The value as it is typed in a form or on the command line."""
        return str(self.value).lower()


class Option(Struct, frozen=True):
    """A setting that the host chooses for a match. The first choice is the default."""

    name: str
    label: str
    choices: tuple[Choice, ...]
    # The name of a switch. The site's forms don't ask for this option, but set it like that one.
    goes_with: str | None = None
    explanation: str = ""

    @property
    def default(self) -> OptionValue:
        return self.choices[0].value

    def allows(self, value: object) -> bool:
        # Compare the types too: in Python 1 == True, but a record must not say 1 for true.
        return any(type(value) is type(c.value) and value == c.value for c in self.choices)


class ListOption(Struct, frozen=True):
    """House numbers, such as a die's faces: a list of words with commas between.

    A list has `fewest` to `most` of the `words`, and `check` refuses one that still can't work.
    The message `wrong_word` can name `word` and `words`, and `wrong_count` can name `count`.
    """

    name: str
    label: str
    default: str
    words: Words
    wrong_word: str
    fewest: int
    most: int
    wrong_count: str
    check: Callable[[Words], None] | None = None

    def tidy(self, typed: object) -> str:
        """Return the list in lower case without spaces, or raise `InvalidSetup` with the reason."""
        if not isinstance(typed, str):
            raise InvalidSetup(
                gettext_noop("Write it as text with commas, such as “%(default)s”."),
                default=self.default,
            )
        if len(typed) > LONGEST_LIST:
            raise InvalidSetup(
                gettext_noop("A list has at most %(limit)d characters."), limit=LONGEST_LIST
            )
        tidy = NEEDLESS_SPACE.sub("", " ".join(typed.lower().split()))
        words = tuple(tidy.split(",")) if tidy else ()
        for word in words:
            if word not in self.words:
                raise InvalidSetup(self.wrong_word, word=word, words=", ".join(self.words))
        if not self.fewest <= len(words) <= self.most:
            raise InvalidSetup(self.wrong_count, count=len(words))
        if self.check:
            self.check(words)
        return tidy

    def words_in(self, options: Options) -> Words:
        """The list that a match with these checked options is played with."""
        return tuple(str(options.get(self.name, self.default)).split(","))


class InvalidSetup(WordedError):
    """A game, rules version, seat count or option that does not exist."""
