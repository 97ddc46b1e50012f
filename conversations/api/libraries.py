"""Libraries: searching them, pushing single pages, and adding sites and files."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from agents_app.knowledge.written import write_document
from agents_app.models import Document, Library
from conversations.api import bodies
from conversations.api import library_shapes as shapes
from conversations.api.auth import key_of
from conversations.api.bodies import body_of, query_of, valid
from conversations.api.policies import ApiViewSet
from conversations.api.shapes import page_of
from conversations.api.teams import SLUG
from conversations.services.access.library_scope import (
    check_may_change,
    library_to_change,
    library_to_fill,
    library_to_read,
)
from conversations.services.knowledge import sources
from conversations.services.knowledge.searching import search_library
from conversations.services.representations import Json

DOCUMENT_ID = OpenApiParameter("document", str, OpenApiParameter.PATH, description="Your own id for it.")
SOURCE_ID = OpenApiParameter("source", int, OpenApiParameter.PATH)
ONE_SOURCE = r"sources/(?P<source>[0-9]{1,9})"


@extend_schema(tags=["Libraries"], parameters=[SLUG])
class LibraryViewSet(ApiViewSet):
    lookup_field = "slug"
    lookup_value_regex = r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}"

    @extend_schema(summary="Read a library's state", responses=shapes.Library)
    def retrieve(self, request: Request, slug: str) -> Response:
        """Its sources, each with its progress and what it skipped."""
        return Response(_library_as_json(library_to_read(key_of(request), slug)))

    @extend_schema(summary="Search", parameters=[bodies.SearchQuery], responses=page_of(shapes.Passage))
    @action(["GET"], detail=True)
    def search(self, request: Request, slug: str) -> Response:
        """The passages that an agent would find, best first."""
        library, query = library_to_read(key_of(request), slug), query_of(request, bodies.SearchQuery)
        return Response({"results": search_library(library, query["q"], query["limit"]), "next": None})

    @extend_schema(
        summary="Write a page",
        parameters=[DOCUMENT_ID],
        request=bodies.NewDocument,
        responses={200: shapes.Document, 201: shapes.Document},
    )
    @action(["PUT"], detail=True, url_path=r"documents/(?P<document>[^/\x00]{1,200})")
    def document(self, request: Request, slug: str, document: str) -> Response:
        """Creates or replaces it, and the library if need be. It can be found once this answers."""
        check_may_change(key_of(request), slug)
        body = body_of(request, bodies.NewDocument)
        library = library_to_fill(key_of(request), slug)
        stored, created = write_document(library, document, body["title"], body["text"], body["url"] or "")
        return Response({"id": document, "title": stored.title, "url": stored.url}, 201 if created else 200)

    @extend_schema(summary="Delete a page", parameters=[DOCUMENT_ID], responses={204: None})
    @document.mapping.delete
    def delete_document(self, request: Request, slug: str, document: str) -> Response:
        written = Document.objects.written_in(library_to_change(key_of(request), slug))
        sources.remove_document(get_object_or_404(written, key=document))
        return Response(status=204)

    @extend_schema(summary="Add a site or sitemap", request=bodies.NewSite, responses={202: shapes.Library})
    @action(["POST"], detail=True)
    def sites(self, request: Request, slug: str) -> Response:
        """It is read in the background. The same address again is read again, on the new schedule."""
        check_may_change(key_of(request), slug)
        body = body_of(request, bodies.NewSite)
        library = library_to_fill(key_of(request), slug)
        sources.add_site(library, body["url"], body["sync_hours"])
        return Response(_library_as_json(library), 202)

    @extend_schema(summary="Add files or a zip", request=bodies.NewFiles, responses={202: shapes.Library})
    @action(["POST"], detail=True, parser_classes=[MultiPartParser])
    def files(self, request: Request, slug: str) -> Response:
        """They are read in the background. Each replaces any earlier file of its name."""
        check_may_change(key_of(request), slug)
        body = valid(bodies.NewFiles(data=request.data))
        library = library_to_fill(key_of(request), slug)
        sources.add_files(library, [(file.name, file.read()) for file in body["file"]], body["base_url"])
        return Response(_library_as_json(library), 202)

    @extend_schema(summary="Remove a source and its pages", parameters=[SOURCE_ID], responses={204: None})
    @action(["DELETE"], detail=True, url_path=ONE_SOURCE)
    def source(self, request: Request, slug: str, source: str) -> Response:
        library = library_to_change(key_of(request), slug)
        sources.remove_source(get_object_or_404(library.sources, pk=source))
        return Response(status=204)


def _library_as_json(library: Library) -> Json:
    # Read before the count, so that a source that has just become ready never shows with its old pages.
    states = shapes.LibrarySource(library.sources.all(), many=True).data
    return {
        "slug": library.slug,
        "name": str(library),
        "pages": Document.objects.live_in(library).count(),
        "sources": states,
    }
