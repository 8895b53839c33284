"""Who may do what: every route of the site, by its name.

`{playing}` and the like are filled in from `world.py`. The player hosts every table there, and the
other player sits at none. Nobody has two-step login.
"""

from typing import NamedTuple

VISITOR, GUEST, PLAYER, OTHER, BANNED, MODERATOR, ADMIN = ROLES = (
    *("visitor", "guest", "player", "other", "banned", "moderator", "admin"),
)
EVERYONE = set(ROLES)
NOT_BANNED = EVERYONE - {BANNED}
KNOWN = NOT_BANNED - {VISITOR}
ACCOUNTS = KNOWN - {GUEST}
STAFF = {MODERATOR, ADMIN}
NOBODY = set()
REASON = {"reason": "Because"}


class Try(NamedTuple):
    path: str
    allowed: set
    post: dict | None = None


SITE = {
    "home": [Try("/", NOT_BANNED)],
    "healthz": [Try("/healthz", EVERYONE)],
    "lobby-socket": [Try("/socket", NOT_BANNED)],
    "alert-socket": [Try("/alerts/socket", NOT_BANNED)],
    "dismiss-alert": [Try("/alerts/dismiss/", NOT_BANNED, {"key": "any"})],
    "table-socket": [Try("/t/{playing}/socket", NOT_BANNED)],
    "livez": [Try("/livez", EVERYONE)],
    "readyz": [Try("/readyz", EVERYONE)],
    "metrics": [Try("/metrics", STAFF)],
    "favicon": [Try("/favicon.ico", EVERYONE)],
    "manifest": [Try("/manifest.webmanifest", EVERYONE)],
    "service-worker": [Try("/service-worker.js", EVERYONE)],
    "bundle": [Try("/static/bundles/old/site/base.css,site/controls.css", EVERYONE)],
    "offline": [Try("/offline/", EVERYONE)],
    "help": [Try("/help/", EVERYONE)],
    "site-page": [Try("/about/conduct/", EVERYONE)],
    "accent": [Try("/static/accent/aa2200.css", EVERYONE)],
    "logo": [Try("/static/logo/old/medium.png", EVERYONE)],
    "site-preview": [Try("/preview.jpg", NOT_BANNED)],
    "welcome": [Try("/welcome/{admission}/", NOT_BANNED), Try("/welcome/guess/", NOBODY)],
    "leaderboard": [Try("/leaderboards/", NOT_BANNED)],
    "next-match": [Try("/next/", NOT_BANNED)],
    "turn-count": [Try("/next/count", EVERYONE)],
    "own-profile": [Try("/me/", NOT_BANNED)],
    "own-history": [Try("/me/history/", NOT_BANNED)],
    "own-hosted": [Try("/me/hosted/", NOT_BANNED)],
    "own-opponents": [Try("/me/opponents/", NOT_BANNED)],
    "profile": [Try("/@player/", NOT_BANNED)],
    "history": [Try("/@player/history/", NOT_BANNED)],
    "opponents": [Try("/@player/opponents/", NOT_BANNED)],
    "about-account": [Try("/@extra/concern/", KNOWN, {"distance": "block"})],
    "players": [Try("/players/?q=pla", NOT_BANNED)],
    "star": [Try("/@extra/star/", KNOWN, {"star": "on"})],
    "challenge": [Try("/challenge/?to=extra", NOT_BANNED)],
    "rules": [Try("/games/mana-mana/rules/", NOT_BANNED)],
    "new-table": [Try("/games/mana-mana/new/", NOT_BANNED)],
    "play-bots": [Try("/games/mana-mana/play/", NOT_BANNED, {})],
    "search": [
        Try("/play/", NOT_BANNED),
        # The player and the guest are in a live match.
        Try("/play/", NOT_BANNED - {PLAYER, GUEST}, {"command": "start", "games": "mana-mana"}),
    ],
    "daily": [Try("/daily/", NOT_BANNED)],
    "play-daily": [Try("/daily/mana-mana/", NOT_BANNED), Try("/daily/mana-mana/", NOT_BANNED, {})],
    "daily-table": [Try("/daily/mana-mana/{day}/", NOT_BANNED)],
    "learn": [Try("/games/mana-mana/learn/", NOT_BANNED, {})],
    "tip": [Try("/games/mana-mana/tips/", KNOWN, {"tip": "pass"})],
    "number-sets": [Try("/numbers/", NOT_BANNED)],
    "edit-numbers": [
        Try("/games/battle-royale/numbers/", NOT_BANNED),
        Try("/games/mana-mana/numbers/", NOT_BANNED, {"payouts": "0,1,2,3,5,6"}),
    ],
    "number-set": [
        Try("/numbers/{number_set}/", NOT_BANNED),
        Try("/numbers/{number_set}/", NOT_BANNED, {"deed": "keep"}),
        Try("/numbers/{number_set}/", {PLAYER}, {"name": "Another"}),
        Try("/numbers/{number_set}/", {PLAYER}, {"deed": "remove"}),
        Try("/numbers/{draft_set}/", {PLAYER}),
    ],
    "report-number-set": [Try("/numbers/{number_set}/report/", KNOWN)],
    "api-reference": [Try("/docs/api/", NOT_BANNED)],
    "upload": [Try("/replays/new/", NOT_BANNED)],
    "uploaded": [Try("/replays/{upload}/", NOT_BANNED)],
    "remove-upload": [
        Try("/replays/{upload}/remove/", STAFF | {PLAYER}),
        Try("/replays/{upload}/remove/", STAFF | {PLAYER}, {}),
    ],
}
TABLES = {
    "table": [
        Try("/t/{playing}/", NOT_BANNED),
        Try("/t/{playing}/", {PLAYER}, {"move": "{move}", "prompt": "{prompt}"}),
        Try("/t/{playing}/", {PLAYER, GUEST}, {"command": "resign"}),
        Try("/t/{playing}/", {GUEST}, {"command": "give-time"}),
        Try("/t/{playing}/", {PLAYER}, {"command": "hint", "prompt": "{prompt}"}),
        Try("/t/{open}/", {PLAYER}, {"command": "start"}),
        Try("/t/{open}/", {PLAYER}, {"command": "close"}),
    ],
    "join": [Try("/t/{open}/join/", NOT_BANNED, {"name": "Gus"})],
    "play-on-device": [Try("/device/", NOT_BANNED)],
    "add-player": [Try("/t/{open}/add-player/", {PLAYER})],
    "another-game": [Try("/t/{over}/another-game/", {PLAYER, GUEST})],
    "join-by-code": [Try("/join/", NOT_BANNED)],
    "room-code": [Try("/t/{playing}/code/", {PLAYER, GUEST}), Try("/t/{open}/code/", {PLAYER}, {})],
    "tv": [Try("/t/{playing}/tv/", NOT_BANNED)],
    "tv-socket": [Try("/t/{playing}/tv/socket", NOT_BANNED)],
    "table-settings": [Try("/t/{open}/settings/", {PLAYER})],
    "rematch": [Try("/t/{over}/rematch/", {PLAYER, GUEST}, {})],
    "invite": [Try("/t/{open}/invite/", {PLAYER}, {"name": "extra"})],
    "preview": [Try("/t/{over}/preview.jpg", NOT_BANNED)],
    "share-result": [Try("/t/{over}/share/", NOT_BANNED)],
    "announce-table": [Try("/t/{open}/announce/", {PLAYER}, {})],
    "suggest-players": [Try("/t/{open}/invite/suggestions/?name=ex", KNOWN)],
    "decline": [Try("/t/{open}/decline/", KNOWN, {})],
    "note": [Try("/t/{playing}/note/", {PLAYER, GUEST}, {"note": "Mine"})],
    "chat": [
        Try("/t/{playing}/chat/", NOT_BANNED),
        Try("/t/{open}/chat/", NOT_BANNED, {"phrase": "hello"}),
    ],
    "about-message": [Try("/t/{over}/chat/{message}/", {PLAYER, GUEST})],
    "about-seat": [Try("/t/{over}/seats/{seat}/", KNOWN)],
    "compare": [Try("/t/{daily}/compare/", NOT_BANNED)],
    "picture": [Try("/t/{playing}/picture.svg", NOT_BANNED)],
    "table-numbers": [Try("/t/{playing}/numbers/", NOT_BANNED)],
    "log": [Try("/t/{playing}/log/", NOT_BANNED)],
    "replay": [Try("/t/{over}/replay/", NOT_BANNED)],
    "record": [Try("/t/{over}/record.json", NOT_BANNED), Try("/t/{playing}/record.json", NOBODY)],
    "review": [
        Try("/t/{over}/review/", NOT_BANNED),
        Try("/t/{played}/review/", {PLAYER, GUEST}, {}),
    ],
}
EVENTS = {
    "events": [Try("/events/", NOT_BANNED)],
    "new-event": [Try("/events/new/", ACCOUNTS)],
    "event": [Try("/e/{night}/", NOT_BANNED), Try("/e/{hidden_event}/", STAFF | {PLAYER})],
    "join-event": [Try("/e/{night}/join/", NOT_BANNED, {"name": "Gus"})],
    "leave-event": [Try("/e/{night}/withdraw/", NOT_BANNED, {})],
    "event-projector": [Try("/e/{night}/tv/", NOT_BANNED)],
    "event-standings": [Try("/e/{night}/standings.csv", NOT_BANNED)],
    "event-calendar": [Try("/e/{night}/event.ics", NOT_BANNED)],
    "report-event": [Try("/e/{night}/report/", KNOWN)],
    "organise": [
        Try("/e/{night}/organise/", {PLAYER}, {"start": "2"}),
        Try("/e/{night}/organise/", {PLAYER}, {"end": "yes"}),
    ],
    "event-settings": [Try("/e/{night}/settings/", {PLAYER})],
    "event-seating": [Try("/e/{night}/seating/", {PLAYER})],
    "correct": [Try("/e/{night}/correct/{fixture}/", {PLAYER})],
}
OWN_ACCOUNT = {
    "settings": [Try("/accounts/settings/", KNOWN)],
    "portrait": [
        Try("/accounts/portrait/", KNOWN),
        Try("/accounts/portrait/", KNOWN, {"portrait": "fox"}),
    ],
    "set-sound": [Try("/accounts/settings/sound/", KNOWN, {})],
    "set-language": [Try("/accounts/settings/language/", EVERYONE, {"language": "nl"})],
    "holiday": [Try("/accounts/holiday/", KNOWN, {"days": 1})],
    "army": [Try("/accounts/army/", KNOWN, {"army": "robots"})],
    "appear": [Try("/accounts/appear/", KNOWN, {"appear": "offline"})],
    "watch-friends": [Try("/accounts/friends/", KNOWN, {"watch": "on"})],
    "blocked": [Try("/accounts/blocked/", KNOWN)],
    "notices": [Try("/notices/", KNOWN)],
    "own-pushes": [Try("/notices/pushes/", NOT_BANNED)],
    "start-pushes": [Try("/notices/pushes/start/", KNOWN, {})],
    "stop-pushes": [Try("/notices/pushes/stop/", KNOWN, {})],
    "unsubscribe": [Try("/notices/unsubscribe/guess/", NOBODY, {})],
    "standing": [Try("/accounts/standing/", KNOWN | {BANNED})],
    "appeal": [Try("/accounts/standing/{ban}/appeal/", {BANNED}, {"text": "Sorry"})],
    "choose-name": [Try("/accounts/name/", KNOWN, {"name": "Another"})],
    "account-settings": [Try("/accounts/settings/account/", KNOWN)],
    "own-link": [Try("/accounts/link/", {GUEST})],
    "replace-link": [Try("/accounts/link/replace/", {GUEST}, {})],
    "own-data": [Try("/accounts/data/", KNOWN | {BANNED})],
    "export": [Try("/accounts/data/export/", KNOWN | {BANNED}, {})],
    "delete-account": [Try("/accounts/data/delete/", KNOWN | {BANNED})],
    "personal-link": [
        Try("/accounts/guest/{guest_key}/", NOT_BANNED),
        Try("/accounts/guest/guess/", NOBODY),
    ],
    "first-admin": [Try("/accounts/first-admin/{first_admin_key}/", NOBODY)],
    "tokens": [Try("/accounts/tokens/", ACCOUNTS)],
    "new-token": [Try("/accounts/tokens/new/", ACCOUNTS)],
    "revoke-token": [Try("/accounts/tokens/{token}/revoke/", {PLAYER}, {})],
    "end-login": [Try("/accounts/logins/1/end/", ACCOUNTS, {})],
    "usersessions_list": [Try("/accounts/logins/", ACCOUNTS)],
    # This site has no provider. tests/accounts/test_oidc.py has one.
    "oidc-login": [Try("/accounts/oidc/login/", NOBODY, {})],
    "oidc-callback": [Try("/accounts/oidc/callback/", NOBODY)],
    "oidc-confirm": [Try("/accounts/oidc/confirm/", NOBODY)],
    "oidc-link": [Try("/accounts/oidc/link/", NOBODY, {})],
    "oidc-unlink": [Try("/accounts/oidc/unlink/", NOBODY, {})],
    "socialaccount_signup": [Try("/accounts/oidc/signup/", NOBODY)],
    "mfa_index": [Try("/accounts/two-step/", ACCOUNTS)],
    "mfa_authenticate": [Try("/accounts/two-step/authenticate/", NOBODY)],
    "mfa_reauthenticate": [Try("/accounts/two-step/reauthenticate/", ACCOUNTS | {BANNED})],
    "mfa_activate_totp": [Try("/accounts/two-step/totp/activate/", ACCOUNTS)],
    "mfa_deactivate_totp": [Try("/accounts/two-step/totp/deactivate/", NOBODY)],
    "mfa_view_recovery_codes": [Try("/accounts/two-step/recovery-codes/", NOBODY)],
    "mfa_generate_recovery_codes": [Try("/accounts/two-step/recovery-codes/generate/", ACCOUNTS)],
    "mfa_download_recovery_codes": [Try("/accounts/two-step/recovery-codes/download/", NOBODY)],
    "account_signup": [Try("/accounts/signup/", NOT_BANNED)],
    "account_login": [Try("/accounts/login/", NOT_BANNED)],
    "account_logout": [Try("/accounts/logout/", EVERYONE, {})],
    "account_inactive": [Try("/accounts/inactive/", NOT_BANNED)],
    "account_reauthenticate": [Try("/accounts/reauthenticate/", ACCOUNTS | {BANNED})],
    "account_request_reauthentication_code": [Try("/accounts/reauthenticate/code/", NOBODY)],
    "account_confirm_reauthentication_code": [
        Try("/accounts/reauthenticate/code/confirm/", NOBODY)
    ],
    "account_confirm_login_code": [Try("/accounts/login/code/confirm/", KNOWN)],
    "account_email": [Try("/accounts/email/", ACCOUNTS)],
    "account_email_verification_sent": [Try("/accounts/confirm-email/", NOT_BANNED)],
    "account_confirm_email": [Try("/accounts/confirm-email/guess/", NOBODY, {})],
    "account_change_password": [Try("/accounts/password/change/", ACCOUNTS)],
    "account_set_password": [Try("/accounts/password/set/", ACCOUNTS)],
    "account_reset_password": [Try("/accounts/password/reset/", NOT_BANNED)],
    "account_reset_password_done": [Try("/accounts/password/reset/done/", NOT_BANNED)],
    "account_reset_password_from_key": [Try("/accounts/password/reset/key/1-guess/", NOT_BANNED)],
    "account_reset_password_from_key_done": [Try("/accounts/password/reset/key/done/", NOT_BANNED)],
}
USER = "/admin/accounts/user"
DESK = {
    "admin:index": [Try("/admin/", STAFF)],
    "admin:login": [Try("/admin/login/", STAFF)],
    "admin:logout": [Try("/admin/logout/", STAFF)],
    "admin:password_change": [Try("/admin/password_change/", STAFF)],
    "admin:password_change_done": [Try("/admin/password_change/done/", STAFF)],
    "admin:jsi18n": [Try("/admin/jsi18n/", STAFF)],
    "admin:autocomplete": [
        Try("/admin/autocomplete/?app_label=games&model_name=seat&field_name=user", {ADMIN})
    ],
    "admin:view_on_site": [Try("/admin/r/{match_type}/{over}/", STAFF)],
    "admin:queue": [Try("/admin/reports/", STAFF)],
    "admin:report": [
        Try("/admin/reports/{report}/", STAFF, {"dismiss": "yes"}),
        Try("/admin/reports/{report_on_staff}/", {ADMIN}, {"dismiss": "yes"}),
    ],
    "admin:people": [Try("/admin/people/", STAFF)],
    "admin:person": [
        Try("/admin/people/{extra}/", STAFF, {"measure": "ban", "days": 1, **REASON}),
        Try("/admin/people/{moderator}/", {ADMIN}, {"measure": "ban", "days": 1, **REASON}),
        Try("/admin/people/{admin}/", NOBODY, {"measure": "ban", "days": 1, **REASON}),
    ],
    "admin:lift_sanction": [Try("/admin/sanctions/{ban}/lift/", STAFF, REASON)],
    "admin:events": [Try("/admin/events/", STAFF)],
    "admin:event": [
        Try("/admin/events/{night}/", STAFF),
        Try("/admin/events/{night}/", STAFF, {"deed": "hide", "name": "A night", **REASON}),
    ],
    "admin:number_set": [Try("/admin/numbers/{number_set}/", STAFF, REASON)],
    "admin:default_numbers": [Try("/admin/site/numbers/", {ADMIN}, {"mana-mana": "{number_set}"})],
    "admin:matches": [Try("/admin/matches/", STAFF)],
    "admin:match": [
        Try("/admin/matches/{over}/", STAFF, {"deed": "annul", "confirmed": "yes", **REASON})
    ],
    "admin:staff_log": [Try("/admin/log/", STAFF), Try("/admin/log/", NOBODY, {})],
    "admin:configuration": [Try("/admin/site/", {ADMIN})],
    "admin:look": [Try("/admin/site/look/", {ADMIN}, {"name": "Club"})],
    "setup": [Try("/admin/setup/", {ADMIN})],
    "admin:admissions": [Try("/admin/site/invitations/", {ADMIN}, {"uses": 1})],
    "admin:group_chats": [Try("/admin/site/chats/", {ADMIN})],
    "admin:group_chat": [Try("/admin/site/chats/1/", {ADMIN}, {"language": "nl"})],
    "admin:page": [Try("/admin/site/pages/conduct/", {ADMIN}, {"text": "Be kind."})],
    "admin:app_list": [Try("/admin/accounts/", {ADMIN})],
    "admin:accounts_user_changelist": [Try(f"{USER}/", {ADMIN})],
    "admin:accounts_user_add": [Try(f"{USER}/add/", {ADMIN})],
    "admin:accounts_user_change": [Try(f"{USER}/{{moderator}}/change/", {ADMIN})],
    "admin:accounts_user_delete": [Try(f"{USER}/{{extra}}/delete/", {ADMIN})],
    "admin:accounts_user_history": [Try(f"{USER}/{{extra}}/history/", {ADMIN})],
    "admin:auth_user_password_change": [Try(f"{USER}/{{extra}}/password/", {ADMIN})],
    "admin/accounts/user/<path:object_id>/": [Try(f"{USER}/{{extra}}/", STAFF)],
    "admin/(?P<url>.*)$": [Try("/admin/games/entry/", NOBODY)],
}
# These go by token, which a guest can't get.
API = {
    "api-1:openapi-json": [Try("/api/v1/openapi.json", EVERYONE)],
    "api-1:api-root": [],
    "api/v1/": [Try("/api/v1/", NOBODY), Try("/api/v1/nothing", NOBODY)],
    "api-1:list_games": [Try("/api/v1/games", ACCOUNTS)],
    "api-1:get_lobby": [Try("/api/v1/lobby", ACCOUNTS)],
    "api-1:list_history": [Try("/api/v1/history", ACCOUNTS)],
    "api-1:list_own_matches": [Try("/api/v1/matches", ACCOUNTS)],
    "api-1:play_daily": [Try("/api/v1/daily/mana-mana", ACCOUNTS, {})],
    "api-1:invite": [Try("/api/v1/matches/{open}/invite", {PLAYER}, {"name": "extra"})],
    "api-1:decline": [Try("/api/v1/matches/{open}/decline", ACCOUNTS, {})],
    "api-1:leave": [Try("/api/v1/matches/{open}/leave", {PLAYER}, {})],
    "api-1:close": [Try("/api/v1/matches/{open}/close", {PLAYER}, {})],
    "api-1:come_back": [Try("/api/v1/matches/{playing}/come-back", {PLAYER}, {})],
    "api-1:resign": [Try("/api/v1/matches/{playing}/resign", {PLAYER}, {})],
    "api-1:abort": [Try("/api/v1/matches/{playing}/abort", {PLAYER}, {})],
    "api-1:create_match": [Try("/api/v1/matches", ACCOUNTS, {"game": "mana-mana", "seats": 3})],
    "api-1:join_match": [Try("/api/v1/matches/{open}/join", ACCOUNTS, {})],
    "api-1:get_match": [Try("/api/v1/matches/{playing}", ACCOUNTS)],
    "api-1:make_move": [
        Try("/api/v1/matches/{playing}/moves", {PLAYER}, {"move": "{move}", "prompt": "{prompt}"})
    ],
    "api-1:make_event": [
        Try("/api/v1/events", ACCOUNTS, {"name": "A night", "games": ["mana-mana"], "rounds": 1})
    ],
    "api-1:get_event": [Try("/api/v1/events/{night}", ACCOUNTS)],
    "api-1:join_event": [Try("/api/v1/events/{night}/join", ACCOUNTS, {})],
    "api-1:withdraw": [Try("/api/v1/events/{night}/withdraw", ACCOUNTS, {})],
    "api-1:next_round": [Try("/api/v1/events/{night}/next-round", {PLAYER}, {})],
    "api-1:end": [Try("/api/v1/events/{night}/end", {PLAYER}, {})],
    "api-1:get_record": [Try("/api/v1/matches/{over}/record", ACCOUNTS)],
}
ROUTES = SITE | TABLES | EVENTS | OWN_ACCOUNT | DESK | API

# By pattern: who may connect, and who may then move.
SOCKETS = {
    "^socket$": ("/socket", NOT_BANNED, NOBODY),
    "^alerts/socket$": ("/alerts/socket", KNOWN, NOBODY),
    "^t/{id}/socket$": ("/t/{playing}/socket", NOT_BANNED, {PLAYER}),
    "^t/{id}/tv/socket$": ("/t/{playing}/tv/socket", NOT_BANNED, NOBODY),
    "^api/v1/matches/{id}/stream$": ("/api/v1/matches/{playing}/stream", ACCOUNTS, {PLAYER}),
    "": ("/anything", NOBODY, NOBODY),
}
