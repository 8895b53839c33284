"""Reaching a person on whatever page they have open."""
