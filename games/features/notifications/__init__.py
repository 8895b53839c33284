"""Notices by mail and Web Push, about turns, invitations and results."""
