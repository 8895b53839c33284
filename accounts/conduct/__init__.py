"""Blocks, sanctions, and the log of what staff do."""
