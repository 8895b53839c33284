from datetime import timedelta

import pytest
from django.test.signals import template_rendered
from django.utils import translation

from accounts.guests import merge_guest
from games.features.chat.actions import say
from games.features.chat.lines import MOST_SHOWN, line_message
from games.features.chat.models import Message, unread_by
from games.features.chat.views import chat_box
from games.features.invitations.actions import invite
from games.features.moderation.blocks import block
from games.features.moderation.sanctions import impose
from games.matches.refusals import Forbidden, Invalid
from games.matches.setup.seating import leave_seat
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, conceded, guest, opened, person

PANEL = {"HX-Request": "true"}


def heard(client, match_id, query=""):
    box = client.get(f"/t/{match_id}/chat/{query}", headers=PANEL).context["chat"]
    return [str(line) for line in box["lines"]]


@pytest.mark.parametrize("table", [opened, begun, conceded])
def test_players_talk_before_during_and_after_a_match(ann, ben, cy, client_of, table):
    match_id = table(ann, ben, cy)
    client_of(ann).post(f"/t/{match_id}/chat/", {"text": "  Hello\nthere "})
    client_of(ben).post(f"/t/{match_id}/chat/", {"phrase": "good-luck"})
    assert heard(client_of(cy), match_id) == ["Hello there", "Good luck!"]


def test_spectators_talk_apart(ann, ben, cy, client, client_of):
    match_id = opened(ann, ben)
    invite(match_id, ann, "Cy")
    say(match_id, ann, text="among players")
    client.post(f"/t/{match_id}/chat/", {"text": "among spectators"})
    assert heard(client_of(ben), match_id) == ["among players"]
    assert heard(client_of(cy), match_id) == heard(client, match_id) == ["among spectators"]
    players_line = Message.objects.get(author=ann)
    assert client_of(cy).get(f"/t/{match_id}/chat/{players_line.pk}/").status_code == 404


def test_a_phrase_is_put_into_words_by_its_reader(ann, monkeypatch):
    message = say(opened(ann), ann, phrase="hello", text="ignored")
    assert (message.text, str(message)) == ("", "Hello!")
    monkeypatch.setattr(translation._trans, "gettext", {"Hello!": "Hallo!"}.get)
    assert str(message) == "Hallo!"


def test_unread_marks_last_until_the_chat_is_opened(ann, ben, client_of):
    match_id, reader = begun(ann, ben, speed="async"), client_of(ann)
    for user in (ben, ben, ann):
        say(match_id, user, phrase="hello")
    heard(reader, match_id, "?closed")
    assert reader.get(f"/t/{match_id}/").context["chat"]["unread"] == 2
    assert "Unread messages" in reader.get("/").text
    heard(reader, match_id)
    assert reader.get(f"/t/{match_id}/").context["chat"]["unread"] == 0
    assert "Unread messages" not in reader.get("/").text


def test_guests_and_new_accounts_have_only_phrases_at_listed_tables(frozen, db):
    new, gus = person("Newcomer"), guest("Gus")
    listed, private = opened(new, gus, listed=True), opened(new, gus)
    for user in (new, gus):
        with pytest.raises(Forbidden):
            say(listed, user, text="Buy my coins")
        say(listed, user, phrase="hello")
        say(private, user, text="Hello")
    frozen.shift(timedelta(days=1))
    say(listed, new, text="At last")
    with pytest.raises(Forbidden):
        say(listed, gus, text="At last")


@pytest.mark.parametrize(
    "said", [{"text": "x" * 301}, {"text": " \u202e\0 "}, {"phrase": "insult"}]
)
def test_what_cannot_be_said_is_refused(ann, said):
    with pytest.raises(Invalid):
        say(opened(ann), ann, **said)


def test_past_the_rate_the_words_are_refused_and_kept(ann, client_of, frozen):
    client, path = client_of(ann), f"/t/{opened(ann)}/chat/"
    answers = [client.post(path, {"text": f"Line {number}"}) for number in range(7)]
    assert [answer.status_code for answer in answers] == [302] * 6 + [429]
    assert 'value="Line 6"' in answers[-1].text


@pytest.mark.parametrize("only_mutes", [True, False])
def test_the_muted_and_the_blocked_are_not_heard_and_cannot_tell(
    ann, ben, cy, client_of, only_mutes
):
    match_id = begun(ann, ben, cy)
    block(ann, ben, only_mutes=only_mutes)
    say(match_id, ben, text="Boo")
    assert client_of(ann).get(f"/t/{match_id}/").context["chat"]["unread"] == 0
    assert [heard(client_of(user), match_id) for user in (ann, ben, cy)] == [[], ["Boo"], ["Boo"]]


def test_what_a_guest_has_read_stays_read_after_logging_in(ann, ben, client_of):
    gus = guest("Gus")
    match_id = begun(ann, gus)
    say(match_id, ann, text="Hi")
    client_of(gus).get(f"/t/{match_id}/chat/")
    merge_guest(gus, ben)
    assert not unread_by(ben).exists()


def test_a_line_is_rendered_once_for_each_language_however_many_read_it(
    ann, ben, cy, client_of, settings, django_capture_on_commit_callbacks
):
    match_id, rendered = begun(ann, ben, cy), []

    def note(template, **kwargs):
        rendered.append(template.name)

    template_rendered.connect(note)
    with django_capture_on_commit_callbacks(execute=True):
        say(match_id, ann, text="Once")
    assert rendered == ["chat/line.html"] * len(settings.LANGUAGES)
    assert [heard(client_of(user), match_id) for user in (ann, ben, cy)] == [["Once"]] * 3
    assert rendered.count("chat/line.html") == len(settings.LANGUAGES)


@pytest.mark.parametrize("earlier", [2, MOST_SHOWN + 2])
@pytest.mark.parametrize("change", ["none", "missed", "hidden", "deleted", "renamed", "unseated"])
def test_a_pushed_line_follows_a_page_only_if_nothing_else_has_changed(
    ann, ben, cy, moderator, earlier, change
):
    match_id = opened(ann, ben, cy)
    said = {"match_id": match_id, "room": "players", "author": ben, "text": "Hi"}
    lines = Message.objects.bulk_create(Message(**said) for _ in range(earlier))
    block(cy, ben, only_mutes=True)
    shown = chat_box(LoadedMatch.load(match_id), cy)["digest"]
    {
        "none": lambda: None,
        "missed": lambda: say(match_id, ann, text="Lost"),
        "hidden": lambda: impose(moderator, ben, "hiding", "Rude", None, messages=lines[-2:-1]),
        "deleted": lines[-2].delete,
        "renamed": lambda: impose(moderator, ben, "renaming", "Rude", None),
        "unseated": lambda: leave_seat(match_id, cy),
    }[change]()
    new = say(match_id, cy, text="New")
    pushed = line_message(LoadedMatch.load(match_id), new.room, new.pk)
    assert (pushed["before"] == shown) == (change == "none")
    assert pushed["after"] == chat_box(LoadedMatch.load(match_id), cy)["digest"]


def test_a_line_that_is_hidden_before_it_is_pushed_stays_hidden(ann, moderator):
    line = say(match_id := opened(ann), ann, text="Rude")
    impose(moderator, ann, "hiding", "Rude", None, messages=[line])
    assert "Rude" not in str(line_message(LoadedMatch.load(match_id), line.room, line.pk))


def test_a_closed_panel_says_how_far_it_had_read(ann, ben, client_of):
    match_id, reader = begun(ann, ben), client_of(ann)
    first, second, _third = (say(match_id, ben, phrase="hello").pk for _ in range(3))
    for read, unread in [("junk", 3), (second, 1), (first, 1), (10**30, 0)]:
        heard(reader, match_id, f"?closed={read}")
        assert unread_by(ann).count() == unread
    say(match_id, ben, phrase="bye")
    assert unread_by(ann).count() == 1
