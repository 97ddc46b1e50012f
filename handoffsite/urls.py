from django.conf import settings
from django.urls import include, path

from agents_app.safe_forms.site import site
from handoffsite.health import healthz

urlpatterns = [
    path("admin/", site.urls),
    path("api/v1/", include("conversations.api.urls")),
    path("api/", include("conversations.api.schema")),
    path("v1/", include("conversations.openai_api.urls")),
    path("healthz", healthz, name="healthz"),
    path("", include("conversations.views")),
]

if getattr(settings, "HANDOFF_OIDC", None):
    urlpatterns.insert(0, path("admin/oidc/", include("handoffsite.oidc.views")))

handler400 = "handoffsite.errors.bad_request"
