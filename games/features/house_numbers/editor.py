"""The editor's state, which lives in the page's address. A touch never leaves it unplayable.

Each game draws its own pieces in `templates/GAME/editor.jinja`. Its `ui/editor.py` has `CHANGES`,
the touches that it knows besides "next", which turns a piece to the next face that can work.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import ModuleType
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from games.catalog import part_of
from games.engine.game import AnyGame
from games.engine.options import InvalidSetup, ListOption, Words
from games.matches.numbers import Numbers, numbers_in
from games.matches.render.words import fault_in_words

# For example "payouts more 4": the option, the kind of touch, and the piece's place.
CHANGE = re.compile(r"(\w+) ([\w-]+) ([0-9]{1,2})")


class Part(Struct, frozen=True):
    """One option as it is drawn. `refusal` says why the latest touch changed nothing."""

    name: str
    label: str
    words: Words
    standard: Words
    refusal: str

    def differs(self, place: int) -> bool:
        """Whether this piece is one more of its kind than the standard numbers have."""
        word = self.words[place]
        if self.words[place : place + 1] == self.standard[place : place + 1]:
            return False
        return self.words.count(word) > self.standard.count(word)


class Editor(Struct, frozen=True):
    numbers: Numbers
    # Without this, the same pieces are only shown.
    editable: bool = False
    # The place of the piece that has been picked, where a game has separate controls for one.
    pick: int = 0
    refusals: dict[str, str] = {}

    @property
    def ui(self) -> ModuleType:
        return part_of(self.numbers.game, "ui.editor")

    @property
    def address(self) -> str:
        path = reverse("edit-numbers", args=[self.numbers.game.slug])
        return f"{path}?{urlencode(self.lists, safe=',')}"

    @property
    def lists(self) -> dict[str, str]:
        standard = {option.name: option.default for option in self.numbers.game.house_numbers}
        return standard | dict(self.numbers.values)

    def part(self, name: str) -> Part:
        [option] = [option for option in self.numbers.game.house_numbers if option.name == name]
        words, refusal = option.words_in(self.lists), self.refusals.get(name, "")
        return Part(name, _(option.label), words, option.words_in({}), refusal)


def editor_for(game: AnyGame, sent: Mapping[str, str]) -> Editor:
    """A list that can't work is shown as the standard one, with the reason."""
    pick = int(sent["pick"]) if re.fullmatch("[0-9]{1,2}", sent.get("pick", "")) else 0
    editor = Editor(Numbers(game), editable=True, pick=pick)
    change = CHANGE.fullmatch(sent.get("change", ""))
    for option in game.house_numbers:
        try:
            editor = _with(editor, option, sent.get(option.name, option.default))
            if change and change[1] == option.name:
                editor = _touched(editor, option, change[2], int(change[3]))
        except InvalidSetup as reason:
            refusals = {**editor.refusals, option.name: fault_in_words(reason)}
            editor = replace(editor, refusals=refusals)
    return editor


def as_stored(numbers: Numbers) -> Numbers:
    """Leave out a list that only has the standard pieces in another order."""
    values = [
        (name, words)
        for name, words in numbers.values
        if not Numbers(numbers.game, ((name, words),)).plays_like(Numbers(numbers.game))
    ]
    return replace(numbers, values=tuple(values))


def _touched(editor: Editor, option: ListOption, how: str, place: int) -> Editor:
    reasons = []
    for words in _outcomes(editor, option, how, place):
        try:
            return _with(editor, option, ",".join(words))
        except InvalidSetup as reason:
            reasons.append(reason)
    if reasons:
        raise reasons[0]
    return editor


def _outcomes(editor: Editor, option: ListOption, how: str, place: int) -> Iterator[Words]:
    """What a touch could lead to, the best first. One that fits no piece leads to nothing."""
    words = option.words_in(editor.lists)
    if how == "reset":
        yield option.words_in({})
    elif how == "next" and place < len(words):
        at = option.words.index(words[place])
        for face in option.words[at + 1 :] + option.words[:at]:
            yield (*words[:place], face, *words[place + 1 :])
    elif change := editor.ui.CHANGES.get((option.name, how)):
        with suppress(IndexError):
            yield change(words, place)


def _with(editor: Editor, option: ListOption, typed: str) -> Editor:
    game = editor.numbers.game
    checked = game.checked_numbers({**editor.lists, option.name: option.tidy(typed)})
    return replace(editor, numbers=numbers_in(game, checked))
