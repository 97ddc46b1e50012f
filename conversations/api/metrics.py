from django.http import HttpResponse
from rest_framework.request import Request

from conversations.api.auth import key_of
from conversations.api.policies import ApiView


class Metrics(ApiView):
    schema = None

    def get(self, request: Request) -> HttpResponse:
        # Imported here, so that a server that nobody scrapes never loads the library.
        from conversations.services.telemetry.prometheus import metrics_text

        content_type = "text/plain; version=0.0.4; charset=utf-8"
        return HttpResponse(
            metrics_text(key_of(request)), content_type, headers={"Cache-Control": "no-store"}
        )
