"""One of everything that a route can name, and a person for each role."""

from datetime import timedelta

import time_machine
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.utils import timezone

from accounts.guests import personal_key
from accounts.links import first_admin_path
from accounts.models import User
from accounts.tokens import issue_token
from games.features.announcements.models import GroupChat
from games.features.chat.actions import say
from games.features.events.rounds import draft_seating
from games.features.moderation.reports import file_report
from games.features.moderation.sanctions import impose
from games.features.replays.uploads import store_upload
from games.features.site_settings.models import Admission
from games.matches.models import Match
from games.matches.play.interruptions import resign
from tests.access.table import ROLES, VISITOR
from tests.games.features.daily.steps import finished
from tests.games.features.events.steps import concede_round, gathered, started
from tests.games.features.house_numbers.steps import saved_set
from tests.harness.records import RECORDS
from tests.harness.tables import begun, conceded, guest, move_for, opened, person, seen_by


class World:
    def __init__(self):
        first_admin_key = first_admin_path().split("/")[-2]
        player, banned, extra, gus = *map(person, ["player", "banned", "extra"]), guest("Gus")
        moderator = User.objects.create_user("moderator", is_staff=True)
        admin = User.objects.create_superuser("admin")
        people = [gus, player, person("other"), banned, moderator, admin]
        self.people = dict(zip(ROLES[1:], people, strict=True))
        for user in people[1:]:
            user.set_password("a table for three")
            user.save()
        self.tokens = {role: issue_token(user) for role, user in self.people.items() if user != gus}
        playing, over = begun(player, gus, banned, turn_seconds=300), conceded(player, gus, extra)
        played = begun(player, gus)
        move_for(played, player)
        for user in (player, gus):
            resign(played, user)
        GroupChat.objects.create(address="json://127.0.0.1:9/", service="JSON")
        table = seen_by(playing, player)
        night = started(player, gus, extra, name="Tuesday", starts_at=timezone.now())
        concede_round(night)
        draft_seating(night.pk, player)
        with time_machine.travel(timezone.now() - timedelta(days=1)):
            finished(player, rank=2)
            daily = finished(extra)
        self.names = {
            "daily": daily,
            "day": Match.objects.get(pk=daily).daily_on,
            "night": night.pk,
            "fixture": night.fixtures.get().match_id,
            "hidden_event": gathered(player, name="Friday", hidden=True).pk,
            "number_set": saved_set(player, "Attic").pk,
            "draft_set": saved_set(player, name="", is_draft=True).pk,
            "open": opened(player),
            "playing": playing,
            "over": over,
            "played": played,
            "move": table.legal[0],
            "prompt": table.prompt,
            "seat": extra.seats.get(match=over).pk,
            "message": say(over, extra, phrase="hello").pk,
            "upload": store_upload(
                min(RECORDS.glob("finished/mana*.json")).read_bytes(), player
            ).pk,
            "ban": impose(moderator, banned, "ban", "Because", 7).pk,
            "report": file_report(player, extra, "name", "other").pk,
            "report_on_staff": file_report(player, moderator, "name", "other").pk,
            "admission": Admission.objects.create(uses_left=1).key,
            "token": player.tokens.get().pk,
            "guest_key": personal_key(gus),
            "first_admin_key": first_admin_key,
            "match_type": ContentType.objects.get_for_model(Match).pk,
            **{user.name: user.pk for user in (extra, moderator, admin)},
        }

    def browser(self, role):
        client = Client()
        if role != VISITOR:
            client.force_login(self.people[role])
        return client

    def headers(self, role):
        return {"Authorization": f"Bearer {self.tokens[role]}"} if role in self.tokens else {}

    def fill(self, value):
        return value.format(**self.names) if isinstance(value, str) else value
