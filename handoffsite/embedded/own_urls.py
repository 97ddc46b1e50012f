"""The URLconf of Handoff's requests: its usual routes, under the project's prefix."""

from collections.abc import Iterable
from functools import partial, wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.transaction import non_atomic_requests
from django.http import HttpRequest, HttpResponse
from django.urls import NoReverseMatch, URLResolver, include, path, reverse

from handoffsite import urls
from handoffsite.embedded.mounting import prefix


def sign_in(request: HttpRequest) -> HttpResponse:
    """At the project's own page. A second form would be a way round its lockouts or its second factor."""
    if request.user.is_authenticated and not getattr(request.user, "is_staff", False):
        raise PermissionDenied
    return redirect_to_login(request.GET.get("next") or reverse("admin:index"), _login_url())


def _login_url() -> str:
    for name in ("admin:login", str(settings.LOGIN_URL)):
        try:
            return reverse(name, settings.ROOT_URLCONF)
        except NoReverseMatch:
            continue
    return str(settings.LOGIN_URL)


def _exempt(patterns: Iterable[Any]) -> None:
    """From LoginRequiredMiddleware and ATOMIC_REQUESTS: these views check access and commit by themselves."""
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            _exempt(pattern.url_patterns)
        else:
            view = pattern.callback
            pattern.callback = non_atomic_requests(login_not_required(wraps(view)(partial(view))))


urlpatterns = [path(f"{prefix()}admin/login/", sign_in), path(prefix(), include(urls))]
_exempt(urlpatterns)

handler400 = urls.handler400
