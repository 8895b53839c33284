"""Connects each feature to the core's hooks, in the order in which they are called.

`games/matches/hooks.py` and `accounts/hooks.py` say when each list is called.
"""

from allauth.account.signals import password_changed, password_reset, password_set, user_signed_up
from django.contrib.auth.signals import user_logged_in, user_logged_out

from accounts import hooks as account
from accounts import securing
from games.features.account_data import export, merging
from games.features.account_data.own_name import name_section
from games.features.account_data.views import data_section, link_section
from games.features.alerts import open_pages
from games.features.alerts.actions import hand_over_alerts
from games.features.alerts.tables import follow_table
from games.features.announcements import actions as announcements
from games.features.announcements.views import offer_announcement
from games.features.armies.actions import assign_armies
from games.features.armies.models import export_army, hand_over_army
from games.features.armies.views import army_section, offer_armies
from games.features.challenges.actions import wait_for_challengers
from games.features.challenges.models import export_choices, hand_over_choices
from games.features.chat import actions as chat
from games.features.chat.views import show_chat
from games.features.daily import actions as daily
from games.features.daily.access import refuse_viewer
from games.features.daily.overview import show_result
from games.features.endings.result import show_ending
from games.features.events import account_changes as event_accounts
from games.features.events.listing import offer_way_back, show_event
from games.features.events.news import describe_event
from games.features.events.results import note_result
from games.features.friends import actions as friends
from games.features.friends.views import friends_section
from games.features.hints import actions as hints
from games.features.history import models as history
from games.features.holidays import actions as holidays
from games.features.holidays.views import holiday_section
from games.features.house_numbers import account_changes as number_sets
from games.features.house_numbers.finding import default_numbers, offered_numbers
from games.features.invitations import actions as invitations
from games.features.invitations.alerts import alert_of_invitations
from games.features.invitations.views import suggest_friends
from games.features.ladder import progress as ladder
from games.features.ladder.models import export_rungs, hand_over_rungs
from games.features.lobby import public_lists as lobby
from games.features.lobby.people import push_comings_and_goings
from games.features.matchmaking import actions as matchmaking
from games.features.moderation import automatic_reports
from games.features.moderation.account_changes import export_reports, hand_over_moderation
from games.features.moderation.report_or_block import blocked_section
from games.features.notifications import account_mail, digest, outbox
from games.features.notifications.account_changes import (
    export_notices,
    follow_login,
    forget_ended_logins,
    forget_other_browsers,
    hand_over_notices,
)
from games.features.over_days import clocks as over_days
from games.features.over_days.turns import mark_turns
from games.features.over_days.views import show_note_and_recap
from games.features.portraits.actions import export_portrait, hand_over_portrait
from games.features.portraits.views import portrait_section
from games.features.presence.models import export_presence, hand_over_presence
from games.features.presence.views import presence_section
from games.features.previews.views import show_preview
from games.features.ratings import aborts
from games.features.ratings import counting as ratings
from games.features.rematch import actions as rematch
from games.features.replays import uploaders, uploads
from games.features.replays import views as replays
from games.features.reviews.display import show_review
from games.features.shared_device import curtain
from games.features.shared_device.table import show_device
from games.features.site_settings import access
from games.features.site_settings.actions import use_admission
from games.features.site_settings.models import current_look
from games.features.tutorials import script as tutorials
from games.features.tutorials.actions import note_finished_tutorial
from games.features.tutorials.models import export_lessons, hand_over_lessons
from games.features.tutorials.tips import name_tips, unseen_tips
from games.features.tv import screen as tv
from games.features.tv.actions import follow_group
from games.features.tv.views import show_room_code
from games.matches import hooks as match
from games.matches.clocks.deadline import Kind
from games.matches.render.tables import PAIRED_TV
from games.matches.setup import account_changes as seats


def connect() -> None:
    _connect_matches()
    _connect_accounts()
    _connect_logins()
    open_pages.came_or_went = [push_comings_and_goings, wait_for_challengers]
    chat.message_stored = [automatic_reports.watch_message]
    digest.describe_event = [describe_event]
    rematch.table_follows = [follow_group]
    replays.step_extras = [show_review]


def _connect_matches() -> None:
    match.refuse_new_match = [access.refuse_new_match]
    match.refuse_new_seat = [access.refuse_new_seat, aborts.refuse_new_seat]
    match.kept_apart = [invitations.decline_for_blocked]
    match.keeps_table_open = [lobby.keeps_table_open]
    match.site_numbers = [default_numbers]
    match.number_sets = [offered_numbers]

    match.match_begins = [
        assign_armies,
        over_days.prepare_seats,
        ratings.find_ratings,
        holidays.stop_clocks_of_new_match,
    ]
    match.finish_later = [over_days.go_on_over_days]
    match.match_finished = [
        ratings.count_match,
        history.tally_match,
        daily.enter_result,
        announcements.announce_result,
    ]
    match.played_on = [curtain.tend_curtains]
    match.deadlines_set = [over_days.set_reminders, mark_turns]
    match.before_saving = [
        invitations.forget_declines_of_seated,
        outbox.write_notices,
        announcements.announce_listed_table,
        automatic_reports.watch_table_name,
        follow_table,
        alert_of_invitations,
        friends.tell_friends,
        lobby.push_if_changed,
        matchmaking.end_searches_of_players,
        rematch.refresh_earlier_table,
        note_finished_tutorial,
        ladder.count_win,
        note_result,
    ]

    match.check_move = [tutorials.require_scripted]
    match.before_undo = [tutorials.note_undo]
    match.fixed_chance = [tutorials.scripted_chance]
    match.move_at_once = [daily.reply_at_once]
    match.fixed_deadlines = [tutorials.scripted_deadlines]
    match.seat_deadlines = [hints.hint_deadline]
    match.meet_deadline = {
        Kind.PASS: curtain.start_clock,
        Kind.HINT: hints.store_hint,
        Kind.REMIND: over_days.remind,
        Kind.GRACE: over_days.miss_turn,
    }

    match.refuse_viewer = [refuse_viewer]
    match.page_opens = [curtain.lower_for_new_page]
    match.viewer_extras = [
        show_device,
        hints.show_hint,
        tutorials.show_tutorial,
        name_tips,
        rematch.offer_rematch,
        offer_way_back,
        show_result,
        show_ending,
        ladder.offer_next_rung,
    ]
    match.media = {tv.ANY_TV: tv.regions_for_any_tv, PAIRED_TV: tv.regions_for_paired_tv}
    match.page_extras = [
        show_room_code,
        show_event,
        show_chat,
        offer_announcement,
        show_preview,
        suggest_friends,
        offer_armies,
        unseen_tips,
        show_note_and_recap,
    ]

    match.check_new_guest = [access.require_guest_play]
    match.name_typed = [automatic_reports.watch_name]
    match.seats_renamed = [lobby.push_soon]


def _connect_accounts() -> None:
    account.before_merging = [merging.hand_over_history]
    # The seats are handed over first, since the other hooks may act on them.
    account.merge = [
        merging.hand_over_matches,
        holidays.hand_over_holidays,
        matchmaking.hand_over_search,
        chat.hand_over_messages,
        hand_over_moderation,
        event_accounts.hand_over_events,
        uploaders.hand_over_uploads,
        hand_over_notices,
        hand_over_alerts,
        hand_over_presence,
        hand_over_portrait,
        hand_over_army,
        hand_over_rungs,
        hand_over_lessons,
        friends.hand_over_stars,
        number_sets.hand_over_sets,
        hand_over_choices,
        daily.hand_over_attempts,
    ]
    account.keeps_guest = [event_accounts.keeps_results, merging.keeps_a_seat]

    account.before_deleting = [matchmaking.stop_search, seats.leave_tables, number_sets.erase_sets]
    # The first hook locks the person's matches for the others.
    account.delete = [
        seats.anonymise_seats,
        matchmaking.stop_search,
        history.count_as_former_player,
        event_accounts.leave_events,
        uploads.take_name_out_of_copies,
        securing.before_deletion,
    ]

    account.export_profile = [
        seats.export_table_names,
        ratings.export_ratings,
        holidays.export_holidays,
        matchmaking.export_search,
        chat.export_messages,
        export_notices,
        export_reports,
        export_presence,
        export_portrait,
        export_army,
        export_rungs,
        export_lessons,
        friends.export_stars,
        number_sets.export_sets,
        export_choices,
        event_accounts.export_events,
        daily.export_attempts,
    ]
    account.export_files = [export.match_files, uploaders.export_uploads]

    account.preference_sections = [portrait_section, army_section, friends_section, holiday_section]
    account.account_sections = [name_section, link_section]
    account.privacy_sections = [presence_section, blocked_section, data_section]

    account.renamed_by_admin = [seats.rename_seats]
    account.logins_ended = [seats.recheck_sockets, forget_ended_logins]
    account.token_revoked = [seats.recheck_sockets]
    account.link_replaced = [
        lambda request, user: seats.recheck_sockets(user),
        forget_other_browsers,
    ]
    account.account_changed = [account_mail.mail_owner]
    account.site_name = lambda: current_look().name


def _connect_logins() -> None:
    """Django and allauth report logins and new passwords only through signals."""
    user_signed_up.connect(use_admission)
    user_signed_up.connect(automatic_reports.watch_name)
    user_logged_in.connect(uploaders.claim_uploads)
    user_logged_in.connect(follow_login)
    # `forget_ended_logins` relies on `end_login` having deleted the session.
    user_logged_out.connect(seats.end_login)
    user_logged_out.connect(forget_ended_logins)
    password_changed.connect(forget_other_browsers)
    password_reset.connect(forget_other_browsers)
    password_set.connect(forget_other_browsers)
