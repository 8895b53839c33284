"""Guided matches in the tests' own database, followed through the actions."""

from games.catalog import find_game
from games.features.tutorials.actions import go_on, learn
from games.matches.play.drafting import undo_step
from games.matches.play.moves import play_move
from tests.harness.tables import seen_by


def guided(user, slug):
    return learn(user, find_game(slug)).id


def make(match_id, user, move):
    play_move(match_id, user, move, seen_by(match_id, user).prompt, drafting=True)


def obey(match_id, user, wait):
    """Do the one thing that the guide wants now."""
    table = seen_by(match_id, user)
    match table.tutorial.wanted:
        case "move":
            make(match_id, user, table.advice[0])
        case "undo":
            undo_step(match_id, user, table.prompt)
        case "next" | "skip":
            go_on(match_id, user, str(table.tutorial.number))
        case _:
            wait(1)


def at_step(user, slug, number, wait):
    match_id = guided(user, slug)
    while seen_by(match_id, user).tutorial.number < number:
        obey(match_id, user, wait)
    return match_id


def finished(user, slug, wait):
    match_id = guided(user, slug)
    while seen_by(match_id, user).playing:
        obey(match_id, user, wait)
    return match_id
