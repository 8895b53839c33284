"""Talking to the provider, which allauth does. This checks its answers, and keeps less of them."""

from functools import cached_property
from typing import Any

import msgspec
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialApp
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.urls import reverse
from requests import RequestException, Timeout

KEPT_CLAIMS = ("sub", "preferred_username", "name", "email", "auth_time")
# Whoever waits for the provider holds one of the few threads that serve the pages.
SECONDS_TO_SHUN_A_SILENT_PROVIDER = 30


class Unreachable(OAuth2Error):
    """The message says why, for the log and the doctor."""


class Discovery(msgspec.Struct):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    userinfo_endpoint: str
    jwks_uri: str
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_basic",)


class Endpoints(OpenIDConnectOAuth2Adapter):
    @cached_property
    def openid_config(self) -> dict[str, Any]:
        address = f"{self.provider_id}/.well-known/openid-configuration"
        silence = Unreachable(f"{address} does not answer in time.")
        if cache.get(key := f"silent:{self.provider_id}"):
            raise silence
        try:
            with get_adapter().get_requests_session() as session:
                answer = session.get(address)
            if not answer.ok:
                raise Unreachable(f"{address} answers {answer.status_code}.")
            found = msgspec.json.decode(answer.content, type=Discovery)
        except Timeout as error:
            cache.set(key, True, SECONDS_TO_SHUN_A_SILENT_PROVIDER)
            raise silence from error
        except RequestException as error:
            raise Unreachable(f"{address} can’t be reached: {type(error).__name__}.") from error
        except msgspec.DecodeError as error:
            raise Unreachable(f"{address} describes no provider: {error}.") from error
        if found.issuer.rstrip("/") != self.provider_id:
            raise Unreachable(f"The provider calls itself {found.issuer}.")
        endpoints = found.authorization_endpoint, found.token_endpoint, found.userinfo_endpoint
        # allauth relies on TLS, and not on a signature, to know whose answer it has.
        if not all(each.startswith(("https:", self.provider_id[:5])) for each in endpoints):
            raise Unreachable(f"{address} names an endpoint without https.")
        return msgspec.structs.asdict(found)

    def get_callback_url(self, request: HttpRequest | None, app: SocialApp) -> str:
        return callback_url(request)


class Provider(OpenIDConnectProvider):
    oauth2_adapter_class = Endpoints

    def extract_uid(self, data: dict[str, Any]) -> str:
        person = data.get("id_token", {}).get("sub")
        if not person or person != data["userinfo"].get("sub"):
            raise OAuth2Error("The ID token is missing, or is not for the person in the profile.")
        return str(person)

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, Any]:
        claims = data["userinfo"] | data["id_token"]
        return {name: claims[name] for name in KEPT_CLAIMS if name in claims}


def provider_for(request: HttpRequest | None) -> Provider:
    assert settings.OIDC
    app = SocialApp(
        provider=Provider.id,
        provider_id=settings.OIDC.url,
        name=settings.OIDC.name,
        client_id=settings.OIDC.client_id,
        secret=settings.OIDC.secret,
        settings={"oauth_pkce_enabled": True},
    )
    return Provider(request, app)


def callback_url(request: HttpRequest | None) -> str:
    """Without TAFEL_URL it is on the host that the browser uses, since its cookie is there."""
    path = reverse("oidc-callback")
    if request and not settings.TAFEL_URL:
        return request.build_absolute_uri(path)
    return f"{settings.TAFEL_URL or 'http://localhost'}{path}"


def refuses_client() -> bool:
    """Offer a code that is no good. The error says whether the client and its secret were."""
    provider = provider_for(None)
    client = provider.get_oauth2_adapter(None).get_client(None, provider.app)
    try:
        client.get_access_token("none", pkce_code_verifier=43 * "0")
    except RequestException as error:
        raise Unreachable(f"{client.access_token_url} can’t be reached.") from error
    except OAuth2Error as error:
        return "invalid_client" in str(error) or "unauthorized_client" in str(error)
    return False
