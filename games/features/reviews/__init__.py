"""The analysis of a finished match: chances to win, mistakes and luck."""
