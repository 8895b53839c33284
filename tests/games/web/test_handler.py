import asyncio
import threading
from io import BytesIO

import httpx
import pytest
from django.core.signals import request_finished
from django.http import FileResponse, HttpResponse
from django.urls import path
from django.utils import translation

from games.web.handler import Handler


def thread_and_language(request):
    found = f"{threading.get_ident()} {translation.get_language()}"
    translation.activate("nl")
    return HttpResponse(found)


urlpatterns = [
    path("page", thread_and_language),
    path("file", lambda request: FileResponse(BytesIO(b"a picture"))),
]
pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]


@pytest.fixture
def fetch(settings):
    settings.MIDDLEWARE = ["games.web.handler.StaticFilesMiddleware"]
    transport = httpx.ASGITransport(Handler())

    async def get(address):
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.get(address)

    return lambda address: asyncio.run(get(address))


def test_requests_share_their_threads_but_not_their_language(fetch):
    threads, languages = zip(*(fetch("/page").text.split() for _ in range(30)), strict=True)
    assert len(set(threads)) < len(threads)
    assert set(languages) == {"en"}


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
@pytest.mark.parametrize(
    ("address", "content"),
    [("/page", " en"), ("/file", "a picture"), ("/static/site/icon.svg", "</svg>")],
)
def test_an_answer_arrives_whole_and_its_request_ends_once(fetch, address, content):
    ended = []

    def note_end(**signal):
        ended.append(signal)

    request_finished.connect(note_end)
    assert content in fetch(address).text
    assert len(ended) == 1
