"""Who is online and whether they are free, as far as each viewer may know."""
