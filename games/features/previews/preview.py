"""What a table's link says of it. For a private table, that is never a name or a result."""

from zlib import crc32

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from games.matches.models import Speed, Status
from games.matches.store.loaded_match import LoadedMatch


class Place(Struct, frozen=True):
    rank: int
    name: str
    score: int
    # For a name that the picture's font has no letters for.
    seat_name: str


class Preview(Struct, frozen=True):
    game: str
    package: str
    title: str
    description: str
    # The picture's line under the game's name.
    caption: str
    # For each seat of an open table, whether it is taken.
    seats: tuple[bool, ...] = ()
    places: tuple[Place, ...] = ()

    @property
    def version(self) -> int:
        """Chat apps keep a picture by its address, so that must change when the picture does."""
        return crc32(repr(self).encode())


def preview_of(loaded: LoadedMatch, *, for_player: bool = False) -> Preview:
    match, game = loaded.match, loaded.game
    if match.status == Status.OPEN:
        return _invitation(loaded)
    if match.status == Status.FINISHED and not match.annulled and (match.listed or for_player):
        return _result(loaded)
    caption = _("This table is closed")
    if match.started_at:
        caption = _("The match is over") if match.is_over else _("Being played now")
    title = _("A match of %(game)s") % {"game": game.name}
    return Preview(game.name, game.package, title, caption, caption)


def _invitation(loaded: LoadedMatch) -> Preview:
    game, count, taken = loaded.game, loaded.match.seat_count, len(loaded.seats)
    free = count - taken
    text = ngettext("%(free)d of %(all)d seats is free", "%(free)d of %(all)d seats are free", free)
    caption = text % {"free": free, "all": count} if free else _("Every seat is taken")
    return Preview(
        game.name,
        game.package,
        title=_("Come and play %(game)s") % {"game": game.name},
        description=f"{caption} · {Speed(loaded.match.speed).label}",
        caption=caption,
        seats=tuple(position < taken for position in range(count)),
    )


def _result(loaded: LoadedMatch) -> Preview:
    game = loaded.game
    places = tuple(
        Place(seat.rank or 0, seat.shown_name, seat.score or 0, _("Seat %d") % (seat.position + 1))
        for seat in sorted(loaded.seats, key=lambda seat: (seat.rank or 0, seat.position))
    )
    winners = [place.name for place in places if place.rank == 1]
    title = _("The result of %(game)s") % {"game": game.name}
    if len(winners) == 1:
        title = _("%(name)s wins %(game)s") % {"name": winners[0], "game": game.name}
    description = ", ".join(f"{place.rank}. {place.name} ({place.score})" for place in places)
    return Preview(game.name, game.package, title, description, "", places=places)
