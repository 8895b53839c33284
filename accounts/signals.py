from django.dispatch import Signal

# Sent with `guest` and `heir`, just before the guest is deleted. Each receiver returns whether
# it could hand everything over. If one could not, the guest stays.
guest_merging = Signal()

# Sent with `user`, after some of their logins were ended from another browser.
logins_ended = Signal()

# Sent with `user`, after one of their tokens was revoked.
token_revoked = Signal()

# Sent with `user`, after an admin has changed their name.
renamed = Signal()
