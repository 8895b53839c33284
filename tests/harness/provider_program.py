"""The Django project that `provider.py` starts. It shares no code or settings with the site."""

import sys

import django
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.conf import settings
from django.core.management import call_command
from django.core.servers import basehttp
from django.core.wsgi import get_wsgi_application
from django.urls import include, path

urlpatterns = []


def configure():
    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    own = [f"django.contrib.{app}" for app in ("auth", "contenttypes", "sessions", "messages")]
    settings.configure(
        SECRET_KEY="only for tests",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        INSTALLED_APPS=[*own, "allauth", "allauth.account", "allauth.idp.oidc"],
        MIGRATION_MODULES=dict.fromkeys(
            ["auth", "contenttypes", "sessions", "account", "allauth_idp_oidc"]
        ),
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            "allauth.account.middleware.AccountMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {"context_processors": ["django.template.context_processors.request"]},
            }
        ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "provider.sqlite3"}},
        STATIC_URL="/static/",
        # The site has the same host, and would take `sessionid` for a cookie of its own.
        SESSION_COOKIE_NAME="provider_session",
        LOGGING={"version": 1, "loggers": {"django.server": {"level": "CRITICAL"}}},
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        ACCOUNT_RATE_LIMITS=False,
        IDP_OIDC_RATE_LIMITS=False,
        IDP_OIDC_PRIVATE_KEY=key.decode(),
    )
    django.setup()
    call_command("migrate", run_syncdb=True, verbosity=0)


def serve(port, callback, client_id, secret, password, *people):
    from allauth.account.models import EmailAddress
    from allauth.idp.oidc.models import Client
    from django.contrib.auth.models import User
    from django.http import HttpResponse

    client = Client(id=client_id, name="Games", scopes="openid\nprofile\nemail")
    client.redirect_uris = callback
    client.set_secret(secret)
    client.save()
    for name in people:
        user = User.objects.create_user(name, f"{name}@example.org", password)
        EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)
    urlpatterns.append(path("", include("allauth.idp.urls")))
    urlpatterns.append(path("accounts/", include("allauth.urls")))
    urlpatterns.append(path("favicon.ico", lambda request: HttpResponse(status=204)))
    basehttp.run("127.0.0.1", int(port), get_wsgi_application(), threading=True)


if __name__ == "__main__":
    configure()
    serve(*sys.argv[1:])
