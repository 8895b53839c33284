from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import utc_today
from games.features.dashboard.health import checks
from games.features.dashboard.models import Census, count_today
from games.http.admin import screen
from games.http.chart import Series, line_chart

DAYS_SHOWN = 30


def dashboard(request: HttpRequest) -> HttpResponse:
    count_today()
    days = list(
        Census.objects.filter(day__gt=utc_today() - timedelta(days=DAYS_SHOWN)).order_by("day")
    )
    ends = date_format(days[0].day, "MONTH_DAY_FORMAT"), _("Today")
    titles = {
        "players": _("Players"),
        "matches": _("Matches begun"),
        "open_reports": _("Open reports"),
    }
    charts = []
    for field, title in titles.items():
        points = [(census.day.toordinal(), getattr(census, field)) for census in days]
        chart = line_chart([Series(title, points)], ends=ends) if len(days) > 1 else None
        charts.append((title, points[-1][1], chart))
    return screen(request, "dashboard/page.html", "dashboard", charts=charts, checks=checks())
