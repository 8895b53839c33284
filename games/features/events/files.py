"""An event's standings for a spreadsheet, and its dates for a calendar."""

import csv
import re
from datetime import UTC, datetime, timedelta
from io import StringIO

import icalendar
from django.utils import timezone
from django.utils.translation import gettext as _

from games.features.events.models import Event
from games.features.events.overview import Overview
from games.features.events.times import REMINDER_AHEAD, date_of_round

# A spreadsheet takes a cell that starts with one of these marks for a formula. Where commas are
# decimal marks, it also starts a new cell at each semicolon.
FORMULA = re.compile(r'(^|;)(?=[ "]*[-=+@])')
USUAL_ROUND_MINUTES = 40
YEARS_OF_CLOCK_CHANGES = timedelta(days=5 * 365)


def standings_csv(overview: Overview) -> bytes:
    text = StringIO()
    rows = csv.writer(text)
    rounds = [f"round_{each.number}" for each in overview.rounds]
    rows.writerow(["place", "name", "points", "tie_break", *rounds])
    for line in overview.standings:
        name = FORMULA.sub(r"\1'", line.name)
        rows.writerow([line.place, name, line.points, round(line.tie_break, 2), *line.by_round])
    # Without the byte order mark, Excel garbles every accent.
    return text.getvalue().encode("utf-8-sig")


def calendar(event: Event, link: str) -> bytes:
    """A league whose rounds have dates gets an entry for each."""
    start, file = event.days_after_start(0), icalendar.Calendar()
    file.add("prodid", "-//Tafel//Events//EN")
    file.add("version", "2.0")
    for number in range(1, (event.rounds if event.days_between_rounds else 1) + 1):
        entry = _entry(event, date_of_round(event, number) or start, link)
        title = (
            f"{event.name}: {_('Round %d') % number}" if event.days_between_rounds else event.name
        )
        entry.add("summary", title)
        # All the nights of a season are one entry, which a later file brings up to date.
        entry.add("uid", f"{event.season if event.weekly else event.pk}-{number}@tafel")
        file.add_component(entry)
    file.add_missing_timezones(
        first_date=start.date() - timedelta(days=1), last_date=start.date() + YEARS_OF_CLOCK_CHANGES
    )
    return bytes(file.to_ical())


def _entry(event: Event, start: datetime, link: str) -> icalendar.Event:
    entry, alarm = icalendar.Event(), icalendar.Alarm()
    minutes = event.rounds * (event.round_minutes or USUAL_ROUND_MINUTES)
    # Only a time that repeats needs its zone, to follow the changes of the clocks.
    entry.add("dtstart", event.days_after_start(0) if event.weekly else start.astimezone(UTC))
    entry.add("duration", timedelta(minutes=0 if event.is_league else minutes))
    entry.add("dtstamp", timezone.now())
    entry.add("url", link)
    entry.add("description", link)
    if event.weekly:
        entry.add("rrule", {"freq": "weekly"})
    alarm.add("action", "DISPLAY")
    alarm.add("description", event.name)
    alarm.add("trigger", -REMINDER_AHEAD)
    entry.add_component(alarm)
    return entry
