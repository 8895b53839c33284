"""The front page, with a person's own tables and the public ones."""
