"""Cookies for a login that a test has made. A site takes them over, as after a move."""

import re

SESSION_COOKIE, CSRF_COOKIE = "tafel_session_given", "tafel_csrf_given"
ANY_SESSION_COOKIE = re.compile("^tafel_session_")
