"""A game's options, from which the forms, the API and `simulate` are built."""

from collections.abc import Mapping

from msgspec import Struct

from games.engine.errors import WordedError

OptionValue = bool | int | str
Options = Mapping[str, OptionValue]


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

    @property
    def default(self) -> OptionValue:
        return self.choices[0].value

    def allows(self, value: object) -> bool:
        # Compare the types too: in Python 1 == True, but a record must not say 1 for true.
        return any(type(value) is type(c.value) and value == c.value for c in self.choices)


class InvalidSetup(WordedError):
    """A game, rules version, seat count or option that does not exist."""
