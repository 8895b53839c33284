"""Whatever people type stays text, on every page, desk screen and mail."""

import pytest
from django.test import Client

from accounts.models import Sanction, User
from games.features.chat.models import Message
from games.features.invitations.actions import invite
from games.features.moderation.models import Report
from games.matches.play.interruptions import resign
from games.matches.setup.seating import start_match, take_seat
from tests.harness.notices import give_address, text_of

NASTY = "<b>\u202e\0\"'&{{7*7}}"
LONG = f"{NASTY} {'W' * 250}"


def assert_text(html):
    assert '<b>"' not in html
    assert not {"\u202e", "\0"} & set(html)


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["live", "async"])
def test_it_breaks_no_page_screen_or_mail(ann, admin, client_of, smtp, wait_and_notify, speed):
    troll, reader, desk = Client(), client_of(ann), client_of(admin)
    give_address(ann)
    setup = {"seats": 2, "turn_seconds": 0, "audience": "private", "role": "player"}
    form = troll.get(f"/games/battle-royale/new/?speed={speed}").context["form"]
    fields = {name: field.initial for name, field in form.fields.items()} | setup
    table = troll.post(f"/games/battle-royale/new/?speed={speed}", {**fields, "name": NASTY}).url
    match_id, guest = table.split("/")[2], User.objects.get(is_guest=True)
    invite(match_id, guest, "Ann")
    wait_and_notify(1)
    if take_seat(match_id, ann).match.status == "open":
        start_match(match_id, guest)

    troll.post(f"{table}chat/", {"text": LONG})
    reader.post(f"{table}note/", {"note": LONG})
    about = f"{table}chat/{Message.objects.get().pk}/"
    reader.post(about, {"topic": "message", "ground": "spam", "remark": LONG, "distance": ""})
    report = f"/admin/reports/{Report.objects.get().pk}/"
    desk.post(report, {"measure": "mute", "days": 1, "reason": LONG})
    troll.post(f"/accounts/standing/{Sanction.objects.get().pk}/appeal/", {"text": LONG})
    desk.post(
        "/admin/site/", {"signups": "open", "guests": True, "new_matches": True, "banner": NASTY}
    )
    desk.post(f"/admin/matches/{match_id}/", {"deed": "extend", "minutes": 5, "reason": LONG})
    resign(match_id, guest)
    wait_and_notify(hours=1)

    appeal = f"/admin/reports/{Report.objects.get(topic='appeal').pk}/"
    desk_pages = [
        "log/",
        "people/",
        f"people/{guest.pk}/",
        f"matches/{match_id}/",
        "reports/",
        "site/",
    ]
    searches = [f"/admin/{screen}/?q=%00%E2%80%AE<b>" for screen in ("people", "matches")]
    own = ["", "me/", "me/history/", "me/opponents/", "accounts/standing/"]
    for client, paths in [
        (reader, [table, f"{table}chat/", f"{table}replay/", about, *(f"/{page}" for page in own)]),
        (troll, [table, "/me/", "/accounts/standing/"]),
        (desk, [report, appeal, "/admin/accounts/user/", *searches]),
        (desk, [f"/admin/{page}" for page in desk_pages]),
    ]:
        for path in paths:
            page = client.get(path)
            assert page.status_code == 200, path
            assert_text(page.text)
    assert "&lt;b&gt;&quot;&#x27;&amp;{{7*7}}" in desk.get(report).text
    assert smtp.messages[0]["Subject"] == "<b>\"'&{{7*7}} invites you to Battle Royale"
    for mail in smtp.messages:
        assert_text(text_of(mail, "html"))
