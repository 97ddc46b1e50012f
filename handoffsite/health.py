from django.db import Error, connection
from django.http import HttpRequest, JsonResponse

from agents_app.matching import embeddings


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        database = "ready"
    except Error:
        database = "unavailable"
    status = embeddings.status()
    healthy = database == "ready" and status != "loading"
    return JsonResponse({"database": database, "embeddings": status}, status=200 if healthy else 503)
