"""Pages that open and close a table's socket, in the tests' own process."""

from uuid import uuid4

from games.matches.render import presence

PROCESS = uuid4()


def arrive(match_id, *people):
    """Each person's socket, by that person."""
    return {user: presence.connect(match_id, user.pk, PROCESS)[0] for user in people}


def walk_away(match_id, user):
    presence.disconnect(match_id, arrive(match_id, user)[user])
