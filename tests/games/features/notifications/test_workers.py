"""A mail server that answers the connection and then says nothing, and a second worker."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import connection

from games.features.notifications.delivery import deliver
from games.features.notifications.models import Notice
from games.features.notifications.rounds import deliver_due_notices

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def hanging(over_days, inbox, settings, frozen):
    """While it is entered, another thread's round hangs in the middle of sending Ann's mail."""

    def one_round():
        deliver_due_notices()
        connection.close()

    @contextmanager
    def hang():
        over_days()
        frozen.shift(timedelta(minutes=10))
        with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor() as threads:
            server.settimeout(30)
            working_port, settings.EMAIL_PORT = settings.EMAIL_PORT, server.getsockname()[1]
            round_ = threads.submit(one_round)
            with server.accept()[0]:
                settings.EMAIL_PORT = working_port
                yield
            round_.result()

    return hang


def test_a_second_worker_leaves_a_notice_that_is_being_sent(hanging, ann, inbox, wait_and_notify):
    with hanging():
        deliver(ann, "mail")
    assert inbox == []
    wait_and_notify(hours=1)
    assert len(inbox) == 1


def test_a_hanging_server_holds_one_thread_and_the_other_channel_goes_on_after_it(
    hanging, invite, ann, ben, pushes, client_of
):
    with hanging():
        phone = pushes.subscribe(client_of(ben))
        invite(ann, ben)
        cache.clear()
        deliver_due_notices()
        assert phone.requests == []
    deliver_due_notices()
    assert len(phone.messages) == 1
    assert Notice.objects.get(user=ann).channel == "mail"
