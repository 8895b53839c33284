"""Starring people, and finding the players that one knows first."""
