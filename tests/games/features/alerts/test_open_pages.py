import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.features.alerts import open_pages
from games.features.alerts.actions import delete_leftovers, with_page_open
from games.features.alerts.models import Online
from games.http.process import Process
from games.matches.clocks.uptime import WebProcess
from games.matches.refusals import Unavailable


class ProcessInThisTransaction(Process):
    async def call_even_if_cut_off(self, work):
        return await sync_to_async(work)()


@pytest.fixture
def process(db, monkeypatch):
    monkeypatch.setattr(open_pages, "process", process := ProcessInThisTransaction())
    WebProcess.objects.create(pk=process.id, seen_at=timezone.now())
    return process


@pytest.fixture
def pages(process):
    return open_pages.OpenPages()


def a_second_passes(pages):
    async_to_sync(pages.store_changes)()


def test_someone_is_gone_when_their_last_page_has_been_closed_for_a_while(pages, ann, monkeypatch):
    monkeypatch.setattr(open_pages, "SECONDS_UNTIL_GONE", 0)
    pages.opened(ann.pk)
    pages.opened(ann.pk)
    pages.closed(ann.pk)
    a_second_passes(pages)
    assert with_page_open([ann.pk]) == {ann.pk}
    pages.closed(ann.pk)
    a_second_passes(pages)
    assert with_page_open([ann.pk]) == set()
    assert (pages.counts, pages.due, pages.stored) == ({}, {}, set())


def test_going_from_page_to_page_costs_no_query(pages, ann, monkeypatch):
    monkeypatch.setattr(open_pages, "SECONDS_UNTIL_GONE", 3600)
    pages.opened(ann.pk)
    a_second_passes(pages)
    with CaptureQueriesContext(connection) as queries:
        for step in (pages.closed, pages.opened):
            step(ann.pk)
            a_second_passes(pages)
    assert len(queries) == 0
    assert with_page_open([ann.pk]) == {ann.pk}


def test_a_change_that_could_not_be_stored_is_stored_later(pages, process, ann):
    pages.opened(ann.pk)
    process.is_cut_off = True
    with pytest.raises(Unavailable):
        a_second_passes(pages)
    process.is_cut_off = False
    a_second_passes(pages)
    assert with_page_open([ann.pk]) == {ann.pk}


def test_the_people_of_a_dead_process_count_again_once_it_has_a_new_id(pages, process, ann):
    pages.opened(ann.pk)
    a_second_passes(pages)
    WebProcess.objects.all().delete()
    assert with_page_open([ann.pk]) == set()
    process.id = WebProcess.objects.create(pk=Process().id, seen_at=timezone.now()).pk
    a_second_passes(pages)
    delete_leftovers()
    assert with_page_open([ann.pk]) == {ann.pk}
    assert Online.objects.count() == 1
