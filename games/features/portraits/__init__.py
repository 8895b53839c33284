"""Picking a portrait from the site's own pictures."""
