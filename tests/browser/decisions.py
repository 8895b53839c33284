"""The kinds of decision in each game, and the pages of people who face them."""

import pytest

from tests.harness.rehearsals import Script, rehearsal, staged

IN_TURNS = (("pace", "turns"), ("rounds", 3))
KINDS = {
    "mana-mana": {"take", "take several", "start a row", "add to a row"},
    "manga-manga": {"play", "play dragon", "disc discard", "disc swap", "disc banish", "done"},
    "battle-royale": {
        *("card", "move", "move and push", "command", "push", "done"),
        *("capture", "choose", "shift"),
    },
}
# With these seeds, every kind of decision comes up shortly before the end.
ENDGAMES = [
    Script("mana-mana", 3, 0),
    Script("manga-manga", 3, 252, IN_TURNS),
    Script("battle-royale", 2, 1311, (("special_cards", True),)),
]
FEWEST_DECISIONS = 12
every_endgame = pytest.mark.parametrize("script", ENDGAMES, ids=lambda script: script.game)


def kind_of(entry):
    match entry.move.split():
        case ["take", _, count]:
            return "take" if count == "1" else "take several"
        case ["lay", _, _, seat]:
            return "start a row" if int(seat) == entry.actor else "add to a row"
        case ["disc", kind, *_] | ["play", "dragon" as kind, _]:
            return f"{entry.move.split()[0]} {kind}"
        case ["move", _, _, _]:
            return "move and push"
    return entry.move.split()[0]


def endgame(script):
    """The last decisions of a match: one of each kind at least, and from a turn's start."""
    decisions = [entry for entry in rehearsal(script) if entry.asked]
    for start in reversed(range(len(decisions) - FEWEST_DECISIONS)):
        in_a_turn = getattr(decisions[start].before, "phase", "") in ("move", "push")
        if not in_a_turn and KINDS[script.game] <= {*map(kind_of, decisions[start:])}:
            return decisions[start:]
    raise LookupError(f"{script} lacks a kind of decision.")


def staged_endgames(site):
    """For each script, its match's id and its people's sessions."""
    scenes = [(script, endgame(script)[0].number) for script in ENDGAMES]
    return dict(zip(ENDGAMES, staged(site, *scenes), strict=True))


def question_of(entry):
    """A selector for the table that asks for this decision, in a draft too."""
    phase = getattr(entry.before, "phase", "")
    if phase in ("move", "push"):
        return f'#board[data-script*="{entry.number - 1} "][data-phase="{phase}"]'
    return f'#table[data-your-turn][data-version="{entry.number}"]'
