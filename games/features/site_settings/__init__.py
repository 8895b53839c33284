"""What admins set for the whole site: sign-ups, maintenance, the banner and its pages."""
