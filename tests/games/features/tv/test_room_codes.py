import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.test import Client

from games.features.moderation.blocks import block
from games.features.tv.actions import KEPT_FOR, ask_for_code, end_evening, forget_old_evenings
from games.features.tv.codes import table_behind
from games.features.tv.models import Evening
from games.features.tv.screen import ANY_TV
from games.http.limits import WRONG_CODES_OF_AN_ADDRESS, WRONG_CODES_OF_THE_SITE
from games.matches.render import presence
from games.matches.render.tables import PAIRED_TV
from games.matches.setup.seating import close_table, start_match
from tests.harness.tables import begun, conceded, opened, seen_by

WRONG = "AAAAAA"


def typed(code, client=None, address="127.0.0.1", **fields):
    return (client or Client()).post("/join/", {"code": code, **fields}, REMOTE_ADDR=address)


def test_everyone_inside_sees_one_code_and_nobody_else_does(ann, ben, cy, client_of):
    match_id = opened(ann, ben, listed=True)
    page = f"/t/{match_id}/"
    assert not Evening.objects.exists()
    for user in (ann, ben):
        client_of(user).post(f"{page}code/")
    code = Evening.objects.get().spaced_code
    assert re.fullmatch(r"\w{3} \w{3}", code)
    assert not set(code) & set("01258AEILOQUV")
    assert code in client_of(ben).get(page).text
    for path in (page, f"{page}tv/", f"{page}code/"):
        assert code not in client_of(cy).get(path).text + Client().get(path).text


@pytest.mark.parametrize("form", ["{}{}", " {} {} ", "{}-{}"])
def test_a_code_leads_to_a_seat_however_it_is_typed(ann, ben, client_of, form):
    match_id = opened(ann)
    code = form.format(*ask_for_code(match_id, ann).spaced_code.lower().split())
    assert "Take a seat" in Client().get(typed(code).url).text
    assert typed(code, client_of(ben)).url == f"/t/{match_id}/"
    assert seen_by(match_id, ben).you


def test_a_code_gives_no_seat_to_someone_who_is_blocked(ann, ben, client_of):
    match_id = opened(ann)
    block(ann, ben, only_mutes=False)
    typed(ask_for_code(match_id, ann).code, client_of(ben))
    assert seen_by(match_id, ben).you is None


def test_a_code_lasts_while_the_table_is_open_or_its_paired_tv_is_on(ann):
    match_id = opened(ann)
    code = ask_for_code(match_id, ann).code
    start_match(match_id, ann)
    presence.connect(match_id, None, uuid4(), ANY_TV)
    assert typed(code).status_code == 422
    tv, _loaded = presence.connect(match_id, None, uuid4(), PAIRED_TV)
    assert typed(code).url == f"/t/{match_id}/"
    presence.disconnect(match_id, tv)
    assert "No table has this code" in typed(code).text


def test_a_code_that_is_asked_for_during_a_match_lasts_five_minutes(ann, frozen):
    evening = ask_for_code(begun(ann), ann)
    assert table_behind(evening)
    frozen.shift(timedelta(minutes=5, seconds=1))
    assert table_behind(evening) is None


def test_closing_the_table_or_ending_the_code_makes_it_useless(ann):
    for end in (close_table, end_evening):
        code = ask_for_code(match_id := opened(ann), ann).code
        end(match_id, ann)
        assert typed(code, tv="").status_code == 422


def test_only_wrong_codes_count_and_then_a_right_one_waits_too(ann, frozen):
    code = ask_for_code(opened(ann), ann).code
    for _try in range(WRONG_CODES_OF_AN_ADDRESS.most):
        assert typed(code).status_code == 302
        assert "has 6 letters and digits" in typed("B").text
        assert f'value="{WRONG}"' in typed(WRONG).text
    assert typed(code).status_code == 429
    assert typed(code, address="10.0.0.2").status_code == 302
    frozen.shift(timedelta(seconds=WRONG_CODES_OF_AN_ADDRESS.seconds))
    assert typed(code).status_code == 302


@pytest.mark.slow
def test_many_addresses_share_one_limit(db, frozen):
    tries = range(WRONG_CODES_OF_THE_SITE.most + 1)
    answers = [typed(WRONG, address=f"10.0.0.{number}").status_code for number in tries]
    assert answers == [422] * WRONG_CODES_OF_THE_SITE.most + [429]


@pytest.mark.slow
def test_one_address_cannot_use_up_the_sites_limit(ann, frozen):
    code = ask_for_code(opened(ann), ann).code
    for number in range(WRONG_CODES_OF_THE_SITE.most + 1):
        typed(WRONG, address=f"2001:db8::{number:x}")
    assert typed(code).status_code == 302


def test_an_evening_is_forgotten_a_week_after_its_last_match(ann, ben, cy, frozen):
    ask_for_code(conceded(ann, ben, cy), ann)
    going_on = ask_for_code(begun(ann), ann)
    forget_old_evenings()
    assert Evening.objects.count() == 2
    frozen.shift(KEPT_FOR + timedelta(seconds=1))
    forget_old_evenings()
    assert Evening.objects.get() == going_on
