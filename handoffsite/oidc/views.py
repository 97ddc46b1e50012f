"""The trip to the provider and back. Authlib checks the state, the nonce, PKCE and the ID token."""

import logging
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.django_client import OAuth
from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET
from joserfc.errors import JoseError
from requests import HTTPError, JSONDecodeError, RequestException

from handoffsite.oidc.accounts import NotSignedIn, staff_member_for

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
View = Callable[[HttpRequest], HttpResponse]


@cache
def _client() -> Any:
    provider = settings.HANDOFF_OIDC
    assert provider
    return OAuth().register(
        "oidc",
        client_id=provider.client_id,
        client_secret=provider.client_secret,
        server_metadata_url=provider.discovery_url,
        client_kwargs={
            "scope": "openid email",
            "code_challenge_method": "S256",
            "default_timeout": TIMEOUT_SECONDS,
        },
    )


def _explaining_failure(view: View) -> View:
    @wraps(view)
    def explained(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except (NotSignedIn, AuthlibBaseError, JoseError, RequestException) as error:
            logger.warning("Single sign-on failed: %a", str(error))
            messages.error(request, _cause_of(error))
            return HttpResponseRedirect(reverse("admin:login", query={"next": reverse("admin:index")}))

    return never_cache(require_GET(explained))


def _cause_of(error: Exception) -> str:
    match error:
        case NotSignedIn():
            return str(error)
        case HTTPError() | JSONDecodeError():
            return _("The provider gave an unusable answer. It may be down, or HANDOFF_OIDC_ISSUER wrong.")
        case RequestException():
            return _("The provider cannot be reached. Try again, or sign in with your password.")
        case AuthlibBaseError(error="access_denied"):
            return _("The sign-in was cancelled or refused at the provider.")
        case AuthlibBaseError(error="invalid_client"):
            return _("The provider refused this site's HANDOFF_OIDC_CLIENT_ID or HANDOFF_OIDC_CLIENT_SECRET.")
    return _("Single sign-on failed: %s") % error


@_explaining_failure
def start(request: HttpRequest) -> HttpResponse:
    """Reached by a link, because the content security policy lets no form lead to another site."""
    wanted = request.GET.get("next", "")
    next_url = wanted if url_has_allowed_host_and_scheme(wanted, None) else reverse("admin:index")
    redirect_uri = request.build_absolute_uri(settings.HANDOFF_URL + reverse("oidc_callback"))
    attempt = _client().create_authorization_url(redirect_uri)
    _client().save_authorize_data(request, redirect_uri=redirect_uri, next_url=next_url, **attempt)
    return HttpResponseRedirect(attempt["url"])


@_explaining_failure
def callback(request: HttpRequest) -> HttpResponse:
    # Checked first, or any link could put its own words on the sign-in page as the provider's error.
    attempt = _client().framework.get_state_data(request.session, request.GET.get("state"))
    if not attempt and request.user.is_staff:  # they pressed Back, or signed in from another tab
        return HttpResponseRedirect(reverse("admin:index"))
    if not attempt:
        raise NotSignedIn(_("That sign-in has expired, or began in another browser. Please try again."))
    token = _client().authorize_access_token(request)
    if "id_token" not in token:
        raise NotSignedIn(_("The provider sent no ID token. It must allow the scope “openid”."))
    claims = token["userinfo"]
    if "email_verified" not in claims and "userinfo_endpoint" in _client().server_metadata:
        claims = _client().userinfo(token=token)  # a provider may leave the address out of the ID token
    auth.login(request, staff_member_for(claims), "django.contrib.auth.backends.ModelBackend")
    return HttpResponseRedirect(attempt["next_url"])


urlpatterns = [path("", start, name="oidc_start"), path("callback/", callback, name="oidc_callback")]
