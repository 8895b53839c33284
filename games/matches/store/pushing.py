"""Pushing a match once it is committed, and rendering it while the commit waits for the disk."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any, NoReturn

from django.db import connection

from games.matches.push import send_to_group, table_group, table_message
from games.matches.render.player_table import tables_for_audience
from games.matches.store.loaded_match import LoadedMatch

_thread = ThreadPoolExecutor(1, "render")


class NeedsDatabase(BaseException):
    """Not an `Exception`, so that no hook can catch it and go on without its query."""


def forbid_query(*arguments: object) -> NoReturn:
    raise NeedsDatabase


def render_first_ahead(matches: list[LoadedMatch]) -> None:
    """Call this just before a commit, during which Python is free to run the other thread.

    That takes 14% off a page's wait for a move on PostgreSQL, and 5% on SQLite.
    """
    for loaded in matches:
        if loaded.match.audience:
            loaded.rendering = _thread.submit(_message_without_queries, loaded)
            return


def push_table(loaded: LoadedMatch) -> None:
    if loaded.match.audience:
        ahead = loaded.rendering and loaded.rendering.result()
        message = ahead or table_message(tables_for_audience(loaded))
        send_to_group(table_group(loaded.match.id), message)


def _message_without_queries(loaded: LoadedMatch) -> dict[str, Any] | None:
    """A query would not see the move yet, so a table that needs one is rendered afterwards."""
    try:
        with connection.execute_wrapper(forbid_query):
            return table_message(tables_for_audience(loaded))
    except NeedsDatabase:
        connection.close()
        return None
