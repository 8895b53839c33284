"""The JSON of the calls that list things. A whole match is in `matches/render/api_document.py`."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Struct

from games.catalog import bots
from games.engine.game import AnyGame
from games.engine.options import OptionValue
from games.features.history.placings import Played, Rival
from games.matches.render.api_document import MatchStatus, PlayerDocument, about, players_at
from games.matches.render.public_table import public_table_of
from games.matches.render.tables import PublicTable
from games.matches.store.loaded_match import LoadedMatch

Count = Annotated[int, about("How many there are on all pages.")]
NextPage = Annotated[int | None, about("Null on the last page.")]


class OptionDocument(Struct):
    name: str
    label: str
    values: list[OptionValue]
    default: OptionValue
    default_async: Annotated[OptionValue, about("The default in a match over days.")]


class HouseNumbersDocument(Struct):
    """An option whose value is one text: from `fewest` to `most` words with commas between."""

    name: str
    label: str
    default: Annotated[str, about("A match’s `options` name it only where it differs from this.")]
    words: Annotated[list[str], about("Not every list of them works. A refusal gives the reason.")]
    fewest: int
    most: int


class GameDocument(Struct):
    game: Annotated[str, about("What every other call knows it by.")]
    name: str
    rules: Annotated[int, about("The version of the rules that a new match gets.")]
    seat_counts: list[int]
    options: list[OptionDocument]
    house_numbers: list[HouseNumbersDocument]
    bot_levels: Annotated[list[str], about("Weakest first.")]


class Games(Struct):
    games: list[GameDocument]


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


def game_document(game: AnyGame) -> GameDocument:
    return GameDocument(
        game=game.slug,
        name=game.name,
        rules=game.version,
        seat_counts=list(game.seat_counts),
        options=[
            OptionDocument(
                name=option.name,
                label=option.label,
                values=[choice.value for choice in option.choices],
                default=option.default,
                default_async=game.over_days_options.get(option.name, option.default),
            )
            for option in game.options
        ],
        house_numbers=[
            HouseNumbersDocument(o.name, o.label, o.default, list(o.words), o.fewest, o.most)
            for o in game.house_numbers
        ],
        bot_levels=list(bots.levels(game)),
    )


def listing_of(public: PublicTable) -> Listing:
    return Listing(**_listing_fields(public))


def own_listing_of(loaded: LoadedMatch, user_id: int) -> OwnListing:
    public, seat = public_table_of(loaded), loaded.seat_of(user_id)
    position = seat.position if seat and loaded.match.started_at else None
    # Use the prompts here. In a race, `loaded.turn` would reveal who holds a playable card.
    asked = (
        []
        if public.interruptions.paused
        else [s for s in loaded.seats if loaded.prompt(s.position)]
    )
    clock = None if position is None else public.clocks.get(position)
    return OwnListing(
        **_listing_fields(public),
        seat=position,
        hosting=loaded.match.host_id == user_id,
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


def _listing_fields(public: PublicTable) -> dict[str, Any]:
    return {
        "id": public.id,
        "game": public.game.slug,
        "status": public.status,
        "version": public.version,
        "seats": public.settings.seat_count,
        "options": dict(public.settings.options),
        "speed": public.settings.speed,
        "turn_seconds": public.settings.turn_seconds,
        "rated": public.settings.rated,
        "players": players_at(public),
    }
