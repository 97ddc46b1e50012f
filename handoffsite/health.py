from pathlib import Path

from django.db import Error, connection
from django.http import HttpRequest, JsonResponse

from agents_app.matching import embeddings
from conversations.runtime.runner import runner
from handoffsite.data_folder import write_fault


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        database = "ready"
    except Error:
        database = "unavailable"
    status = embeddings.status()
    # With PostgreSQL, a running worker writes nothing to the data folder.
    fault = write_fault(Path(connection.settings_dict["NAME"])) if connection.vendor == "sqlite" else ""
    healthy = database == "ready" and not fault and status != "loading" and not runner.draining
    report = {
        "database": database,
        "data_folder": fault or "ready",
        "embeddings": status,
        "draining": runner.draining,
    }
    return JsonResponse(report, status=200 if healthy else 503)
