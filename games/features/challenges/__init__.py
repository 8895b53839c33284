"""Challenging people to a match that begins once they accept."""
