"""An account is deleted while others play, and while its owner is writing something."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from asgiref.sync import async_to_sync
from django.db import DatabaseError, IntegrityError, connection, transaction

from accounts.deletion import delete_user
from accounts.guests import merge_guest
from accounts.models import User
from games.features.chat.actions import say
from games.features.chat.models import Message
from games.http.process import Process
from games.matches.models import Match, Seat
from games.matches.refusals import NotFound
from games.matches.render import presence
from tests.harness.api import program
from tests.harness.tables import begun, conceded, guest, in_another_thread, opened

pytestmark = pytest.mark.django_db(transaction=True)
on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="It takes row locks.")
WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")


@contextmanager
def just_before(is_the_one, deed):
    """Do something once, before the first such statement on this connection."""
    deeds = [deed]

    def watch(execute, sql, *rest):
        if deeds and is_the_one(sql):
            deeds.pop()()
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        yield
    assert not deeds


def deleted_at_the_first_write(user):
    def writes(sql):
        return sql.startswith(WRITES) or " FOR " in sql

    return just_before(writes, lambda: in_another_thread(lambda: delete_user(user)))


def counts_seen_from_outside(rows, deed):
    counts = set()

    def watch(execute, sql, *rest):
        if 'UPDATE "games_seat"' in sql:
            counts.add(in_another_thread(rows.count))
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        deed()
    return counts | {rows.count()}


@pytest.mark.parametrize("by_admin", [False, True])
def test_each_match_is_left_in_a_transaction_of_its_own(ben, cy, admin, client_of, by_admin):
    ann = User.objects.create_user("Ann")
    for _ in range(3):
        begun(ann, ben, cy)
    ann.seats.update(note="Ben bluffs")
    browser, path, fields = client_of(ann), "/accounts/data/delete/", {"name": "Ann"}
    if by_admin:
        browser, path = client_of(admin), f"/admin/accounts/user/{ann.pk}/delete/"
    resigned = Seat.objects.filter(resigned=True)
    assert counts_seen_from_outside(resigned, lambda: browser.post(path, fields)) == {0, 1, 2, 3}
    assert not User.objects.named("Ann")
    assert set(resigned.values_list("name", "note")) == {("", "")}


def test_a_guests_finished_matches_pass_to_an_account_one_by_one(ann, ben):
    gus = guest("Gus")
    for _ in range(3):
        conceded(gus, ben, game="battle-royale")
    assert counts_seen_from_outside(ann.seats, lambda: merge_guest(gus, ann)) == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/t/{}/chat/", {"phrase": "hello"}),
        ("/t/{}/join/", {}),
        ("/games/mana-mana/play/", {}),
        ("/accounts/settings/", {"theme": "dark", "history_visible_to": "everyone"}),
        ("/@Ben/concern/", {"distance": "block"}),
    ],
)
def test_a_form_that_comes_too_late_is_refused(ann, ben, client_of, path, fields):
    browser, table = client_of(ann), opened(ben)
    browser.get("/")
    with deleted_at_the_first_write(ann):
        answer = browser.post(path.format(table), fields)
    assert (answer.status_code, "has just been deleted" in answer.text) == (404, True)
    assert (User.objects.get(), Match.objects.count(), Seat.objects.count()) == (ben, 1, 1)


def test_a_call_that_comes_too_late_is_refused(ann):
    call = program(ann)
    call("/me")
    with deleted_at_the_first_write(ann):
        answer = call("/matches", {"game": "mana-mana", "seats": 3})
    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")


def test_a_socket_that_comes_too_late_is_refused(ann, ben):
    process, table = Process(), opened(ben)
    delete_user(ann)
    with pytest.raises(NotFound, match="deleted"):
        async_to_sync(process.call)(presence.connect, table, ann.pk, process.id)
    async_to_sync(process.call)(lambda: connection.close())


def test_saving_a_deleted_account_does_not_bring_it_back(ann):
    delete_user(ann)
    with pytest.raises(DatabaseError):
        ann.save()
    assert not User.objects.exists()


def until_it_waits(future):
    while not future.done():
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
            if cursor.fetchall():
                return


@on_postgresql
@pytest.mark.parametrize("merges", [False, True])
def test_a_line_that_is_said_during_the_deletion_does_not_stop_it(ann, ben, merges):
    gus, table, lines = guest("Gus"), opened(ben), []
    with ThreadPoolExecutor() as pool:

        def speak():
            lines.append(pool.submit(in_another_thread, lambda: say(table, gus, phrase="hello")))
            until_it_waits(lines[0])

        with just_before(lambda sql: sql.startswith('DELETE FROM "accounts_user" '), speak):
            merge_guest(gus, ann) if merges else delete_user(gus)
    assert isinstance(lines[0].exception(), IntegrityError)
    assert (User.objects.count(), Message.objects.count()) == (2, 0)


@on_postgresql
def test_the_deletion_gives_way_to_a_write_that_holds_one_of_its_matches(ann, ben):
    match_id = conceded(ann, ben, game="battle-royale")
    with ThreadPoolExecutor() as pool:
        with transaction.atomic():
            Match.objects.select_for_update().get(pk=match_id)
            deletion = pool.submit(in_another_thread, lambda: delete_user(ann))
            until_it_waits(deletion)
            # This side looks for a deadlock first, and so would be the one to be stopped.
            connection.cursor().execute("SET LOCAL deadlock_timeout = '700ms'")
            say(match_id, ann, phrase="hello")
        deletion.result()
    assert (User.objects.get(), Message.objects.count()) == (ben, 0)
