"""The pictures on the rules page, drawn with the table's own pieces."""

from games.catalog.battle_royale.rules.grid import FILES
from games.catalog.battle_royale.rules.island import Crowd
from games.catalog.battle_royale.rules.talents import TALENTS, Abilities, Talent
from games.catalog.battle_royale.rules.warriors import NEUTRAL, OWNERS, in_order, sides
from games.catalog.battle_royale.ui.armies import ARMIES
from games.catalog.battle_royale.ui.cards import CardFace, card_face
from games.catalog.battle_royale.ui.cells import Cell


def example(picture: str) -> list[Cell]:
    """Parse tiles, a word each. Digits and `n` are warriors, `_` a hole, `*` the eliminator."""
    cells = []
    for file, word in zip(FILES, picture.split(), strict=False):
        warriors = in_order(NEUTRAL if sign == "n" else int(sign) for sign in word.strip("._*"))
        winners = sides(warriors, OWNERS, None).winners
        cells.append(Cell(Crowd(f"{file}1", warriors), "_" in word, "*" in word, winners=winners))
    return cells


def example_cards(cards: str) -> list[CardFace]:
    return [card_face(card, ARMIES[0], Abilities()) for card in cards.split()]


def talents() -> tuple[Talent, ...]:
    return TALENTS
