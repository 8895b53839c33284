from django.http import HttpRequest


def from_script(request: HttpRequest) -> bool:
    """Whether a page's script asks, and so wants a fragment."""
    return bool(getattr(request, "htmx", False))
