"""Settings for both ways to run. docs/hosting.md lists the variables."""

from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from config import data_folder, environment, logs, packages


def _short_hash(*parts: str) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:8]


PACKAGE = Path(__file__).resolve().parent

TAFEL_DATA = data_folder.open_folder(environment.variable("TAFEL_DATA"))
TAFEL_URL = environment.site_url()
# `tafel serve` sets this when it listens beyond this machine.
NETWORK_URL = ""
REDIS_URL = environment.redis_url()
EMBEDDED = not REDIS_URL
TIME_SCALE = environment.time_scale()

DEBUG = environment.variable("TAFEL_DEBUG").lower() in {"1", "true", "yes"}
SECRET_KEY = environment.variable("TAFEL_SECRET_KEY") or data_folder.secret_key(TAFEL_DATA)

INSTALLED_APPS = [
    "config",
    "games",
    "accounts",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.usersessions",
    "config.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "servestatic",
    "django.contrib.staticfiles",
    "django_htmx",
    # Unless it is listed here, django-ninja loads the API's reference page from a CDN.
    "ninja",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.common.CommonMiddleware",
    "games.web.handler.StaticFilesMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "games.web.request_metrics.MetricsMiddleware",
    "games.web.error_pages.OutageMiddleware",
    "games.web.resent_forms.ResentFormsMiddleware",
    "accounts.cookies.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.PreferencesMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.AccountPagesMiddleware",
    "games.features.site_settings.access.AccessMiddleware",
    "games.features.daily.access.DailyMiddleware",
    "games.http.proxy_faults.allow_sockets",
    "games.http.refusals.RefusalMiddleware",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
_CONSTANTS = "games.templatetags.constants"
# That library takes the place of two of Django's on purpose.
SILENCED_SYSTEM_CHECKS = ["templates.W003"]
# The wheel has the templates inside this package, and a checkout has them beside it.
TEMPLATE_FOLDER = next(filter(Path.is_dir, [PACKAGE / "templates", PACKAGE.parent / "templates"]))
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_FOLDER],
        "OPTIONS": {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    [
                        "config.template_loader.Loader",
                        "django.template.loaders.app_directories.Loader",
                    ],
                )
            ],
            "libraries": dict.fromkeys(["i18n", "static"], _CONSTANTS),
            "builtins": [_CONSTANTS],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.views.every_page",
                "games.features.over_days.views.turns",
                "games.features.site_settings.views.site",
            ],
        },
    },
    # Tables are drawn after every move, which Jinja2 does in less than half the time.
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [TEMPLATE_FOLDER],
        "OPTIONS": {"environment": "config.jinja.environment"},
    },
]
STATIC_URL = "/static/"
STATICFILES_DIRS = packages.static_folders()
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("nl", "Nederlands"), ("de", "Deutsch")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "UTC"

# Storage

DATABASES = {"default": environment.database(TAFEL_DATA)}
# Other programs, and other sites of Tafel, may use the same Redis.
REDIS_PREFIX = f"tafel:{_short_hash(DATABASES['default']['NAME'])}:"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if EMBEDDED:
    CACHES = {
        "default": {"BACKEND": "config.memory.LocalCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "config.channel_layer.LocalChannelLayer"}}
else:
    CACHES = {
        "default": {
            "BACKEND": "config.redis_cache.RedisCache",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": f"{REDIS_PREFIX}cache",
        }
    }
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "config.redis_layer.RedisChannelLayer",
            "CONFIG": {"url": REDIS_URL, "prefix": REDIS_PREFIX},
        }
    }

# Security

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if TAFEL_URL:
    _host = urlsplit(TAFEL_URL).hostname or ""
    ALLOWED_HOSTS.append(f"[{_host}]" if ":" in _host else _host)
    CSRF_TRUSTED_ORIGINS = [TAFEL_URL]
TRUSTED_PROXIES = environment.proxies() or (["127.0.0.1", "::1"] if TAFEL_URL else [])
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = TAFEL_URL.startswith("https:")
if SECURE_SSL_REDIRECT:
    SECURE_SSL_HOST = urlsplit(TAFEL_URL).netloc
    # These are asked of each process, and not through the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^(livez|readyz|healthz|metrics)$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Joining the browsers' preload list takes months to undo, so it is the domain owner's choice.
    SILENCED_SYSTEM_CHECKS.append("security.W021")
# A browser sends a host's cookies to all its ports, and Django deletes a login it doesn't know.
_site = _short_hash(SECRET_KEY, DATABASES["default"]["NAME"])
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = f"tafel_session_{_site}", f"tafel_csrf_{_site}"
LANGUAGE_COOKIE_NAME = "tafel_language"
# For a guest, the cookie is the account.
SESSION_COOKIE_AGE = 365 * 24 * 3600
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# People

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"

_mail = environment.mail()
SENDS_MAIL = bool(_mail)
EMAIL_BACKEND = "config.no_mail.EmailBackend"
EMAIL_TIMEOUT = 10
globals().update(_mail)
DEFAULT_FROM_EMAIL = environment.mail_sender(TAFEL_URL)
# A browser names its own push endpoint, and the site posts only to these origins.
PUSH_SERVICES = [
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://*.notify.windows.com",
    "https://*.push.apple.com",
    "https://*.push.services.mozilla.com",
    *environment.push_services(),
]
ANNOUNCE_URLS = environment.variable("TAFEL_ANNOUNCE_URLS").split()

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
# A guest is logged in too, and must reach the forms.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_VERIFICATION = "optional" if SENDS_MAIL else "none"
ACCOUNT_FORMS = {
    "add_email": "accounts.forms.NewAddressForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "login": "accounts.forms.LoginForm",
    "reauthenticate": "accounts.forms.ReauthenticateForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
    "set_password": "accounts.forms.SetPasswordForm",
    "signup": "accounts.forms.SignupForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
# A class of thirty shares one network address.
ACCOUNT_RATE_LIMITS = {
    "confirm_email": None,
    "confirmation_mail": "1/3m/key",
    "login": "120/m/ip",
    "login_failed": "5/5m/key",
    "reset_password": "5/15m/key,60/m/ip",
    "reset_password_from_key": "60/m/ip",
    "signup": "60/m/ip",
    "wrong_tries": "150/5m/ip",
}
ACCOUNT_REAUTHENTICATION_METHODS = {"password", "mfa"}
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = [
    "username*",
    *(["email"] if SENDS_MAIL else []),
    "password1*",
    "password2*",
]
MFA_ADAPTER = "accounts.two_step.TwoStepAdapter"
# Otherwise nobody with two-step login could change their address.
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_FORMS = {
    "activate_totp": "accounts.two_step.ActivateForm",
    "authenticate": "accounts.two_step.SecondStepForm",
    "reauthenticate": "accounts.two_step.ReauthenticateForm",
}
MFA_TOTP_TOLERANCE = 1
OIDC = environment.open_id()
SOCIALACCOUNT_ADAPTER = "accounts.oidc.adapter.ProviderAdapter"
# A newcomer chooses their name.
SOCIALACCOUNT_AUTO_SIGNUP = False
SOCIALACCOUNT_REQUESTS_TIMEOUT = 5
USERSESSIONS_ADAPTER = "accounts.logins.LoginsAdapter"

_log = environment.log_format()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": logs.PlainFormatter}, "json": {"()": logs.JsonFormatter}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": _log, "filters": [logs.is_news]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "tafel.requests": {"level": "INFO" if _log == "json" else "WARNING"},
        # It logs every try, and whoever asked for a connection gets the error anyway.
        "psycopg.pool": {"level": "ERROR"},
        # Their warnings can quote the address of a group's chat, which is its password.
        "apprise": {"level": "WARNING", "propagate": False},
        "urllib3": {"level": "ERROR"},
    },
}
