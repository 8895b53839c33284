"""What admins set for the whole site: its look, sign-ups, maintenance, the banner and its pages."""
