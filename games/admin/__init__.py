"""The moderators’ desk, which is this site’s Django admin."""
