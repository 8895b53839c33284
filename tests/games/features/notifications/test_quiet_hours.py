from datetime import datetime, timedelta

import pytest

from tests.harness.notices import keep_quiet


@pytest.mark.parametrize(
    ("zone", "hours", "turn_at", "told_at"),
    [
        ("Europe/Berlin", (22, 8), "2027-03-26T23:00+01:00", "2027-03-27T08:00+01:00"),
        ("Europe/Berlin", (22, 8), "2027-03-27T23:00+01:00", "2027-03-28T08:00+02:00"),
        ("Europe/Berlin", (22, 8), "2027-10-30T23:00+02:00", "2027-10-31T08:00+01:00"),
        # That night has no two o'clock.
        ("Europe/Berlin", (22, 2), "2027-03-27T23:00+01:00", "2027-03-28T03:00+02:00"),
        ("Asia/Kathmandu", (9, 17), "2027-06-01T09:07+05:45", "2027-06-01T17:00+05:45"),
        ("Asia/Kathmandu", (9, 17), "2027-06-01T17:07+05:45", "2027-06-01T17:17+05:45"),
    ],
)
def test_a_notice_waits_for_the_end_of_quiet_hours_on_the_persons_own_clock(
    over_days, ann, inbox, frozen, wait_and_notify, zone, hours, turn_at, told_at
):
    turn_at, told_at = datetime.fromisoformat(turn_at), datetime.fromisoformat(told_at)
    frozen.move_to(turn_at.timestamp())
    keep_quiet(ann, zone, *hours)
    over_days()
    wait_and_notify((told_at - turn_at - timedelta(seconds=1)).total_seconds())
    assert inbox == []
    wait_and_notify(1)
    assert len(inbox) == 1


def test_turning_quiet_hours_off_lets_a_notice_go(
    over_days, ann, inbox, frozen, client_of, wait_and_notify
):
    frozen.move_to("2027-01-05T23:00+00:00")
    keep_quiet(ann, "UTC")
    over_days()
    wait_and_notify(minutes=30)
    hours = {"quiet_from": "22:00:00", "quiet_until": "08:00:00"}
    client_of(ann).post("/notices/", {"mail": "turn", **hours})
    wait_and_notify(0)
    assert len(inbox) == 1
