"""What is done to an account must not deadlock with a move. SQLite has only one lock."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.features.moderation.sanctions import impose
from games.matches.store.editing import edit_match
from tests.harness.tables import begun, conceded

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "postgresql", reason="It takes row locks."),
]


def on_its_own_connection(deed):
    try:
        deed()
    finally:
        connection.close()


def someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
        return bool(cursor.fetchall())


def change_a_seat_during(deed, match_id):
    with ThreadPoolExecutor() as pool:
        with edit_match(match_id) as table:
            done = pool.submit(on_its_own_connection, deed)
            while not (done.done() or someone_waits_for_a_lock()):
                pass
            table.seats[0].connected = True
        done.result()


def test_a_name_is_reset_during_a_move(ann, ben, moderator):
    change_a_seat_during(lambda: impose(moderator, ann, "renaming", "Rude", 1), begun(ann, ben))


def test_an_account_is_deleted_while_its_result_is_opened(ann, ben, cy):
    change_a_seat_during(ann.delete, conceded(ann, ben, cy))
