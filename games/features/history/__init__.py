"""Profiles, lists of finished matches, and records against each opponent."""
