"""Announcements in the group's chat: tables that want players, and results."""
