from django.db import Error, connection
from django.http import HttpRequest, JsonResponse

from agents_app.matching import embeddings
from conversations.runtime.runner import runner


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        database = "ready"
    except Error:
        database = "unavailable"
    status = embeddings.status()
    healthy = database == "ready" and status != "loading" and not runner.draining
    report = {"database": database, "embeddings": status, "draining": runner.draining}
    return JsonResponse(report, status=200 if healthy else 503)
