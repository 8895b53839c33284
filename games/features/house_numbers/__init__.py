"""Named sets of house numbers: their editor, their trial by bots, and the site's default."""
