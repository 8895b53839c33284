from games.bots.manga_manga import easy, normal, strong
from games.bots.manga_manga.reaction import thinking_seconds
from games.bots.repertoire import Repertoire

REPERTOIRE = Repertoire(
    {"easy": easy.choose, "normal": normal.choose, "strong": strong.choose}, thinking_seconds
)
