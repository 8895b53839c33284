"""A draft: the steps of a turn that its player can still take back."""

from typing import Any

from msgspec import Struct

from games.matches.models import Seat
from games.matches.store.loaded_match import LoadedMatch


class Draft(Struct, frozen=True):
    """`grave` means that the last step ends the match or the seat's game. `state` omits it."""

    state: Any
    moves: tuple[str, ...]
    prompt: str | None
    grave: bool = False


def draft_of(loaded: LoadedMatch, seat: Seat) -> Draft:
    game, prompt = loaded.game, loaded.prompt(seat.position)
    if prompt and seat.draft_edits:
        # Counting edits, not steps, keeps an old tab from answering after an undo.
        prompt = f"{prompt}+{seat.draft_edits}"
    draft = Draft(loaded.state, (), prompt)
    for step in seat.draft:
        state = draft.state
        for move in step:
            state = game.apply(state, seat.position, move)
        if game.turn(state).over or game.is_out(state, seat.position):
            return Draft(draft.state, draft.moves, prompt, grave=True)
        draft = Draft(state, (*draft.moves, *step), prompt)
    return draft
