import pytest
from django.template.loader import render_to_string

from games.http.chart import MOST_POINTS, Series, line_chart


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [
        (0, 50, [0, 20, 40, 60]),
        (0, 3, [0, 1, 2, 3]),
        (1432.5, 1611, [1400, 1450, 1500, 1550, 1600, 1650]),
        (-3, 4, [-4, -2, 0, 2, 4]),
        (7, 7, [7, 8]),
    ],
)
def test_the_ticks_are_round_numbers_around_the_values(low, high, ticks):
    chart = line_chart([Series("Ann", [(0, low), (1, high)])])
    assert [tick.value for tick in chart.ticks] == ticks


def test_all_series_share_the_scales_and_higher_is_further_up():
    chart = line_chart([Series("Ann", [(10, 0), (20, 4)]), Series("Ben", [(30, 1)])], mark=15)
    assert [line.points for line in chart.lines] == ["0,100 50,0", "100,75"]
    assert chart.mark_x == "25"


def test_a_single_point_is_drawn_in_the_middle():
    chart = line_chart([Series("Ann", [(5, 1500)])])
    assert 'x="50%"' in render_to_string("chart.html", {"chart": chart, "title": "Rating"})


def test_thinning_keeps_the_ends_and_a_peak():
    points = [(x, 100 if x == 2501 else 50) for x in range(5001)]
    places = line_chart([Series("Ann", points)]).lines[0].points.split()
    assert len(places) <= MOST_POINTS
    assert "50.02,0" in places
    assert (places[0].split(",")[0], places[-1].split(",")[0]) == ("0", "100")


def test_nothing_is_drawn_without_points():
    assert not render_to_string("chart.html", {"chart": line_chart([Series("Ann", [])])}).strip()


def test_a_label_stays_text():
    html = render_to_string("chart.html", {"chart": line_chart([Series("<b>", [(0, 0)])])})
    assert "<bdi>&lt;b&gt;</bdi>" in html
