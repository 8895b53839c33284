"""Applying again, after a restore, the revocations and sanctions made since the backup.

They are read from a backup of the replaced site. A missing row never counts as a revocation, since
that site may be an older copy, or another site altogether.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from allauth.usersessions.models import UserSession
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models import Model

from accounts import revocations
from accounts.models import AddressBar, Block, Revocation, Sanction, Token, User
from config.backups.reading import Backup
from games.features.chat.models import Message
from games.features.moderation.sanctions import impose_again
from games.features.site_settings.models import Admission


class Revoked:
    def __init__(self, replaced: Backup) -> None:
        self.replaced = replaced
        self.known = known = dict(Revocation.objects.values_list("key", "at"))
        stated = replaced.instances(Revocation)
        self.since = {r.key: r.at for r in stated if r.key not in known or r.at > known[r.key]}
        self.joined = dict(User.objects.values_list("pk", "date_joined"))
        self.in_both = {
            user.pk
            for user in replaced.instances(User)
            if self.joined.get(user.pk) == user.date_joined
        }

    def take_away(self) -> Counter[str]:
        """Apply them all, and count each kind under its name in the command's report."""
        counts = Counter[str]()
        counts["revoked tokens"] = self._tokens()
        counts["ended logins"] = self._logins()
        counts["people with a new password, link or rights"] = self._credentials()
        counts["people with a new address"] = self._rows_of_people(EmailAddress)
        counts["people whose two-step login was changed or used"] = self._rows_of_people(
            Authenticator
        )
        counts["people who unlinked a login"] = self._rows_of_people(SocialAccount)
        counts["imposed or lifted sanctions"] = self._sanctions()
        counts["blocks"] = self._blocks()
        counts["invitation links that were used or revoked"] = self._admissions()
        counts["accounts that their owners deleted"] = self._accounts()
        # Another site's ids mean other people here.
        if self.in_both or counts.total():
            Revocation.objects.note(self.since)
        return +counts

    def _tokens(self) -> int:
        ended = [t for t in Token.objects.all() if revocations.token_key(t.digest) in self.since]
        for token in ended:
            token.delete()
        return len(ended)

    def _logins(self) -> int:
        keys = Session.objects.values_list("pk", flat=True)
        ended = [key for key in keys if revocations.login_key(key) in self.since]
        for key in ended:
            Session.objects.filter(pk=key).delete()
        return len(ended)

    def _credentials(self) -> int:
        changed = self._changed(User)
        for later in self.replaced.instances(User):
            if later.pk in changed:
                _give_credentials(User.objects.get(pk=later.pk), later)
        # Under a new password, only the logins that the replaced site had are still good.
        self._replace_rows(UserSession, changed)
        for session in self.replaced.instances(Session) if changed else ():
            is_theirs = int(session.get_decoded().get(SESSION_KEY, 0)) in changed
            if is_theirs and revocations.login_key(session.pk) not in self.known:
                session.save()
        return len(changed)

    def _rows_of_people(self, model: type[Model]) -> int:
        self._replace_rows(model, changed := self._changed(model))
        return len(changed)

    def _changed(self, model: type[Model]) -> set[int]:
        return {pk for pk in self.in_both if revocations.change_key(model, pk) in self.since}

    def _replace_rows(self, model: Any, user_ids: Collection[int]) -> None:
        for pk in user_ids:
            model.objects.filter(user=pk).delete()
        for row in (rows := self._of(model, user_ids)):
            row.pk = None
        # An address that is someone else's in the backup stays theirs.
        model.objects.bulk_create(rows, ignore_conflicts=True)

    def _sanctions(self) -> int:
        here = {(s.user_id, s.measure, s.imposed_at): s for s in Sanction.objects.all()}
        hidden = defaultdict(list)
        for message in self.replaced.instances(Message):
            if message.hidden_by_id:
                hidden[message.hidden_by_id].append(message)
        new_ids, count = {}, 0
        for later in sorted(self._of(Sanction, self.in_both), key=lambda s: s.imposed_at):
            old_id, earlier = later.pk, here.get((later.user_id, later.measure, later.imposed_at))
            if earlier and (earlier.lifted_at or not later.lifted_at):
                new_ids[old_id] = earlier.pk
                continue
            later.pk = earlier.pk if earlier else None
            later.report_key = earlier.report_key if earlier else None
            later.save()
            new_ids[old_id], count = later.pk, count + 1
            for message in hidden[old_id]:
                Message.objects.filter(pk=message.pk, at=message.at).update(hidden_by=later)
            impose_again(later)
        if self.in_both:
            self._bars(new_ids)
        return count

    def _bars(self, sanction_ids: dict[int, int]) -> None:
        for bar in self.replaced.instances(AddressBar):
            sanction = {"sanction_id": sanction_ids.get(bar.sanction_id or 0)}
            if not AddressBar.objects.filter(address=bar.address, ends_at=bar.ends_at).exists():
                AddressBar.objects.create(address=bar.address, ends_at=bar.ends_at, **sanction)
        AddressBar.objects.filter(sanction__lifted_at__isnull=False).delete()

    def _blocks(self) -> int:
        here = {(b.owner_id, b.target_id): b.only_mutes for b in Block.objects.all()}
        count = 0
        for block in self.replaced.instances(Block):
            pair = block.owner_id, block.target_id
            is_stricter = pair not in here or here[pair] > block.only_mutes
            if is_stricter and self.in_both.issuperset(pair):
                terms = {"only_mutes": block.only_mutes}
                Block.objects.update_or_create(terms, owner_id=pair[0], target_id=pair[1])
                count += 1
        return count

    def _admissions(self) -> int:
        return sum(
            Admission.objects.filter(key=later.key, uses_left__gt=later.uses_left).update(
                uses_left=later.uses_left
            )
            for later in self.replaced.instances(Admission)
        )

    def _accounts(self) -> int:
        gone = [
            pk for pk, at in self.joined.items() if revocations.account_key(pk, at) in self.since
        ]
        for pk in gone:
            # Its owner has had the mail about this.
            EmailAddress.objects.filter(user=pk).delete()
            User.objects.get(pk=pk).delete()
        return len(gone)

    def _of(self, model: type[Model], user_ids: Collection[int]) -> list[Any]:
        rows: Any = self.replaced.instances(model)
        return [row for row in rows if row.user_id in user_ids]


def _give_credentials(user: User, later: User) -> None:
    for name in revocations.CREDENTIALS:
        setattr(user, name, getattr(later, name))
    # Rights that were gained since are not kept: the restore may be meant to undo just that.
    for name in revocations.RIGHTS:
        setattr(user, name, getattr(user, name) and getattr(later, name))
    if user.is_guest and later.is_guest:
        # A guest's personal link is made from the username.
        user.username = later.username
    user.save()
