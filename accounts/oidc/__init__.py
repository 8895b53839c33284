"""Logging in through the one OpenID Connect provider that TAFEL_OIDC_URL names."""
