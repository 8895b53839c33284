"""The admin's first page, with daily counts and health checks."""
