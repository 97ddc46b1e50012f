from django.http import HttpRequest, JsonResponse
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt
from rest_framework.routers import SimpleRouter

from conversations.api.conversations import ConversationViewSet
from conversations.api.files import FileViewSet
from conversations.api.libraries import LibraryViewSet
from conversations.api.people import PeopleViewSet
from conversations.api.records import RecordViewSet
from conversations.api.teams import TeamViewSet
from conversations.api.turns import TurnViewSet


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    detail = "There is no such route. Routes end with a slash."
    return JsonResponse({"error": {"code": "not_found", "detail": detail}}, status=404)


router = SimpleRouter()
router.register("conversations", ConversationViewSet, basename="conversation")
router.register("conversations", TurnViewSet, basename="conversation-turn")
router.register("conversations", RecordViewSet, basename="conversation-record")
router.register("conversations", FileViewSet, basename="conversation-file")
router.register("libraries", LibraryViewSet, basename="library")
router.register("teams", TeamViewSet, basename="team")
router.register("conversations", PeopleViewSet, basename="conversation-people")

urlpatterns = [*router.urls, re_path("", no_such_route)]
