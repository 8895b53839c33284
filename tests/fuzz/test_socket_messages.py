import json

import pytest
from django.core.cache import cache
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from games.catalog import current_games
from games.http.socket import fields_of
from games.matches.refusals import Refused
from games.matches.render.html import refusal_html, table_html
from games.web import commands
from games.web.sockets.round_trips import RoundTrips
from tests.fuzz.junk import JSON, TEXT, misspelt, words_in
from tests.harness.tables import begun, opened, seen_by, stored

COMMANDS = [*commands.PLAIN, *commands.WITH_PROMPT, *commands.WITH_ARGUMENT]


def messages(table):
    moves = table.legal or ["pass"]
    arguments = TEXT | st.sampled_from(
        ["easy", *(str(public_seat.id) for public_seat in table.public.seats)]
    )
    command = st.sampled_from(COMMANDS)
    fields = {
        "move": st.sampled_from(moves).flatmap(lambda m: misspelt(m, words_in(moves))) | JSON,
        "command": command | st.builds("{} {}".format, command, arguments) | JSON,
        "pong": JSON,
    }
    prompt = st.sampled_from([table.prompt, table.prompt, None]) | JSON
    documents = st.fixed_dictionaries({"prompt": prompt}, optional=fields)
    return documents.map(json.dumps) | st.binary(max_size=40)


@pytest.mark.parametrize("game", current_games())
@pytest.mark.parametrize("table", [opened, begun])
def test_any_message_is_obeyed_or_refused_and_a_refusal_changes_nothing(
    ann, ben, game, table, budget
):
    match_id = table(ann, ben, game=game, turn_seconds=3600)
    revision = stored(match_id).revision

    @budget
    @given(messages(seen_by(match_id, ann)), st.booleans())
    def holds(message, program):
        cache.clear()
        with transaction.atomic():
            try:
                fields = fields_of(message)
                RoundTrips().answered(fields.get("pong"))
                commands.perform(match_id, ann, fields, program=program)
                assert table_html(seen_by(match_id, ann)).encode()
            except Refused as refusal:
                refusal_html(str(refusal)).encode()
                assert stored(match_id).revision == revision
            transaction.set_rollback(True)

    holds()
