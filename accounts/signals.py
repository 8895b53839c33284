from django.dispatch import Signal

# Sent with `user`, or with `guest` and `heir`, before the transaction that deletes or merges them.
# Receivers do beforehand, in short steps, what would make that transaction long.
user_leaving = Signal()
guest_leaving = Signal()

# Sent with `guest` and `heir`, just before the guest is deleted. Each receiver returns whether
# it could hand everything over. If one could not, the guest stays.
guest_merging = Signal()

# Sent with `user`, after some of their logins were ended from another browser.
logins_ended = Signal()

# Sent with `user`, after one or all of their tokens were revoked.
token_revoked = Signal()

# Sent with `user`, after an admin has changed their name.
renamed = Signal()

# Sent with `request` and `user`, after a guest has replaced their personal link.
link_replaced = Signal()

# Sent with `user`, `change`, `by_admin`, `address` and `details`, by `changes.tell_owner`.
account_changed = Signal()
