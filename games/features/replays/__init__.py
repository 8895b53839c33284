"""Watching a match or an uploaded record step by step."""
