"""Ratings for each game and speed, and the leaderboards."""
