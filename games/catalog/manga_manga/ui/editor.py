"""The shields and discs in the editor, and how they differ. A touch turns one to its next face."""

from games.catalog.manga_manga.rules.cards import COLOURS, Card
from games.catalog.manga_manga.ui.words import disc_name, warrior_name
from games.engine.options import ListOption, Words
from games.matches.render.language import gettext as _
from games.matches.render.words import exchange

CHANGES: dict[tuple[str, str], object] = {}


def card_with(shield: str) -> Card:
    """The first colour's warrior stands for all six."""
    return f"{COLOURS[0]}/{COLOURS[int(shield)]}"


def differences(option: ListOption, words: Words) -> list[str]:
    if option.name == "shields":
        label = _("Shields of the %s") % warrior_name(COLOURS[0])
        return [exchange(label, words, option.words_in({}), _called_by)]
    return [exchange(_(option.label), words, option.words_in({}), disc_name)]


def _called_by(shield: str) -> str:
    return warrior_name(COLOURS[int(shield)])
