from django.http import HttpRequest
from ninja.security import HttpBearer

from accounts.models import User
from accounts.tokens import user_with_token
from games.http.limits import ACTIONS_OF_A_USER, throttle


class ApiRequest(HttpRequest):
    auth: User


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := user_with_token(token):
            throttle(ACTIONS_OF_A_USER, user.pk)
        return user
