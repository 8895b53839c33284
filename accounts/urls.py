from django.urls import include, path

from accounts import logins, settings_pages, token_pages, views
from accounts.oidc import views as oidc

urlpatterns = [
    path("guest/<str:key>/", views.personal_link, name="personal-link"),
    path("first-admin/<str:key>/", views.FirstAdminView.as_view(), name="first-admin"),
    path("signup/", views.SignupView.as_view(), name="account_signup"),
    path("confirm-email/<str:key>/", views.ConfirmView.as_view(), name="account_confirm_email"),
    path("password/reset/", views.ForgottenPasswordView.as_view(), name="account_reset_password"),
    path("settings/", settings_pages.preferences, name="settings"),
    path("settings/account/", settings_pages.account, name="account-settings"),
    path("data/", settings_pages.privacy, name="own-data"),
    path("settings/sound/", views.set_sound, name="set-sound"),
    path("settings/language/", views.set_language, name="set-language"),
    path("logins/<int:pk>/end/", logins.end_login, name="end-login"),
    path("logins/", settings_pages.logins, name="usersessions_list"),
    path("tokens/", token_pages.tokens, name="tokens"),
    path("tokens/new/", token_pages.new_token, name="new-token"),
    path("tokens/<int:pk>/revoke/", token_pages.revoke, name="revoke-token"),
    path("oidc/login/", oidc.log_in, name="oidc-login"),
    path("oidc/callback/", oidc.callback, name="oidc-callback"),
    path("oidc/signup/", oidc.signup, name="socialaccount_signup"),
    path("oidc/confirm/", oidc.confirm, name="oidc-confirm"),
    path("oidc/link/", oidc.link, name="oidc-link"),
    path("oidc/unlink/", oidc.unlink, name="oidc-unlink"),
    path("two-step/", include("allauth.mfa.urls")),
    path("", include("allauth.account.urls")),
]
