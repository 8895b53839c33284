def gettext_noop(message: str) -> str:
    """Mark a message for translation without Django. The code that shows it translates it."""
    return message
