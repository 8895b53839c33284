"""Whatever happens at a table, a page that got only the changed regions equals a fresh one."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest
from django.utils import translation

from games.catalog import current_games
from games.features.chat.actions import say
from games.matches.models import Match
from games.matches.push import table_message
from games.matches.refusals import Refused
from games.matches.render import presence
from games.matches.render.html import menu_html, table_html
from games.matches.render.player_table import tables_for_audience
from games.matches.setup.seating import start_match, take_seat
from games.matches.store.loaded_match import LoadedMatch
from games.web.commands import perform
from games.web.sockets.table import TableSocket
from tests.harness.presence import PROCESS
from tests.harness.regions import ID, MARK, PatchedPage
from tests.harness.tables import opened, seen_by

COMMANDS = ["pause", "refuse", "withdraw", "give-time", "undo", "undo-all", "hint", "delegate"]


class Tab(TableSocket):
    """The site's own socket, with a page in place of the network."""

    def __init__(self, match_id, user, language):
        super().__init__()
        self.scope = {"user": user, "url_route": {"kwargs": {"match_id": match_id}}}
        self.language, self.page, self.latest = language, PatchedPage(), ""
        with translation.override(language):
            self.presence_id, _loaded = presence.connect(match_id, self.user_id, PROCESS)

    async def say(self, text):
        self.latest = text
        self.page.patch(text)

    def loaded_afresh(self):
        with translation.override(self.language):
            table = seen_by(self.match_id, self.user)
            return (table_html(table) + menu_html(table)).replace(MARK, "")


class Evening:
    def __init__(self, match_id, people, random):
        self.match_id, self.people, self.random = match_id, people, random
        self.tabs = [Tab(match_id, user, "en") for user in [*people, None]]
        self.shares_sent = []

    def push(self):
        """Some sockets miss it, and some get it as it would come through Redis."""
        message = table_message(tables_for_audience(LoadedMatch.load(self.match_id)))
        copy = msgspec.msgpack.decode(msgspec.msgpack.encode(message, enc_hook=str.__str__))
        for tab in self.tabs:
            if self.random.random() < 0.2 or tab.revision == message["revision"]:
                continue
            asyncio.run(tab.table_changed(self.random.choice([message, copy])))
            assert tab.page.html == tab.loaded_afresh()
            assert max(Counter(ID.findall(tab.page.html)).values()) == 1
            self.shares_sent.append(len(tab.latest) / len(tab.page.html))

    def reconnect(self):
        gone = self.tabs.pop(self.random.randrange(len(self.tabs)))
        presence.disconnect(self.match_id, gone.presence_id)
        self.push()
        self.tabs.append(Tab(self.match_id, gone.user, self.random.choice(["en", "nl"])))

    def press(self, user, **fields):
        with suppress(Refused):
            perform(self.match_id, user, {**fields, "prompt": seen_by(self.match_id, user).prompt})

    def move(self):
        for user in self.random.sample(self.people, len(self.people)):
            table = seen_by(self.match_id, user)
            if urged := re.search(r'value="(play-on|confirm|come-back)"', table_html(table)):
                return self.press(user, command=urged[1])
            if table.legal:
                return self.press(user, move=self.random.choice(table.legal))
        return None

    def step(self):
        luck, anyone = self.random.random(), self.random.choice(self.people)
        if luck < 0.03:
            for user in self.people:
                self.press(user, command="pause")
                self.push()
        elif luck < 0.06:
            say(self.match_id, anyone, text="Well played")
        elif luck < 0.12:
            self.reconnect()
        elif luck < 0.3:
            self.press(anyone, command=self.random.choice(COMMANDS))
        else:
            self.move()


@pytest.mark.slow
@pytest.mark.parametrize("game", current_games())
def test_a_patched_page_equals_one_that_is_loaded_afresh(ann, ben, cy, wait, game):
    match_id = opened(ann, game=game, turn_seconds=60)
    Match.objects.filter(pk=match_id).update(seats_arranged=True, secret="17" * 32)
    evening = Evening(match_id, [ann, ben, cy], Random(17))
    for user in (ben, cy):
        evening.push()
        take_seat(match_id, user)
    start_match(match_id, ann)
    for _step in range(90):
        evening.push()
        evening.step()
        evening.push()
        wait(1)
    assert LoadedMatch.load(match_id).match.log_length > 15
    for user in (ben, cy, ann):
        evening.press(user, command="resign")
        evening.push()
    assert LoadedMatch.load(match_id).match.is_over
    assert min(evening.shares_sent) < 0.25
