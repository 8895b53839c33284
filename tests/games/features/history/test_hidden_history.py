"""Zelda keeps her history to herself, and Ann, whom she has played, does not."""

import pytest

from accounts.models import User
from tests.harness.tables import conceded, person
from tests.harness.visitor import without_tokens

PUBLIC_DUEL = {"game": "battle-royale", "listed": True, "rated": True}


@pytest.fixture
def zelda(db):
    return User.objects.create_user("Zelda", history_visible_to="nobody")


def all_about_ann(browser, zelda):
    queries = ["opponent=zelda", "opponent=ZEL", "opponent=e", f"opponent_id={zelda.pk}"]
    paths = ["", "history/", "opponents/", *(f"history/?{query}" for query in queries)]
    return without_tokens("".join(browser.get(f"/@Ann/{path}").text for path in paths))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("audience", "seen_by"),
    [
        ("everyone", "Ann Zelda Cy Ben visitor"),
        ("opponents", "Ann Zelda Cy"),
        ("nobody", "Ann Zelda"),
    ],
)
def test_an_opponents_pages_show_no_more_than_her_own(
    ann, ben, cy, zelda, client, client_of, audience, seen_by
):
    User.objects.filter(pk=zelda.pk).update(history_visible_to=audience)
    hers, other = conceded(zelda, ann, **PUBLIC_DUEL), conceded(ann, ben, **PUBLIC_DUEL)
    conceded(cy, zelda, **PUBLIC_DUEL)
    conceded(ben, gone := person("Gone"), **PUBLIC_DUEL)
    gone.delete()
    browsers = {user.name: client_of(user) for user in (ann, zelda, cy, ben)} | {"visitor": client}
    for name, browser in browsers.items():
        pages, may = all_about_ann(browser, zelda), name in seen_by.split()
        assert (hers in pages, "Zelda" in pages, other in pages) == (may, may, True), name
        chart = browser.get("/@Ann/").context["chart"]
        assert chart.ends[1] == ("2 rated matches" if may else "1 rated match")


def test_whoever_sat_at_the_table_still_finds_that_match(ann, cy, zelda, client_of):
    shared, without = conceded(ann, cy, zelda, listed=True), conceded(ann, zelda, **PUBLIC_DUEL)
    pages = all_about_ann(client_of(cy), zelda)
    assert (shared in pages, without in pages) == (True, False)
    opponents = client_of(cy).get("/@Ann/opponents/").context["opponents"]
    assert [opponent.name for opponent in opponents] == ["Cy"]


def test_her_rating_is_public_but_not_how_often_she_plays(ann, zelda, client, client_of):
    for _ in range(3):
        conceded(zelda, ann, **PUBLIC_DUEL)
    profile, board = client.get("/@Zelda/").text, "/leaderboards/?game=battle-royale"
    assert str(zelda.ratings.get().points) in profile
    assert "3 matches" not in profile
    assert [b.get(board).text.count("<td>3</td>") for b in (client, client_of(zelda))] == [1, 2]


def test_a_chart_leaves_out_private_matches_for_others(ann, ben, client, client_of):
    private = {**PUBLIC_DUEL, "listed": False}
    conceded(ann, ben, **private)
    assert client.get("/@Ann/").context["chart"] is None
    public = conceded(ben, ann, **PUBLIC_DUEL)
    conceded(ann, ben, **private)
    theirs, own = (b.get("/@Ann/").context["chart"].lines[0] for b in (client, client_of(ann)))
    assert (len(theirs.points.split()), len(own.points.split())) == (2, 4)
    assert theirs.last == ann.placings.get(match=public).points != own.last
