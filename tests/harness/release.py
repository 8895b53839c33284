"""A site as the first release made it, with something of everything that people store."""

import json
import subprocess
import sys

from tests.harness.programs import Missing
from tests.harness.site import ROOT

COMMIT = "680d3a3"
PASSWORD = "a table for three"
# This runs on that release's code and its test harness, so it never follows a move.
FILL = f"""
import json
from accounts.guests import personal_key
from accounts.models import Block, User
from accounts.tokens import issue_token
from games.actions.archiving import archive_match
from games.actions.sanctioning import impose
from games.actions.talking import say
from games.matches.models import Archive
from games.ratings.models import Rating
from tests.harness.seating import session_of
from tests.harness.tables import begun, conceded, guest, move_for, played_out, seen_by

ann, ben = (User.objects.create_user(name, "", {PASSWORD!r}) for name in ("Ann", "Бен Müller"))
people, troll = [ann, ben, guest("Cy")], User.objects.create_user("Troll")
impose(User.objects.create_superuser("Ida"), troll, "mute", "Shouting at the table", None)
Block.objects.create(owner=ann, target=troll)
ended, playing = [played_out(*people)], []
for game in ("mana-mana", "battle-royale", "manga-manga"):
    ended.append(conceded(*people, game=game))
    speed = "live" if game == "manga-manga" else "async"
    playing.append(match_id := begun(*people, game=game, speed=speed))
    say(match_id, ben, text="Grüße aus " + game)
    for user in people * 2:
        if speed == "async" and seen_by(match_id, user).legal:
            move_for(match_id, user)
variant = {{"game": "battle-royale", "options": {{"talents": True, "special_cards": True}}}}
playing.append(begun(*people, speed="async", **variant))
ended.append(conceded(ann, ben, game="battle-royale", rated=True, turn_seconds=60))
for match_id in ended:
    archive_match(match_id)
assert Archive.objects.count() == len(ended)
print(json.dumps({{
    "ended": ended,
    "playing": playing,
    "rating": Rating.objects.get(user=ann).points,
    "sessions": [session_of(user) for user in [*people, troll]],
    "tokens": [issue_token(user) for user in people],
    "link": "/accounts/guest/" + personal_key(people[2]) + "/",
}}))
"""


def unpack(folder):
    """The command that runs that release."""
    folder.mkdir()
    packed = subprocess.run(["git", "-C", ROOT, "archive", COMMIT], capture_output=True)
    if packed.returncode:
        raise Missing("The project's history")
    subprocess.run(["tar", "-x", "-C", folder], input=packed.stdout, check=True)
    return command(folder)


def command(folder):
    return [sys.executable, folder / "manage.py"]


def fill(site):
    done = site.run("shell", "--no-imports", "-c", f"exec({FILL!r}, {{}})")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
