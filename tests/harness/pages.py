"""Every kind of page, as HTML. Matches in progress and replays have browser tests of their own."""

from django.contrib.auth.models import AnonymousUser
from django.template.loader import render_to_string
from django.test import Client, RequestFactory
from django.utils import translation

from accounts.links import first_admin_path
from accounts.models import User
from games.catalog import current_games
from games.features.chat.actions import say
from games.features.friends.actions import star
from games.features.invitations.actions import invite
from games.features.notifications.choices import unsubscribe_key
from games.features.notifications.digest import digest_of
from games.features.notifications.models import Notice, NoticeChoices
from games.features.reviews.actions import ask_for_review
from games.features.site_settings.models import current_look
from tests.access.table import ADMIN, BANNED, GUEST, MODERATOR, OTHER, PLAYER, ROUTES, VISITOR
from tests.access.world import World
from tests.accounts.steps import PASSWORD, SECOND_STEP, log_in, pair, reauthenticate
from tests.harness.alerts import come_online
from tests.harness.notices import give_address
from tests.harness.tables import begun, conceded, guest, opened, person

# These lead to a match, or to a page that another route shows.
ELSEWHERE = {"table", "replay", "uploaded", "review", "next-match", "admin:view_on_site"}
ELSEWHERE |= {"favicon", "logo", "own-profile", "own-history", "own-opponents", "first-admin"}
# This page is django-ninja's, in English only. It has a browser test of its own.
ELSEWHERE |= {"api-reference"}
FIRST_CHOICE = (PLAYER, GUEST, MODERATOR, ADMIN, BANNED, OTHER, VISITOR)
# What a route's first try doesn't show: who asks, the path, and what they post.
VARIANTS = [
    (VISITOR, "/", None),
    (VISITOR, "/t/{open}/", None),
    (PLAYER, "/t/{open}/", None),
    (PLAYER, "/t/{full}/", None),
    (OTHER, "/t/{invited}/", None),
    (OTHER, "/", None),
    (OTHER, "/me/", None),
    (PLAYER, "/players/", None),
    (VISITOR, "/challenge/?to=extra&q=e", None),
    (PLAYER, "/me/history/?opponent=e", None),
    (PLAYER, "/me/history/?opponent_id={extra}", None),
    (GUEST, "/me/", None),
    (GUEST, "/accounts/settings/", None),
    (GUEST, "/accounts/settings/account/", None),
    (PLAYER, "/accounts/holiday/", {"days": 99}),
    (BANNED, "/accounts/standing/", None),
    (VISITOR, "/accounts/guest/{guest_key}/", None),
    (VISITOR, "/accounts/login/", {"login": "player", "password": "wrong"}),
    (VISITOR, "/accounts/signup/", {"username": "admin", "password1": "1", "password2": "2"}),
    (VISITOR, "/notices/unsubscribe/{unsubscribe}/", None),
    (VISITOR, "/about/privacy/", None),
    (VISITOR, "/about/imprint/", None),
    (VISITOR, "/nowhere/", None),
    (VISITOR, "/replays/new/", {}),
    (VISITOR, "/t/{over}/rematch/", {}),
    (PLAYER, "/t/{played}/review/", None),
    (PLAYER, "/accounts/tokens/new/", {"label": "Mine"}),
    (MODERATOR, "/admin/people/?q=e", None),
    (MODERATOR, "/admin/matches/{over}/", {"deed": "annul", "reason": "Because"}),
    (MODERATOR, "/admin/matches/{playing}/", {"deed": "extend", "reason": "Because"}),
    *((VISITOR, f"/games/{slug}/rules/", None) for slug in current_games()),
    *((VISITOR, f"/games/{slug}/new/", None) for slug in current_games()),
    (PLAYER, "/games/manga-manga/new/?speed=async", None),
]


class Album:
    def __init__(self):
        self.first_admin = first_admin_path()
        self.world = world = World()
        player, other, extra = world.people[PLAYER], world.people[OTHER], person("extra")
        give_address(player)
        come_online(player, extra, world.people[GUEST])
        star(player, extra)
        invited = opened(player, speed="async", turn_seconds=86400, listed=True)
        invite(invited, player, other.name)
        for slug in current_games():
            begun(player, extra, game=slug, speed="async", turn_seconds=86400, listed=True)
        begun(extra, player, speed="async")
        for _ in range(9):
            conceded(player, extra, game="battle-royale", rated=True)
        conceded(player, guest("extra"), game="battle-royale")
        ask_for_review(world.names["played"], player)
        say(world.names["playing"], player, phrase="good-luck")
        full = opened(player, extra, game="manga-manga", seats=6)
        unsubscribe = unsubscribe_key(player)
        world.names |= {"invited": invited, "full": full}
        world.names |= {"unsubscribe": unsubscribe}

    def pages(self, language):
        """By a name that is the same in every language."""
        found, seen = {}, set()
        browsers = {role: self._browser(role, language) for role in FIRST_CHOICE}
        for role, path, posted in [*self._first_tries(), *VARIANTS]:
            browser, address = browsers[role], self.world.fill(path)
            get = posted is None
            answer = browser.get(address, follow=True) if get else browser.post(address, posted)
            query = "" if get and answer.redirect_chain else answer.request["QUERY_STRING"]
            final = (role, answer.request["PATH_INFO"], query, get)
            if "<html" in answer.content[:200].decode(errors="replace") and final not in seen:
                found[f"{role} {'GET' if get else 'POST'} {path}"] = answer.text
            seen.add(final)
        return found | self._two_step(language) | self._without_a_route(language)

    def _browser(self, role, language):
        browser = self.world.browser(role)
        browser.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        if role == PLAYER:
            reauthenticate(browser)
        return browser

    def _first_tries(self):
        for name, tries in ROUTES.items():
            if tries and name not in ELSEWHERE and not tries[0].path.startswith("/api/"):
                role = next((role for role in FIRST_CHOICE if role in tries[0].allowed), VISITOR)
                yield role, tries[0].path, None

    def _two_step(self, language):
        user = User.objects.create_user("careful", password=PASSWORD)
        own, other = (Client(headers={"Accept-Language": language}) for _ in range(2))
        log_in(own, user.name)
        pair(own)
        log_in(other, user.name)
        parts = ["recovery-codes/", "", "totp/deactivate/"]
        found = {f"two-step/{part}": own.get(f"/accounts/two-step/{part}").text for part in parts}
        found["second step"] = other.get(SECOND_STEP).text
        user.delete()
        admins = User.objects.filter(pk=self.world.people[ADMIN].pk)
        admins.update(is_superuser=False)
        found["first admin"] = other.get(self.first_admin).text
        admins.update(is_superuser=True)
        return found

    def _without_a_route(self, language):
        player, request = self.world.people[PLAYER], RequestFactory().get("/")
        request.user = AnonymousUser()
        notices = list(Notice.objects.filter(user=player, channel="mail"))
        with translation.override(language):
            letter = {"digest": digest_of(notices, NoticeChoices(user=player)), "name": "player"}
            look = {"look": current_look()}
            letter |= {**look, "site": "", "stop": "/", "headline": letter["digest"].headline}
            return {
                **{name: render_to_string(name, look) for name in ("400.html", "500.html")},
                **{
                    name: render_to_string(name, request=request)
                    for name in ("403.html", "403_csrf.html", "429.html")
                },
                "reconnecting": render_to_string(
                    "app/offline.html", {**look, "reconnecting": True}
                ),
                "mail": render_to_string("notifications/mail.html", letter),
            }
