"""Matches in brief, for the lobby, one's own list and the history."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Struct

from games.engine.options import OptionValue
from games.features.history.placings import Played, Rival
from games.matches.render.document import MatchStatus, PlayerDocument, about, players_at
from games.matches.render.public_table import scene_of
from games.matches.render.tables import Scene
from games.matches.store.loaded_match import Table

Count = Annotated[int, about("How many there are on all pages.")]
NextPage = Annotated[int | None, about("Null on the last page.")]


class Listing(Struct):
    """A table, without its position."""

    id: str
    game: str
    status: MatchStatus
    version: int
    seats: int
    options: dict[str, OptionValue]
    speed: str
    turn_seconds: int | None
    rated: Annotated[bool, about("A program can’t join a rated table in the lobby.")]
    players: list[PlayerDocument]


class LobbyDocument(Struct):
    open: Annotated[list[Listing], about("Those that have yet to begin.")]
    playing: Annotated[list[Listing], about("Those that someone is at now, to be watched.")]


class OwnListing(Listing):
    """A table that you host, sit at or are invited to."""

    seat: Annotated[int | None, about("Null until the seats are drawn, or if you only host.")]
    hosting: bool
    invited: Annotated[bool, about("A seat is held for you: join or decline.")]
    waiting_for: Annotated[list[int], about("The seats that are asked. A race asks all in it.")]
    your_turn: Annotated[bool, about("Your seat is among them.")]
    deadline: Annotated[datetime | None, about("When your own clock runs out.")]


class OwnMatches(Struct):
    matches: list[OwnListing]
    count: Count
    next_page: NextPage


class PlayedDocument(Struct):
    """A finished match, from your side."""

    id: str
    game: str
    speed: str
    ended_at: datetime
    rank: int
    score: int
    rating_change: Annotated[int | None, about("Null if the match was unrated.")]
    rivals: list[Rival]


class History(Struct):
    matches: list[PlayedDocument]
    count: Count
    next_page: NextPage


def listing_of(scene: Scene) -> Listing:
    return Listing(**_in_brief(scene))


def own_listing_of(table: Table, user_id: int) -> OwnListing:
    scene, seat = scene_of(table), table.seat_of(user_id)
    position = seat.position if seat and table.match.started_at else None
    # From the prompts, since `table.turn` would show who holds a playable card.
    asked = (
        [] if scene.interruptions.paused else [s for s in table.seats if table.prompt(s.position)]
    )
    clock = None if position is None else scene.clocks.get(position)
    return OwnListing(
        **_in_brief(scene),
        seat=position,
        hosting=table.match.host_id == user_id,
        invited=seat is not None and seat.reserved,
        waiting_for=[other.position for other in asked],
        your_turn=seat is not None and seat in asked and not seat.resigned,
        deadline=clock.ends_at if clock else None,
    )


def played_document(played: Played) -> PlayedDocument:
    return PlayedDocument(
        id=played.match_id,
        game=played.game.slug,
        speed=played.speed,
        ended_at=played.ended_at,
        rank=played.rank,
        score=played.score,
        rating_change=played.change,
        rivals=played.rivals,
    )


def _in_brief(scene: Scene) -> dict[str, Any]:
    return {
        "id": scene.id,
        "game": scene.game.slug,
        "status": scene.status,
        "version": scene.version,
        "seats": scene.settings.seat_count,
        "options": dict(scene.settings.options),
        "speed": scene.settings.speed,
        "turn_seconds": scene.settings.turn_seconds,
        "rated": scene.settings.rated,
        "players": players_at(scene),
    }
