"""Tutorials, which are scripted matches that teach a game."""
