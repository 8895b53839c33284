"""A person's own account: its name, personal link, export, deletion and merging."""
