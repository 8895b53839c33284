"""Inviting an account to a table, and declining an invitation."""
