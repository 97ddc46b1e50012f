"""Teams, read and written as their team files."""

from typing import IO, Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.response import Response

from agents_app import teamfile
from agents_app.teams.checks import check_team
from conversations.api import bodies, shapes
from conversations.api.auth import key_of
from conversations.api.bodies import body_of, query_of
from conversations.api.paging import page_response
from conversations.api.policies import ApiViewSet
from conversations.services.access.key_scope import check_may_configure, teams_as_json, teams_of, write_team
from conversations.services.router.dry_run import dry_run, imagine_conversation
from conversations.services.teams import team_for

SLUG = OpenApiParameter("slug", str, OpenApiParameter.PATH)
TEAM_FILE = {
    "type": "object",
    "description": "A team file.",
    "required": ["slug", "agents"],
    "properties": {"slug": {}, "agents": {"type": "array", "items": {"type": "object"}}},
    "additionalProperties": True,
}
EXAMPLE = {
    "slug": "shop",
    "agents": [{"slug": "triage"}, {"slug": "billing", "keywords": ["invoice"]}],
    "edges": [{"source": "triage", "target": "billing"}],
}


class JsonTeamFile(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[bytes], media_type: Any = None, parser_context: Any = None) -> Any:
        return teamfile.parse(stream.read(teamfile.MAX_BYTES + 1), self.media_type.replace("/", "."))


class YamlTeamFile(JsonTeamFile):
    media_type = "application/yaml"


@extend_schema(tags=["Teams"])
class TeamViewSet(ApiViewSet):
    lookup_field = "slug"

    @extend_schema(
        summary="List teams",
        operation_id="teams_list",
        parameters=[bodies.PageQuery],
        responses=shapes.page_of(shapes.Team),
    )
    def list(self, request: Request) -> Response:
        """Those that the key may use."""
        limit = query_of(request, bodies.PageQuery)["limit"]
        return page_response(request, teams_of(key_of(request)), limit, teams_as_json)

    @extend_schema(summary="Read a team file", parameters=[SLUG], responses={200: TEAM_FILE})
    def retrieve(self, request: Request, slug: str) -> Response:
        """As the admin shows the team now, unpublished edits included. It holds no secrets."""
        return Response(teamfile.export_team(team_for(key_of(request), slug)))

    @extend_schema(
        summary="Write a team file",
        parameters=[SLUG],
        request={JsonTeamFile.media_type: TEAM_FILE, YamlTeamFile.media_type: TEAM_FILE},
        responses={200: shapes.ImportedTeam, 201: shapes.ImportedTeam},
        examples=[OpenApiExample("A small team", EXAMPLE, request_only=True)],
    )
    def update(self, request: Request, slug: str) -> Response:
        """Creates or replaces the team, all or nothing, and makes it live. The key must have that right."""
        check_may_configure(key_of(request), slug)  # before megabytes of YAML are parsed
        request.parsers = [JsonTeamFile(), YamlTeamFile()]
        document: Any = request.data  # a mapping, or the parser would have refused it
        team, created, effects = write_team(key_of(request), slug, document)
        checks = [
            {"level": found.level, "code": found.code, "text": found.text} for found in check_team(team)
        ]
        checks += [{"level": "info", "code": "shared_change", "text": text} for text in effects]
        return Response({**teams_as_json([team])[0], "checks": checks}, 201 if created else 200)

    @extend_schema(
        summary="Ask where a message would go",
        parameters=[SLUG],
        request=bodies.ImaginedMessage,
        responses=shapes.Route,
    )
    @action(["POST"], detail=True)
    def route(self, request: Request, slug: str) -> Response:
        """In a conversation that has just begun. Calls no model and stores nothing."""
        team, body = team_for(key_of(request), slug), body_of(request, bodies.ImaginedMessage)
        conversation = imagine_conversation(team, body.get("owner"), body["variables"], body["facts"])
        return Response(dry_run(conversation, body["text"]))
