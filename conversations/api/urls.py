from django.http import HttpRequest, JsonResponse
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt
from rest_framework.routers import SimpleRouter

from conversations.api.conversations import ConversationViewSet


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    detail = "There is no such route. Routes end with a slash."
    return JsonResponse({"error": {"code": "not_found", "detail": detail}}, status=404)


router = SimpleRouter()
router.register("conversations", ConversationViewSet, basename="conversation")

urlpatterns = [*router.urls, re_path("", no_such_route)]
