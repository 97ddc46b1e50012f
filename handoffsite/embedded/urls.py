"""What a project includes: it says where Handoff is, and names pages to link to, such as `handoff:chat`.

Requests are never resolved by these: the middleware passes them to own_urls.py.
"""

from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest, HttpResponse
from django.urls import path, re_path

from handoffsite.embedded import MIDDLEWARE


def needs_middleware(request: HttpRequest, **parts: str) -> HttpResponse:
    raise ImproperlyConfigured(f"Put {MIDDLEWARE} first in MIDDLEWARE.")


app_name = "handoff"
urlpatterns = [
    path("", needs_middleware, name="home"),
    path("chat/<slug:slug>/", needs_middleware, name="chat"),
    path("widget.js", needs_middleware, name="widget"),
    path("admin/", needs_middleware, name="admin"),
    re_path("", needs_middleware),
]
