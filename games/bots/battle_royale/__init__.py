from games.bots.battle_royale import easy, normal
from games.bots.battle_royale.judgement import RoyaleJudgement
from games.bots.battle_royale.pace import thinking_seconds
from games.bots.repertoire import Repertoire

REPERTOIRE = Repertoire(
    {"easy": easy.choose, "normal": normal.choose}, thinking_seconds, RoyaleJudgement()
)
