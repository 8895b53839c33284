"""Tables in the tests' own database, made through the actions."""

from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.hashers import make_password
from django.db import connections
from django.db.models import F

from accounts.models import User
from games.features.shared_device.companions import add_companion
from games.matches.models import Match
from games.matches.play.interruptions import resign
from games.matches.play.moves import play_move
from games.matches.render.player_table import table_for
from games.matches.setup.opening import Setup, open_table
from games.matches.setup.seating import add_bot, start_match, take_seat
from games.matches.store.loaded_match import LoadedMatch


def person(name):
    return User.objects.get_or_create(username=name)[0]


def opened(host, *others, game="mana-mana", seats=3, sits=True, **setup):
    match_id = open_table(host, Setup(game=game, seats=seats, **setup), sits=sits).match.id
    for other in others:
        take_seat(match_id, other)
    return match_id


def begun(host, *others, bot="easy", secret=None, companions=(), **setup):
    """A match in which the people sit in the order given, then the host's companions, then bots."""
    match_id = opened(host, *others, **setup)
    for name in companions:
        add_companion(match_id, host, name)
    Match.objects.filter(pk=match_id).update(seats_arranged=True, secret=secret or F("secret"))
    while not LoadedMatch.load(match_id).is_full:
        add_bot(match_id, host, bot)
    start_match(match_id, host)
    return match_id


def seen_by(match_id, user):
    return table_for(LoadedMatch.load(match_id), user and user.pk)


def stored(match_id):
    return Match.objects.get(pk=match_id)


def move_for(match_id, user):
    table = seen_by(match_id, user)
    return play_move(match_id, user, table.legal[-1], table.prompt)


def played_out(*people, **setup):
    match_id = begun(*people, **setup)
    while seats := (table := LoadedMatch.load(match_id)).turn.seats:
        move_for(match_id, table.seats[seats[0]].user)
    return match_id


def conceded(winner, *others, **setup):
    """A finished match in which all but the first person resigned."""
    match_id = begun(winner, *others, **{"seats": 1 + len(others), **setup})
    for other in others:
        resign(match_id, other)
    return match_id


def guest(nickname):
    fields = {"nickname": nickname, "is_guest": True, "password": make_password(None)}
    return User.objects.create(username=f"guest:{nickname}", **fields)


def in_another_thread(work):
    """On a connection of its own, as another process would."""
    with ThreadPoolExecutor(1) as thread:
        try:
            return thread.submit(work).result()
        finally:
            thread.submit(connections.close_all)
