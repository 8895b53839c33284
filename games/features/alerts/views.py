from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from accounts.guests import current_user
from games.features.alerts.actions import withdraw
from games.features.alerts.models import Alert


@require_POST
def dismiss(request: HttpRequest) -> HttpResponse:
    """Dismissing twice is no error."""
    if user := current_user(request):
        withdraw(Alert.objects.filter(user=user, key=request.POST.get("key", "").replace("\0", "")))
    return HttpResponse(status=204)
