"""Checking and storing an uploaded record."""

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from accounts.names import LONGEST_NAME, tidy_name
from games.catalog import bots, find_game
from games.engine.chance import SECRET_BYTES, commitment
from games.engine.game import CHANCE, AnyGame
from games.engine.options import InvalidSetup
from games.engine.reader import UnreadableRecord, read_record
from games.engine.record import Fairness, Player, Record
from games.engine.replay import check, options_of
from games.features.replays.models import KEEP_UPLOADS, Upload
from games.matches.models import Match
from games.matches.refusals import Invalid, NotFound
from games.matches.render.words import fault_in_words
from games.matches.store.log import pack, unpack

MOST_ENTRIES = 5000
# The secret is hashed for every shuffle and roll, so a huge one would take long to check.
LONGEST_SECRET = 8 * SECRET_BYTES
BELIEVABLE_MS = range(2**40)


def store_upload(file: bytes, uploader: User | None = None) -> Upload:
    """Store a record that the rules accept, or say where it is at fault."""
    try:
        record = read_record(file)
        game = find_game(record.game, record.rules)
    except (UnreadableRecord, InvalidSetup) as error:
        raise Invalid(fault_in_words(error)) from None
    _require_valid(game, record)
    record = _cleaned(game, record)
    upload = Upload(uploader=uploader, original=_original_of(record))
    upload.record = pack(_without_names(record, upload.former_players()))
    upload.save(force_insert=True)
    return upload


def find_upload(upload_id: str) -> Upload:
    upload = Upload.objects.filter(pk=upload_id).first()
    if upload is None or upload.kept_until < timezone.now():
        message = _("There is no record at this address. An uploaded one is kept for %d days.")
        raise NotFound(message % KEEP_UPLOADS.days)
    return upload


def delete_old_uploads() -> None:
    Upload.objects.filter(created_at__lt=timezone.now() - KEEP_UPLOADS).delete()


def take_name_out_of_copies(user: User) -> None:
    """This runs while an account is deleted, after its seats have lost their name."""
    for upload in Upload.objects.filter(original__seats__user=user).iterator():
        record = _without_names(unpack(upload.record), upload.former_players())
        Upload.objects.filter(pk=upload.pk).update(record=pack(record))


def _original_of(record: Record) -> Match | None:
    if record.fairness is None:
        return None
    # All the matches of a daily deal have the same secret. Only those that are over have a
    # record, and the name tells them apart.
    ended = Match.objects.filter(game=record.game, ended_at__isnull=False)
    alike = ended.filter(secret=record.fairness.secret).order_by("pk")
    names = [player.name for player in record.players]
    return alike.filter(seats__bot="", seats__name__in=names).first() or alike.first()


def _without_names(record: Record, seats: set[int]) -> Record:
    players = [replace(p, name="") if seat in seats else p for seat, p in enumerate(record.players)]
    return replace(record, players=players)


def _require_valid(game: AnyGame, record: Record) -> None:
    if len(record.log) > MOST_ENTRIES:
        message = _("The log has %(found)d entries, and a replay takes at most %(limit)d.")
        raise Invalid(message % {"found": len(record.log), "limit": MOST_ENTRIES})
    if record.fairness and len(record.fairness.secret) > LONGEST_SECRET:
        raise Invalid(_("The fairness secret is too long to be one."))
    verdict = check(game, record)
    if verdict.template:
        reason = fault_in_words(verdict)
        if verdict.entry is None:
            raise Invalid(reason)
        message = _("Entry %(entry)d, “%(move).40s”, is against the rules. %(reason)s")
        move = tidy_name(record.log[verdict.entry].move[:100])
        raise Invalid(message % {"entry": verdict.entry, "move": move, "reason": reason})
    if all(entry.by == CHANCE for entry in record.log):
        raise Invalid(_("The log stops before the first move, so there is nothing to watch."))


def _cleaned(game: AnyGame, record: Record) -> Record:
    """Keep only what a replay shows. Standings and resignations can't be checked, so they go."""
    secret = bytes.fromhex(record.fairness.secret) if record.fairness else None
    return Record(
        format=record.format,
        game=record.game,
        rules=record.rules,
        options=options_of(game, record),
        players=[
            Player(_short_name(player.name), player.bot if player.bot in bots.LEVELS else None)
            for player in record.players
        ],
        log=[e if (e.ms or 0) in BELIEVABLE_MS else replace(e, ms=None) for e in record.log],
        fairness=None if secret is None else Fairness(commitment(secret), secret.hex()),
    )


def _short_name(name: str) -> str:
    # The name is also cut before tidying, which would be slow on a megabyte of text.
    return tidy_name(name[: 20 * LONGEST_NAME])[:LONGEST_NAME].rstrip()
