def gettext_noop(message: str) -> str:
    """Mark a message for translation. Whoever shows it translates it, so rules need no Django."""
    return message
