from datetime import timedelta

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.features.history.models import Rivalry
from games.features.replays.models import Upload
from games.features.replays.uploads import store_upload
from games.matches.models import Match
from games.matches.play.interruptions import ask_for_pause
from games.matches.render.player_table import tables_for_audience
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import unpack
from games.matches.store.saving import save_locked
from tests.harness.records import as_file, example
from tests.harness.tables import begun, conceded, move_for, played_out, seen_by

pytestmark = pytest.mark.slow


def migrate(*targets):
    executor = MigrationExecutor(connection)
    executor.migrate(targets or executor.loader.graph.leaf_nodes())


def test_a_match_that_was_being_watched_goes_on_after_an_upgrade(transactional_db, ann):
    match_id = begun(ann)
    Match.objects.update(audience=[[ann.pk, "html"]])
    migrate(("games", "0001_initial"), ("accounts", "0001_initial"))
    migrate()
    assert tables_for_audience(LoadedMatch.load(match_id)) == {}
    assert move_for(match_id, ann).match.log_length == 2


def test_an_upgrade_brings_back_the_record_against_deleted_accounts(transactional_db, ann, ben, cy):
    conceded(ann, ben, listed=True, game="battle-royale")
    conceded(cy, ann, ben)
    ben.delete()
    rows = Rivalry.objects.order_by("user", "listed", "opponent")
    counts = rows.values_list("user", "opponent", "listed", "met", "ahead", "behind")
    expected = list(counts.all())
    migrate(("games", "0003_guided_matches"))
    assert len(counts.all()) == len(expected) - 3
    migrate()
    assert list(counts.all()) == expected


def test_an_upgrade_takes_deleted_names_out_of_uploads(transactional_db, ann, ben, cy, client):
    record = client.get(f"/t/{played_out(ann, ben, cy)}/record.json").content
    copy, foreign = store_upload(record), store_upload(as_file(example("mana-mana-3p")))
    Upload.objects.update(original=None)
    ben.delete()
    migrate(("games", "0003_guided_matches"))
    migrate()
    cy.delete()
    kept = {upload.pk: unpack(upload.record) for upload in Upload.objects.all()}
    assert [player.name for player in kept[copy.pk].players] == ["Ann", "", ""]
    assert (kept[copy.pk].log, kept[foreign.pk]) == (
        unpack(copy.record).log,
        unpack(foreign.record),
    )


def test_a_clock_keeps_its_time_if_a_holiday_began_in_a_pause(transactional_db, ann, ben, frozen):
    match_id = begun(ann, ben, speed="async", turn_seconds=24 * 3600)
    for user in (ann, ben):
        ask_for_pause(match_id, user)
    frozen.shift(timedelta(days=5))
    # As the release stored it: the deadline is put off by the holiday's length.
    holiday = ann.holidays.create(starts_at=timezone.now(), ends_at=timezone.now() + timedelta(10))
    table = LoadedMatch.load(match_id)
    table.seats[0].holiday_until = holiday.ends_at
    table.set_deadlines([deadline.later_by(timedelta(10)) for deadline in table.deadlines], None)
    save_locked(table)
    migrate(("games", "0008_link_uploads"))
    migrate()
    assert seen_by(match_id, ann).clock.left == timedelta(days=1)
